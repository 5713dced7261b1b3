//! What is shown: a position, who may move, and where a move goes.

use shakmaty::{Bitboard, Board, Chess, Color, Move, Position, Square};

use crate::controller::reply::Refusal;
use crate::model::legality::{self, Attempt};
use crate::model::notation::{self, MoveError};

#[derive(Clone, Copy)]
pub struct Shown<'a> {
    /// Those of `position`, unless another is being set up in front of it.
    pub pieces: &'a Board,
    pub position: &'a Chess,
    pub mover: Mover,
    pub target: Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    Nobody,
    SideToMove,
    /// This side, ahead of its turn.
    Ahead(Color),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The open game goes on with the move.
    Game,
    /// The move is only tried, and the main line stays.
    Study,
    Exercise,
    Setup,
}

impl Shown<'_> {
    pub fn movable(self) -> Bitboard {
        match self.mover {
            Mover::Nobody => Bitboard::EMPTY,
            Mover::SideToMove => self.position.us(),
            Mover::Ahead(color) => self.pieces.by_color(color),
        }
    }

    pub fn destinations(self, from: Square) -> Bitboard {
        match self.mover {
            Mover::Ahead(_) => legality::premove_targets(self.position, from),
            _ => legality::targets(self.position, from),
        }
    }
}

/// These go to the [`Target`], whichever that is.
#[derive(Clone, Debug, PartialEq)]
pub enum MoveCommand {
    Play(MoveInput),
    Undo,
    Redo,
    /// First the idea, then the piece, and then the move.
    Hint,
}

impl MoveCommand {
    pub fn typed(text: String) -> Self {
        Self::Play(MoveInput::Text(text))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum MoveInput {
    Squares(Attempt),
    /// In any notation; only the position can say what it means.
    Text(String),
    /// Several words: one move such as `g1 f3`, or else a move each.
    Words(String),
}

impl MoveInput {
    /// One move, or else all of a typed line such as `e4 e5 Nf3`.
    pub fn resolve_line(&self, position: &Chess) -> Result<Vec<Move>, Refusal> {
        let (refusal, text) = match (self.resolve(position), self) {
            (Err(refusal), Self::Words(text)) => (refusal, text),
            (single, _) => return Ok(vec![single?]),
        };
        let (mut position, mut moves) = (position.clone(), Vec::new());
        for word in text.split_whitespace() {
            match Self::Text(word.to_owned()).resolve(&position) {
                Ok(m) => {
                    position.play_unchecked(m);
                    moves.push(m);
                }
                Err(_) if moves.is_empty() => break,
                Err(later) => return Err(Refusal::InLine(moves.len(), Box::new(later))),
            }
        }
        if moves.is_empty() {
            Err(refusal)
        } else {
            Ok(moves)
        }
    }

    pub fn resolve(&self, position: &Chess) -> Result<Move, Refusal> {
        match self.clone() {
            Self::Squares(attempt) => Ok(legality::resolve(position, attempt)?),
            Self::Text(text) | Self::Words(text) => {
                notation::read_move(position, &text).map_err(|error| match error {
                    MoveError::Unreadable => Refusal::NotUnderstood(text),
                    error => Refusal::TypedMove { text, error },
                })
            }
        }
    }
}
