//! What is said of one move.

use shakmaty::Move;

use crate::coach::evaluation::Evaluation;
use crate::coach::why::Explanation;
use crate::engine::score::Score;

/// In points of winning chances.
const MISTAKE: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    Book,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub class: Class,
    /// After the move.
    pub evaluation: Evaluation,
    /// The points of winning chances that the move lost.
    pub drop: f64,
    /// The engine's choice.
    pub best: Option<Move>,
    /// Of a move that is no error, it has a `text` at most.
    pub explanation: Explanation,
}

impl Verdict {
    /// The drop, but for a plain error in a decided game as much as any other mistake costs.
    pub fn cost(&self) -> f64 {
        self.drop.max(if self.class >= Class::Mistake {
            MISTAKE
        } else {
            0.0
        })
    }
}

impl Class {
    pub const ALL: [Self; 6] = [
        Self::Book,
        Self::Best,
        Self::Good,
        Self::Inaccuracy,
        Self::Mistake,
        Self::Blunder,
    ];

    /// Lichess's scale.
    pub fn of_drop(drop: f64) -> Self {
        match drop {
            15.0.. => Self::Blunder,
            MISTAKE.. => Self::Mistake,
            5.0.. => Self::Inaccuracy,
            _ => Self::Good,
        }
    }

    /// For what winning chances do not show: a mate that is lost or allowed when the game
    /// is as good as decided. Both scores are the mover's, and the move does not mate.
    pub fn of_mates(before: Score, after: Score) -> Self {
        // Lichess's scale, by how clear the game is without the mate.
        let by_lead = |centipawns| match centipawns {
            1000.. => Self::Inaccuracy,
            701.. => Self::Mistake,
            _ => Self::Blunder,
        };
        match (before.mate_in(), after.mate_in()) {
            (Some(1..), None | Some(..=0)) => by_lead(after.centipawns()),
            (None, Some(..=0)) => by_lead(-before.centipawns()),

            _ => Self::Good,
        }
    }

    pub fn is_error(self) -> bool {
        self >= Self::Inaccuracy
    }

    /// Its name in JSON and in stored games, which never changes.
    pub fn key(self) -> &'static str {
        match self {
            Self::Book => "book",
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|class| class.key() == key)
    }

    /// PGN's number for `?!`, `?` or `??`.
    pub fn glyph(self) -> Option<u8> {
        match self {
            Self::Book | Self::Best | Self::Good => None,
            Self::Inaccuracy => Some(6),
            Self::Mistake => Some(2),
            Self::Blunder => Some(4),
        }
    }

    /// The worst error that the marks on a move call it.
    pub fn marked_by(glyphs: &[u8]) -> Option<Self> {
        let mut errors = [Self::Blunder, Self::Mistake, Self::Inaccuracy].into_iter();
        errors.find(|it| it.glyph().is_some_and(|it| glyphs.contains(&it)))
    }
}
