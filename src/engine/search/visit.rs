//! What the steps of the search tell each other about one node.

use shakmaty::Move;

use super::history::Precedents;
use super::node::Node;
use super::table::{Bound, Entry};

/// Only values strictly between `alpha` and `beta` need to be exact.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// Asks only whether the value is at least `beta`.
    pub fn reaching(beta: i32) -> Self {
        Self {
            alpha: beta - 1,
            beta,
        }
    }

    pub fn for_opponent(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }

    pub fn bound_of(self, value: i32) -> Bound {
        match value {
            _ if value >= self.beta => Bound::AtLeast,
            _ if value <= self.alpha => Bound::AtMost,
            _ => Bound::Exact,
        }
    }

    pub fn is_decided_by(self, entry: &Entry) -> bool {
        entry.proves_at_least(self.beta) || entry.proves_at_most(self.alpha)
    }
}

/// How a node is expected to turn out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expected {
    /// On the best line.
    Principal,
    /// One move will refute the opponent's last.
    Cutoff,
    /// No move will be good enough.
    Failure,
}

impl Expected {
    /// For a reply that is searched with a null window.
    pub fn of_reply(self) -> Self {
        match self {
            Self::Cutoff => Self::Failure,
            Self::Principal | Self::Failure => Self::Cutoff,
        }
    }
}

/// What is known of a node before its moves are tried.
pub struct Visit<'n> {
    pub node: &'n Node,
    pub window: Window,
    pub depth: i32,
    pub expected: Expected,
    pub entry: Option<Entry>,
    pub context: Precedents,
    pub raw_eval: i32,
    /// The corrected evaluation. A position in check has none.
    pub eval: Option<i32>,
    /// Whether the evaluation has risen since the mover's last turn.
    pub improving: bool,
    pub was_principal: bool,
}

/// What trying the moves gave.
pub struct Found {
    pub value: i32,
    /// The move that raised alpha last.
    pub best: Option<Move>,
}
