//! The session of a window, with all that works for it in the background.

use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use super::console::Console;
use super::data_folder::DataFolder;
use super::workers::Workers;
use crate::controller::command::Command;
use crate::controller::job::Done;
use crate::controller::reply::{Answer, Reply};
use crate::controller::session::Session;
use crate::controller::shared::work::Ticket;
use crate::platform::waker::Waker;
use crate::view::announcer::Announcer;

pub struct Driver {
    pub session: Session,
    pub is_closing: bool,
    /// There while a screen reader listens.
    pub announcer: Option<Announcer>,
    console: Option<Console>,
    workers: Workers,
    data_folder: DataFolder,
    started: Instant,
}

impl Driver {
    pub fn new(
        session: Session,
        mut data_folder: DataFolder,
        has_console: bool,
        waker: Waker,
    ) -> Self {
        let for_workers = waker.clone();
        let workers = Workers::new(data_folder.path.clone(), move || for_workers.wake());
        data_folder.report_to(&workers.mailbox);
        let console = has_console.then(|| Console::start(waker));
        Self {
            session,
            is_closing: false,
            announcer: None,
            console,
            workers,
            data_folder,
            started: Instant::now(),
        }
    }

    /// Runs a command that came from the window, and shows its answer there.
    pub fn run(&mut self, command: impl Into<Command>) {
        let command = command.into();
        let is_typed = matches!(command, Command::Typed(_));
        let answer = self.session.run(command);
        self.hear(answer, is_typed);
    }

    /// Brings the session's time up to date.
    pub fn tick(&mut self) {
        self.run(Command::Tick(self.started.elapsed()));
    }

    pub fn next_result(&self) -> Option<(Ticket, Done)> {
        self.workers.results.try_recv().ok()
    }

    pub fn finish(&mut self, ticket: &Ticket, done: Done) {
        let answer = self.session.finish(ticket, done);
        self.hear(answer, false);
    }

    pub fn serve_console(&mut self) {
        if let Some(console) = &mut self.console {
            self.is_closing |= !console.serve(&mut self.session);
        }
    }

    /// Starts the jobs that the frame's commands left, and saves what they changed.
    pub fn dispatch(&mut self) {
        self.data_folder.keep(&mut self.session);
        for (ticket, job) in self.session.take_jobs(|_| true) {
            self.workers.start(ticket, job);
        }
    }

    /// How soon the session changes by itself.
    pub fn next_tick(&self) -> Option<Duration> {
        Some(
            self.session
                .next_tick()?
                .saturating_sub(self.started.elapsed()),
        )
    }

    fn hear(&mut self, answer: Answer, is_typed: bool) {
        self.is_closing |= answer == Ok(Reply::Quit);
        if let Some(console) = &mut self.console {
            console.overhear(&self.session, &answer);
        }
        if let Some(announcer) = &mut self.announcer {
            announcer.hear(&self.session, &answer, is_typed);
        }
        tell(&mut self.session, answer);
    }
}

/// Shows `answer` in the window, unless the board says it already.
pub fn tell(session: &mut Session, answer: Answer) {
    if let Some(command) = crate::view::answer::follow_up(session, answer) {
        session.run(command).ok();
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        // A panic may have cut the frame short of saving. A second one must not stop the autosave
        // from writing what it has.
        panic::catch_unwind(AssertUnwindSafe(|| {
            self.data_folder.keep(&mut self.session)
        }))
        .ok();
        self.console.take().into_iter().for_each(Console::close);
    }
}
