//! Which side of a game was the user's.

use shakmaty::ByColor;

/// How a game's tags name the built-in opponents, each before its number.
pub const LEVEL_NAME: &str = "Tabiya level ";
pub const RATED_NAME: &str = "Tabiya rated ";
pub const MAIA_NAME: &str = "Maia ";

pub fn is_builtin(name: &str) -> bool {
    let number = [LEVEL_NAME, RATED_NAME, MAIA_NAME]
        .iter()
        .find_map(|it| name.strip_prefix(it));
    number.is_some_and(|it| it.parse::<u16>().is_ok())
}

/// What a name says of who played.
#[derive(Clone, Copy, Debug)]
pub struct Player {
    pub is_user: bool,
    pub is_engine: bool,
}

impl Player {
    pub fn named<'a>(
        name: &str,
        own_names: &[String],
        engine_names: impl IntoIterator<Item = &'a String>,
    ) -> Self {
        fn lower(name: &str) -> impl Iterator<Item = char> {
            name.chars().flat_map(char::to_lowercase)
        }
        Self {
            is_user: !name.is_empty() && own_names.iter().any(|own| lower(own).eq(lower(name))),
            is_engine: is_builtin(name) || engine_names.into_iter().any(|it| it == name),
        }
    }

    /// The sides that bear one of the user's names, or that faced the computer.
    pub fn own_sides(players: ByColor<Self>) -> ByColor<bool> {
        ByColor::new_with(|color| {
            let (player, opponent) = (players[color], players[!color]);
            player.is_user || opponent.is_engine && !player.is_engine
        })
    }
}
