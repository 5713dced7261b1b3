//! A thread for long jobs of which only the latest is wanted.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// The search recurses, with a list of moves in each frame.
pub const STACK_BYTES: usize = 16 << 20;

/// What a [`Worker`] does, with all that it keeps from one job to the next.
pub trait Work: Send + 'static {
    type Job: Send + 'static;

    /// `stop` is set once the job is no longer wanted.
    fn run(&mut self, job: Self::Job, stop: &AtomicBool);

    /// How long a wait for the next job may last before [`Self::rest`] is called.
    fn patience(&self) -> Duration {
        Duration::MAX
    }

    /// Gives back what is only worth keeping while jobs come.
    fn rest(&mut self) {}
}

/// A job, with the flag that cancels it.
type Order<W> = (<W as Work>::Job, Arc<AtomicBool>);

/// Its thread starts with the first job. Dropping it stops the job and waits for the thread.
pub struct Worker<W: Work> {
    name: &'static str,
    /// Until the first job hands it to the thread.
    work: Option<W>,
    running: Option<(Sender<Order<W>>, JoinHandle<()>)>,
    stop: Arc<AtomicBool>,
}

impl<W: Work> Worker<W> {
    pub fn new(name: &'static str, work: W) -> Self {
        Self {
            name,
            work: Some(work),
            running: None,
            stop: Arc::default(),
        }
    }

    /// Cancels the job before.
    pub fn start(&mut self, job: W::Job) {
        self.cancel();
        self.stop = Arc::default();
        if let Some(work) = self.work.take() {
            let (sender, orders) = mpsc::channel();
            let thread = thread::Builder::new()
                .name(self.name.to_owned())
                .stack_size(STACK_BYTES)
                .spawn(move || serve(work, &orders))
                .expect("the system can start a thread");
            self.running = Some((sender, thread));
        }
        if let Some((orders, _)) = &self.running {
            let _ = orders.send((job, Arc::clone(&self.stop)));
        }
    }

    pub fn cancel(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl<W: Work> Drop for Worker<W> {
    fn drop(&mut self) {
        self.cancel();
        if let Some((orders, thread)) = self.running.take() {
            drop(orders);
            let _ = thread.join();
        }
    }
}

fn serve<W: Work>(mut work: W, orders: &Receiver<Order<W>>) {
    while let Ok((job, stop)) = orders.recv_timeout(work.patience()).or_else(|_| {
        work.rest();
        orders.recv()
    }) {
        if !stop.load(Ordering::Relaxed) {
            work.run(job, &stop);
        }
    }
}
