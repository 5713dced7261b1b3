//! What the reading thread tells a search that is under way.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;

use super::go::{Go, Mode};

pub struct Signals {
    /// Set by `stop`.
    pub stopped: AtomicBool,
    /// Set by `stop`, or by `ponderhit` while pondering. A held answer may then be given.
    pub released: AtomicBool,
    mode: Mode,
    has_limit: bool,
}

impl Signals {
    pub fn new(go: &Go) -> Self {
        Self {
            stopped: AtomicBool::new(false),
            released: AtomicBool::new(go.mode == Mode::Play),
            mode: go.mode,
            has_limit: go.has_limit(),
        }
    }

    pub fn stop(&self) {
        self.stopped.store(true, SeqCst);
        self.released.store(true, SeqCst);
    }

    pub fn ponder_hit(&self) {
        self.released.fetch_or(self.mode == Mode::Ponder, SeqCst);
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped.load(SeqCst)
    }

    /// Whether only another command can end the search.
    pub fn is_endless(&self) -> bool {
        !self.has_limit || !self.released.load(SeqCst)
    }

    /// Whoever signals also unparks this thread.
    pub fn wait_for_release(&self) {
        while !self.released.load(SeqCst) {
            thread::park();
        }
    }
}
