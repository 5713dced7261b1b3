//! The way back from a worker.

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, Receiver, Sender};

use crate::controller::job::Done;
use crate::controller::shared::warnings::Stored;
use crate::controller::shared::work::{Failure, JobResult, Ticket};
use crate::view::failure;

/// Hands results to the session, from any thread.
#[derive(Clone)]
pub struct Mailbox {
    /// That of the job which it is for.
    pub ticket: Ticket,
    sender: Sender<(Ticket, Done)>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Mailbox {
    /// `wake` is called, from any thread, when a result has come.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> (Self, Receiver<(Ticket, Done)>) {
        let ((sender, results), wake) = (mpsc::channel(), Arc::new(wake));
        (
            Self {
                ticket: Ticket::default(),
                sender,
                wake,
            },
            results,
        )
    }

    pub fn for_job(&self, ticket: Ticket) -> Self {
        Self {
            ticket,
            ..self.clone()
        }
    }

    pub fn stop(&self) -> &AtomicBool {
        self.ticket.stop_flag()
    }

    pub fn post(&self, done: impl Into<Done>) {
        // Nobody waits for the result once the window has closed.
        self.sender.send((self.ticket.clone(), done.into())).ok();
        (self.wake)();
    }

    /// Does `work` and posts what comes of it. A panic is a failure like any other, so nothing
    /// waits for ever.
    pub fn answer<T, D: Into<Done>>(
        &self,
        wrap: impl FnOnce(JobResult<T>) -> D,
        work: impl FnOnce() -> JobResult<T>,
    ) {
        let result = panic::catch_unwind(AssertUnwindSafe(work));
        self.post(wrap(result.unwrap_or(Err(Failure::Crashed))));
    }

    /// In the window, and on standard error.
    pub fn warn(&self, warning: Failure) {
        print_warning(&failure::text(&warning));
        self.post(Done::Warning(warning));
    }
}

/// Tells the user once that changes are not being kept, and again when they are.
pub struct Alarm {
    stored: Stored,
    mailbox: Mailbox,
    told: Option<Failure>,
}

impl Alarm {
    pub fn new(stored: Stored, mailbox: Mailbox) -> Self {
        Self {
            stored,
            mailbox,
            told: None,
        }
    }

    pub fn set(&mut self, trouble: Option<Failure>) {
        if std::mem::replace(&mut self.told, trouble.clone()) != trouble {
            trouble
                .iter()
                .for_each(|it| print_warning(&failure::text(it)));
            self.mailbox.post(Done::Trouble(self.stored, trouble));
        }
    }
}

pub fn print_warning(text: &str) {
    // Standard error may be on the disk that is full.
    writeln!(io::stderr(), "{}", failure::warning(text)).ok();
}

/// For closing time, when there is no window left to say it in.
pub fn print_shelter(path: Option<PathBuf>) {
    path.iter()
        .for_each(|it| print_warning(&failure::sheltered(it)));
}
