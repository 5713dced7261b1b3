//! One of the user's mistakes, and when it comes back.

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Move};

use crate::coach::motif::Motif;

/// The days that a card rests after its first, second, … solve in a row. The last repeats.
const RESTS: [i32; 7] = [1, 3, 7, 16, 35, 80, 180];

/// Days since 1970, in local time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(pub i32);

/// How an attempt at a puzzle or a card went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// At the first try, with no hint.
    Solved,
    /// With a hint.
    Helped,
    Failed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// With the user to move.
    pub position: Chess,
    pub played: Move,
    /// From `position`.
    pub best_line: Vec<Move>,
    pub motif: Option<Motif>,
    /// The motif was the user's to play, not the opponent's.
    pub is_missed: bool,
    pub why: String,
    /// In points of winning chances.
    pub cost: f64,
    /// The game's title.
    pub game: String,
}

impl Mistake {
    /// The same move in the same position, from whichever game.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.played == other.played && self.position == other.position
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    #[default]
    Scheduled,
    /// Its last attempt failed, so it waits behind the other cards that are due.
    Failed,
    /// Kept only so that another review does not bring it back, and for what it cost.
    Dropped,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub mistake: Mistake,
    pub due: Day,
    /// Solves since it was last failed.
    pub streak: u8,
    pub standing: Standing,
}

impl Card {
    pub fn new(mistake: Mistake, today: Day) -> Self {
        Self {
            mistake,
            due: today,
            streak: 0,
            standing: Standing::Scheduled,
        }
    }

    pub(super) fn reschedule(&mut self, grade: Grade, today: Day) {
        if self.standing == Standing::Dropped {
            return;
        }
        let (rest, streak, standing) = match grade {
            Grade::Failed => (0, 0, Standing::Failed),
            // Solving it again before its time shows nothing about remembering it.
            _ if today < self.due => return,
            Grade::Helped => (1, self.streak, Standing::Scheduled),
            Grade::Solved => (
                RESTS[usize::from(self.streak).min(RESTS.len() - 1)],
                self.streak.saturating_add(1),
                Standing::Scheduled,
            ),
        };
        self.due = Day(today.0.saturating_add(rest));
        self.streak = streak;
        self.standing = standing;
    }
}
