//! The way back from a worker.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use crate::controller::job::{Done, Stored};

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

/// Tells the user once that changes are not being kept, and again when they are.
pub struct Alarm {
    stored: Stored,
    mailbox: Mailbox,
    told: Option<String>,
}

impl Alarm {
    pub fn new(stored: Stored, mailbox: Mailbox) -> Self {
        Self {
            stored,
            mailbox,
            told: None,
        }
    }

    pub fn set(&mut self, trouble: Option<String>) {
        if self.told != trouble {
            trouble.iter().for_each(|it| super::warn(it));
            self.mailbox
                .post(Done::SavingTrouble(self.stored, trouble.clone()));
            self.told = trouble;
        }
    }
}
