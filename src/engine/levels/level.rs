//! The ladder. `docs/measurements.md` has the matches behind its figures.

use serde::{Deserialize, Serialize};

use super::sight::{Lessons, Sight};

/// How strongly the computer plays, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level {0}: levels go from 1 to {max}", max = Level::MAX.0)]
pub struct NoSuchLevel(u8);

/// How a level finds its move.
#[derive(Clone, Copy)]
pub(super) enum Thinking {
    /// A short look ahead, with blind spots.
    Glance(Sight),
    /// The engine's search, for about this many nodes.
    Nodes(u64),
    Full,
}

struct Rung {
    name: &'static str,
    rating: u16,
    book_moves: u32,
    thinking: Thinking,
}

#[rustfmt::skip]
const LADDER: [Rung; 10] = [
    //   name        rating book   depth, carelessness, blur, lessons
    rung("Newcomer",  550,  1, glance(1, 220, 140, Lessons::None)),
    rung("Beginner",  750,  2, glance(2, 120, 110, Lessons::None)),
    rung("Learner",   950,  3, glance(2,  70, 100, Lessons::TakeBack)),
    rung("Casual",   1250,  4, glance(2,  28,  68, Lessons::RookMate)),
    rung("Keen",     1350,  5, glance(3,  17,  50, Lessons::RookMate)),
    rung("Club",     1500,  6, glance(3,   8,  32, Lessons::RookMate)),
    rung("Strong",   1700,  8, Thinking::Nodes(1_500)),
    rung("Veteran",  1850, 10, Thinking::Nodes(3_400)),
    rung("Expert",   1950, 12, Thinking::Nodes(7_200)),
    rung("Master",   3200, 12, Thinking::Full),
];

const fn rung(name: &'static str, rating: u16, book_moves: u32, thinking: Thinking) -> Rung {
    Rung {
        name,
        rating,
        book_moves,
        thinking,
    }
}

const fn glance(depth: u32, carelessness: u32, blur: i32, lessons: Lessons) -> Thinking {
    Thinking::Glance(Sight {
        depth,
        carelessness,
        blur,
        lessons,
    })
}

impl Level {
    pub const MIN: Self = Self(1);
    pub const MAX: Self = Self(LADDER.len() as u8);

    pub const fn new(number: u8) -> Option<Self> {
        if Self::MIN.0 <= number && number <= Self::MAX.0 {
            Some(Self(number))
        } else {
            None
        }
    }

    /// Weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::MIN.0..=Self::MAX.0).map(Self)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub fn name(self) -> &'static str {
        self.rung().name
    }

    /// An estimate from games against engines, which is not a human rating.
    pub fn rating(self) -> u16 {
        self.rung().rating
    }

    /// The last move number at which the level uses the opening book.
    pub(super) fn book_moves(self) -> u32 {
        self.rung().book_moves
    }

    pub(super) fn thinking(self) -> Thinking {
        self.rung().thinking
    }

    fn rung(self) -> &'static Rung {
        &LADDER[usize::from(self.0 - 1)]
    }
}

impl TryFrom<u8> for Level {
    type Error = NoSuchLevel;

    fn try_from(number: u8) -> Result<Self, NoSuchLevel> {
        Self::new(number).ok_or(NoSuchLevel(number))
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}
