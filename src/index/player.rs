//! Which side of a game was the user's.

use shakmaty::ByColor;

/// How a game's tags name the built-in engine, before its level.
pub const BUILTIN_NAME: &str = "Tabiya level";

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
            is_engine: name.starts_with(BUILTIN_NAME)
                || engine_names.into_iter().any(|it| it == name),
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
