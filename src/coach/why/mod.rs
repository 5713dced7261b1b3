//! Says why a move was bad, in words that the engine's lines bear out.

use shakmaty::{Chess, Move};

use super::motif::Motif;
use crate::engine::search::Line;
use crate::model::notes::Drawing;

/// A bad move, with what the engine found. Both scores are from the side that made it.
#[derive(Clone, Copy, Debug)]
pub struct Case<'a> {
    pub start: &'a Chess,
    /// The game from `start` up to the move, without it.
    pub history: &'a [Move],
    pub played: Move,
    /// The play after the move, which starts with the opponent's reply.
    pub line: &'a Line,
    /// The play in its place.
    pub best_line: &'a Line,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    pub motif: Option<Motif>,
    /// Whether the motif is one that the mover missed, and not one that the move allowed.
    pub is_missed: bool,
    pub text: String,
    /// For the position after the move.
    pub arrows: Vec<Drawing>,
    /// The play after the move, as far as `text` rests on it.
    pub line: Vec<Move>,
    /// The play in its place, as far as `text` rests on it.
    pub best_line: Vec<Move>,
}
