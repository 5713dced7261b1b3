//! What an engine is asked for a move, and what it answers.

use std::path::PathBuf;
use std::time::Duration;

use shakmaty::{ByColor, Chess, Move};

use crate::engine::levels::Level;
use crate::engine::score::Score;
use crate::engine::tables::Tables;
use crate::engine::uci::client::Spec;
use crate::model::position::after;

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub start: Chess,
    pub moves: Vec<Move>,
    pub player: Player,
    pub clocks: Option<Clocks>,
    pub seed: u64,
    /// For the built-in engine at full strength.
    pub tables: Tables,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Builtin(Level),
    /// With the network's file.
    Maia(PathBuf),
    External(Spec),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clocks {
    pub left: ByColor<Duration>,
    pub increment: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision {
    /// Always legal.
    pub best: Move,
    /// For the side that moves. A book move has none.
    pub score: Option<Score>,
}

impl Request {
    pub(super) fn position(&self) -> Chess {
        after(&self.start, &self.moves)
    }
}
