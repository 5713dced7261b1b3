//! What a search is asked, and what it answers.

use std::sync::Arc;
use std::time::Duration;

use shakmaty::{Chess, Move};

use super::node::Node;
use crate::engine::score::Score;

/// The position to search, with as much of its past as repetitions need.
#[derive(Clone, Debug)]
pub struct Root {
    pub(super) node: Node,
    /// The keys of the positions before it, oldest first.
    pub(super) past: Vec<u64>,
    /// The start, and the moves from it.
    game: Arc<(Chess, Vec<Move>)>,
}

impl Root {
    /// The position after `moves`, which must be legal.
    pub fn new(start: &Chess, moves: &[Move]) -> Self {
        let mut node = Node::new(start.clone());
        let mut past = Vec::with_capacity(moves.len());
        for &m in moves {
            past.push(node.key);
            node = node.after(m);
        }
        Self {
            node,
            past,
            game: Arc::new((start.clone(), moves.to_vec())),
        }
    }

    pub fn position(&self) -> &Chess {
        &self.node.position
    }

    pub fn last_move(&self) -> Option<Move> {
        self.game.1.last().copied()
    }

    pub fn game(&self) -> (&Chess, &[Move]) {
        (&self.game.0, &self.game.1)
    }

    /// Whether `position` came up earlier in the game.
    pub fn has_seen(&self, position: &Chess) -> bool {
        self.past.contains(&Node::new(position.clone()).key)
    }
}

/// When a search ends and what it covers. The first limit met ends it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    pub depth: Option<u8>,
    /// The first depth is finished even if it takes more.
    pub nodes: Option<u64>,
    pub move_time: Option<Duration>,
    pub clock: Option<TimeLeft>,
    /// How many of the best moves get a line. Zero means one.
    pub lines: usize,
    /// The moves to choose from. If none of them is legal, all are.
    pub only: Vec<Move>,
}

/// The mover's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TimeLeft {
    pub own: Duration,
    pub increment: Duration,
    /// Moves until more time is added.
    pub moves_to_go: Option<u32>,
}

/// What a search has found so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub depth: u8,
    pub nodes: u64,
    pub time: Duration,
    /// The best first.
    pub lines: Vec<Line>,
}

/// A move and the play expected after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub score: Score,
    pub moves: Vec<Move>,
}
