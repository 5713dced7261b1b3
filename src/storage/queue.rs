//! Work that must be done in order and must not be cut short, on a thread of its own.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// How soon a write that failed is tried again.
pub const RETRY_INTERVAL: Duration = Duration::from_secs(1);

/// Dropping it waits until all that was sent is done.
pub struct Queue<T>(Option<(Sender<T>, JoinHandle<()>)>);

impl<T: Send + 'static> Queue<T> {
    /// `serve` is to return when its receiver is closed.
    pub fn start(serve: impl FnOnce(Receiver<T>) + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        Self(Some((sender, thread::spawn(move || serve(receiver)))))
    }

    /// Of the items that come while `serve` is busy, only the last is worth serving.
    pub fn for_the_latest(mut serve: impl FnMut(T) + Send + 'static) -> Self {
        Self::start(move |inbox| {
            while let Ok(first) = inbox.recv() {
                serve(inbox.try_iter().last().unwrap_or(first));
            }
        })
    }

    /// `serve` gets all that has piled up, and whether this is its last call. It says how soon to
    /// call it again if nothing comes.
    pub fn in_batches(
        mut serve: impl FnMut(Vec<T>, bool) -> Option<Duration> + Send + 'static,
    ) -> Self {
        Self::start(move |inbox| {
            let mut patience = Some(Duration::ZERO);
            loop {
                let first = inbox.recv_timeout(patience.unwrap_or(Duration::MAX));
                let is_last = matches!(first, Err(RecvTimeoutError::Disconnected));
                patience = serve(first.into_iter().chain(inbox.try_iter()).collect(), is_last);
                if is_last {
                    return;
                }
            }
        })
    }

    pub fn send(&self, item: T) {
        if let Some((sender, _)) = &self.0 {
            // Only a thread that has panicked is gone, and it has said so.
            sender.send(item).ok();
        }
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
