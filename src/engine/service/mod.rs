//! Asks any engine for a move, on a thread of its own, so that the caller never waits.

mod builtin;
mod external;
#[cfg(test)]
mod tests;

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use shakmaty::{ByColor, Chess, Move, Position};

use self::builtin::Builtin;
use self::external::External;
use super::levels::Level;
use super::score::Score;
use super::uci::client::Spec;
use super::worker::{Work, Worker};
use crate::model::position::after;

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    /// Comes back with the reply.
    pub ticket: u64,
    pub start: Chess,
    pub moves: Vec<Move>,
    pub player: Player,
    pub clocks: Option<Clocks>,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Builtin(Level),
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

type OnReply = Box<dyn Fn(u64, Result<Decision, String>) + Send>;

/// Dropping it ends the search, and any engine's process.
pub struct Service(Worker<Players>);

impl Service {
    /// `on_reply` is called on another thread. It may be under way just as its request is
    /// cancelled, so it is the ticket that says whether a reply is still wanted. `on_loading` hears
    /// when another engine is started for a request, and when that is ready to think.
    pub fn new(
        on_reply: impl Fn(u64, Result<Decision, String>) + Send + 'static,
        on_loading: impl Fn(u64, bool) + Send + 'static,
    ) -> Self {
        let players = Players {
            builtin: Builtin::default(),
            external: External::default(),
            on_reply: Box::new(on_reply),
            on_loading: Box::new(on_loading),
        };
        Self(Worker::new("engine", players))
    }

    /// Cancels the request before.
    pub fn think(&mut self, request: Request) {
        self.0.start(request);
    }

    /// The request gets no reply.
    pub fn cancel(&self) {
        self.0.cancel();
    }
}

impl Request {
    fn position(&self) -> Chess {
        after(&self.start, &self.moves)
    }
}

struct Players {
    builtin: Builtin,
    external: External,
    on_reply: OnReply,
    on_loading: Box<dyn Fn(u64, bool) + Send>,
}

impl Work for Players {
    type Job = Request;

    fn run(&mut self, request: Request, stop: &AtomicBool) {
        let reply = self
            .decide(&request, stop)
            .and_then(|decision| decision.ok_or_else(|| "there is no move to play".to_owned()));
        if !stop.load(Ordering::Relaxed) {
            (self.on_reply)(request.ticket, reply);
        }
    }
}

impl Players {
    fn decide(&mut self, request: &Request, stop: &AtomicBool) -> Result<Option<Decision>, String> {
        match &request.player {
            _ if request.position().legal_moves().is_empty() => Ok(None),
            Player::Builtin(level) => {
                self.external.quit();
                // A fault of ours must not leave the game waiting for ever.
                let decide = AssertUnwindSafe(|| self.builtin.decide(*level, request, stop));
                panic::catch_unwind(decide).map_err(|_| {
                    self.builtin = Builtin::default();
                    "the built-in engine failed".to_owned()
                })
            }
            Player::External(spec) => {
                let on_loading = |is_loading| (self.on_loading)(request.ticket, is_loading);
                let decision = self.external.decide(spec, request, stop, on_loading);
                decision.map_err(|error| error.to_string())
            }
        }
    }
}
