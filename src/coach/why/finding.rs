//! What a line seems to show, before it is confirmed.

use shakmaty::{Board, Role, Square};

use crate::coach::motif::Motif;

/// A piece where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub role: Role,
    pub square: Square,
}

impl Placed {
    pub fn on(board: &Board, square: Square) -> Option<Self> {
        board.role_at(square).map(|role| Self { role, square })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub tactic: Tactic,
    /// The ply that makes the tactic.
    pub key: usize,
    /// The ply that collects what it wins.
    pub prize: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tactic {
    Hanging { victim: Placed },
}

impl Tactic {
    pub fn motif(&self) -> Motif {
        match self {
            Self::Hanging { .. } => Motif::HangingPiece,
        }
    }
}
