//! One of the user's mistakes, and when it comes back.

use shakmaty::{Chess, Move};

use super::Schedule;
use crate::coach::motif::Motif;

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

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub mistake: Mistake,
    pub schedule: Schedule,
}
