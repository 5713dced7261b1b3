//! The way back from a worker.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use crate::controller::job::Done;

/// Hands a result to the window, from any thread.
#[derive(Clone)]
pub struct Mailbox {
    sender: Sender<Done>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Mailbox {
    /// `wake` is called, from any thread, when a result has come.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> (Self, Receiver<Done>) {
        let (sender, results) = mpsc::channel();
        (
            Self {
                sender,
                wake: Arc::new(wake),
            },
            results,
        )
    }

    pub fn post(&self, done: impl Into<Done>) {
        // Nobody waits for the result once the window has closed.
        self.sender.send(done.into()).ok();
        (self.wake)();
    }
}
