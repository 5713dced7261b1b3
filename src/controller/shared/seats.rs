//! Who moves for each colour, under which clock, and what follows from that.

use std::time::Duration;

use shakmaty::{ByColor, Color};

use crate::engine::levels::Level;
use crate::engine::maia::Maia;
use crate::engine::uci::client::Spec;
use crate::index::{LEVEL_NAME, MAIA_NAME, RATED_NAME};
use crate::model::clock::TimeControl;
use crate::model::game::Game;
use crate::model::tags::Tags;
use crate::storage::autosave::{Computer, Sitting};

/// Marks a game whose result moves the user's rating.
const MATCH_ME_TAG: &str = "TabiyaMatchMe";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    /// Someone at this board.
    #[default]
    Person,
    Level(Level),
    Maia(Maia),
    /// By its name in the settings.
    Engine(String),
}

impl Seat {
    /// As the game's tags name it.
    pub fn name(&self) -> Option<String> {
        match self {
            Self::Person => None,
            Self::Level(level) if let Some(number) = level.number() => {
                Some(format!("{LEVEL_NAME}{number}"))
            }
            Self::Level(level) => Some(format!("{RATED_NAME}{}", level.rating())),
            Self::Maia(maia) => Some(format!("{MAIA_NAME}{}", maia.rating())),
            Self::Engine(name) => Some(name.clone()),
        }
    }

    fn named(name: &str, engines: &[Spec]) -> Option<Self> {
        let number = |start| name.strip_prefix(start)?.parse::<u16>().ok();
        match (number(LEVEL_NAME).or(number(RATED_NAME)), number(MAIA_NAME)) {
            _ if engines.iter().any(|it| it.name == name) => Some(Self::Engine(name.into())),
            (Some(level), _) => level.try_into().ok().map(Self::Level),
            (_, maia) => maia?.try_into().ok().map(Self::Maia),
        }
    }

    /// That of a built-in opponent.
    pub fn rating(&self) -> Option<u16> {
        match self {
            Self::Level(level) => Some(level.rating()),
            Self::Maia(maia) => Some(maia.rating()),
            Self::Person | Self::Engine(_) => None,
        }
    }
}

/// The default is two friends, and no clock.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terms {
    pub seats: ByColor<Seat>,
    pub time: Option<TimeControl>,
    pub match_me: bool,
    /// Whether the result has moved the user's rating already.
    pub is_counted: bool,
}

impl Terms {
    /// The colour that nobody at this board moves for.
    pub fn computer(&self) -> Option<Color> {
        self.seats.find(|seat| *seat != Seat::Person)
    }

    /// The same, while `game` goes on.
    pub fn computer_in(&self, game: &Game) -> Option<Color> {
        self.computer().filter(|_| game.is_live())
    }

    /// Whether `game` waits for the computer's move.
    pub fn is_computers_turn(&self, game: &Game) -> bool {
        self.computer_in(game) == Some(game.side_to_play())
    }

    /// With no computer and no clock, a game is the user's to write as they like.
    pub fn is_free(&self) -> bool {
        self.computer().is_none() && self.time.is_none()
    }

    /// Whether `game` goes on against the computer or a clock, so that no study may move its end.
    pub fn is_at_stake(&self, game: &Game) -> bool {
        !self.is_free() && game.is_live()
    }

    /// The side that the user resigns or moves ahead for.
    pub fn own_side(&self, game: &Game) -> Color {
        let computer = self.computer_in(game);
        computer.map_or(game.side_to_play(), Color::other)
    }

    pub fn write_into(&self, tags: &mut Tags) {
        for color in Color::ALL {
            if let Some(name) = self.seats[color].name() {
                tags.set_player(color, name);
            }
        }
        if let Some(time) = self.time {
            tags.set("TimeControl", time.tag());
        }
        if self.match_me {
            tags.set(MATCH_ME_TAG, "1");
        }
    }

    /// As far as the tags tell it, of a game between a person and the computer or one of `engines`.
    pub fn of_tags(tags: &Tags, engines: &[Spec]) -> Option<Self> {
        let seats = ByColor::new_with(|color| Seat::named(tags.player(color)?, engines));
        (seats.white.is_some() != seats.black.is_some()).then(|| Self {
            seats: seats.map(Option::unwrap_or_default),
            time: tags.get("TimeControl").and_then(TimeControl::from_tag),
            match_me: tags.get(MATCH_ME_TAG).is_some(),
            is_counted: false,
        })
    }

    pub fn of_sitting(sitting: &Sitting) -> Self {
        let mut terms = Self {
            time: sitting.time,
            ..Self::default()
        };
        if let Some(it) = sitting.computer.clone() {
            let seat = it
                .engine
                .map(Seat::Engine)
                .or(it.maia.map(Seat::Maia))
                .unwrap_or(Seat::Level(it.level));
            terms.seats[Color::from_white(it.plays_white)] = seat;
            (terms.match_me, terms.is_counted) = (it.match_me, it.counted);
        }
        terms
    }

    /// For the autosave, with the time `spent` on the move being thought about.
    pub fn sitting(&self, spent: Duration) -> Sitting {
        let computer = self.computer().map(|color| {
            let (level, maia, engine) = match &self.seats[color] {
                Seat::Level(level) => (*level, None, None),
                Seat::Maia(maia) => (Level::MAX, Some(*maia), None),
                other => (Level::MAX, None, other.name()),
            };
            Computer {
                plays_white: color.is_white(),
                level,
                maia,
                engine,
                match_me: self.match_me,
                counted: self.is_counted,
            }
        });
        Sitting {
            spent_ms: spent.as_millis() as u64,
            time: self.time,
            computer,
        }
    }
}
