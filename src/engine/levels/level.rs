//! The ladder. `docs/measurements.md` has the matches behind its figures.

use serde::{Deserialize, Serialize};

use super::sight::Sight;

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
const LADDER: [Rung; 10] = {
    use Thinking::{Full, Glance, Nodes};
    [
        Rung { name: "Newcomer", rating:  600, book_moves:  1, thinking: Glance(Sight { depth: 1, carelessness: 150, blur: 120, takes_back: false, knows_rook_mate: false }) },
        Rung { name: "Beginner", rating:  800, book_moves:  2, thinking: Glance(Sight { depth: 2, carelessness: 70, blur: 100, takes_back: false, knows_rook_mate: false }) },
        Rung { name: "Learner",  rating: 1000, book_moves:  3, thinking: Glance(Sight { depth: 2, carelessness: 40, blur:  80, takes_back: true,  knows_rook_mate: false }) },
        Rung { name: "Casual",   rating: 1200, book_moves:  4, thinking: Glance(Sight { depth: 2, carelessness: 15, blur:  55, takes_back: true,  knows_rook_mate: true }) },
        Rung { name: "Keen",     rating: 1450, book_moves:  5, thinking: Glance(Sight { depth: 3, carelessness: 8, blur: 40, takes_back: true,  knows_rook_mate: true }) },
        Rung { name: "Club",     rating: 1700, book_moves:  6, thinking: Glance(Sight { depth: 3, carelessness: 2, blur: 15, takes_back: true,  knows_rook_mate: true }) },
        Rung { name: "Strong",   rating: 1900, book_moves:  8, thinking: Nodes(2_000) },
        Rung { name: "Expert",   rating: 2100, book_moves: 10, thinking: Nodes(5_500) },
        Rung { name: "Master",   rating: 2300, book_moves: 12, thinking: Nodes(16_000) },
        Rung { name: "Champion", rating: 2800, book_moves: 12, thinking: Full },
    ]
};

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
