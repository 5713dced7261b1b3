//! A thread that does its work in order, and outlives a panic.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::mailbox::Mailbox;
use crate::engine::STACK_BYTES;
use crate::storage::RETRY_INTERVAL;

/// Dropping it waits until all that was sent is done.
pub struct Queue<T>(Option<(Sender<T>, JoinHandle<()>)>);

impl<T: Send + 'static> Queue<T> {
    /// `serve` gets all that has piled up, and whether this is its last call. It says how soon to
    /// call it again if nothing comes.
    pub fn start(mut serve: impl FnMut(Vec<T>, bool) -> Option<Duration> + Send + 'static) -> Self {
        let (sender, inbox) = mpsc::channel();
        let (mut patience, mut is_last) = (Some(Duration::ZERO), false);
        let thread = thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(move || {
                while !is_last {
                    let first = inbox.recv_timeout(patience.unwrap_or(Duration::MAX));
                    is_last = matches!(first, Err(RecvTimeoutError::Disconnected));
                    let items = first.into_iter().chain(inbox.try_iter()).collect();
                    let served = panic::catch_unwind(AssertUnwindSafe(|| serve(items, is_last)));
                    patience = served.unwrap_or(Some(RETRY_INTERVAL));
                }
            });
        Self(Some((sender, thread.expect("a thread can be started"))))
    }

    pub fn send(&self, item: T) {
        self.0.as_ref().map(|(sender, _)| sender.send(item));
    }
}

impl<T> Drop for Queue<T> {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            thread.join().ok();
        }
    }
}

type Turn<S> = Box<dyn FnOnce(&mut S) + Send>;

/// A queue of jobs that share some state, such as an engine. Its thread starts with the first.
#[derive(Default)]
pub struct Lane<S> {
    queue: Option<Queue<Turn<S>>>,
    /// How long it keeps its state with nothing to do.
    patience: Option<Duration>,
}

impl<S: Default + Send + 'static> Lane<S> {
    pub fn resting_after(patience: Duration) -> Self {
        Self {
            queue: None,
            patience: Some(patience),
        }
    }

    /// A job that is called off before its turn is passed over.
    pub fn run(&mut self, mailbox: Mailbox, job: impl FnOnce(&mut S, &Mailbox) + Send + 'static) {
        let (patience, mut state) = (self.patience, None);
        let serve = move |turns: Vec<Turn<S>>, _| {
            state.take_if(|_| turns.is_empty());
            for turn in turns {
                turn(state.get_or_insert_default());
            }
            patience.filter(|_| state.is_some())
        };
        let queue = self.queue.get_or_insert_with(|| Queue::start(serve));
        queue.send(Box::new(move |state| {
            if !mailbox.ticket.is_stale() {
                job(state, &mailbox);
            }
        }));
    }
}
