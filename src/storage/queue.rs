//! Work that must be done in order and must not be cut short, on a thread of its own.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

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
