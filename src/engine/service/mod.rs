//! Asks any engine for a move, on a thread of its own, so that the caller never waits.

mod builtin;
mod external;
#[cfg(test)]
mod tests;

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use shakmaty::{ByColor, Chess, Move, Position};

use self::builtin::Builtin;
use self::external::External;
use super::levels::Level;
use super::score::Score;
use super::uci::client::Spec;

/// The search recurses, with a list of moves in each frame.
const STACK_BYTES: usize = 16 << 20;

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
/// A request, with the flag that cancels it.
type Job = (Request, Arc<AtomicBool>);

/// Dropping it ends the search, and any engine's process.
pub struct Service {
    /// Until the first request hands it to the worker.
    on_reply: Option<OnReply>,
    worker: Option<(Sender<Job>, JoinHandle<()>)>,
    stop: Arc<AtomicBool>,
}

impl Service {
    /// `on_reply` is called on another thread. It may be under way just as its request is
    /// cancelled, so it is the ticket that says whether a reply is still wanted.
    pub fn new(on_reply: impl Fn(u64, Result<Decision, String>) + Send + 'static) -> Self {
        Self {
            on_reply: Some(Box::new(on_reply)),
            worker: None,
            stop: Arc::default(),
        }
    }

    /// Cancels the request before.
    pub fn think(&mut self, request: Request) {
        self.cancel();
        self.stop = Arc::default();
        if let Some(on_reply) = self.on_reply.take() {
            let (sender, jobs) = mpsc::channel();
            let thread = thread::Builder::new()
                .name("engine".to_owned())
                .stack_size(STACK_BYTES)
                .spawn(move || serve(&jobs, &on_reply))
                .expect("the system can start a thread");
            self.worker = Some((sender, thread));
        }
        if let Some((jobs, _)) = &self.worker {
            let _ = jobs.send((request, Arc::clone(&self.stop)));
        }
    }

    /// The request gets no reply.
    pub fn cancel(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        self.cancel();
        if let Some((jobs, thread)) = self.worker.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}

impl Request {
    fn position(&self) -> Chess {
        let mut position = self.start.clone();
        self.moves.iter().for_each(|&m| position.play_unchecked(m));
        position
    }
}

fn serve(jobs: &Receiver<Job>, on_reply: &OnReply) {
    let (mut builtin, mut external) = (Builtin::default(), External::default());
    for (request, stop) in jobs {
        let is_wanted = || !stop.load(Ordering::Relaxed);
        if !is_wanted() {
            continue;
        }
        let decision = match &request.player {
            _ if request.position().legal_moves().is_empty() => Ok(None),
            Player::Builtin(level) => {
                external.quit();
                // A fault of ours must not leave the game waiting for ever.
                let decide = AssertUnwindSafe(|| builtin.decide(*level, &request, &stop));
                let Ok(decision) = panic::catch_unwind(decide) else {
                    builtin = Builtin::default();
                    on_reply(request.ticket, Err("the built-in engine failed".to_owned()));
                    continue;
                };
                Ok(decision)
            }
            Player::External(spec) => external.decide(spec, &request, &stop),
        };
        let reply = decision
            .map_err(|error| error.to_string())
            .and_then(|decision| decision.ok_or_else(|| "there is no move to play".to_owned()));
        if is_wanted() {
            on_reply(request.ticket, reply);
        }
    }
}
