//! Runs the session's jobs off the window's thread.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::disk;
use crate::controller::files::Purpose;
use crate::controller::job::{DiskJob, Done, Job};
use crate::platform::clipboard::Clipboard;
use crate::platform::dialog::{self, Choice};
use crate::platform::waker::Waker;

/// Hands a result to the window, from any thread.
#[derive(Clone)]
pub struct Mailbox {
    sender: Sender<Done>,
    waker: Waker,
}

impl Mailbox {
    pub fn post(&self, done: Done) {
        // Nobody waits for the result once the window has closed.
        self.sender.send(done).ok();
        self.waker.wake();
    }
}

pub struct Workers {
    mailbox: Mailbox,
    results: Receiver<Done>,
    clipboard: Clipboard,
    dialog: Option<JoinHandle<()>>,
    /// The threads that are writing, which must finish before the program does.
    writers: Vec<JoinHandle<()>>,
}

impl Workers {
    pub fn new(waker: Waker) -> Self {
        let (sender, results) = mpsc::channel();
        Self {
            mailbox: Mailbox { sender, waker },
            results,
            clipboard: Clipboard::start(),
            dialog: None,
            writers: Vec::new(),
        }
    }

    pub fn mailbox(&self) -> Mailbox {
        self.mailbox.clone()
    }

    pub fn next_result(&self) -> Option<Done> {
        self.results.try_recv().ok()
    }

    pub fn start(&mut self, job: Job) {
        let mailbox = self.mailbox();
        match job {
            Job::Disk(job) => {
                let writes = matches!(job, DiskJob::Save(_) | DiskJob::Picture { .. });
                let thread = thread::spawn(move || mailbox.post(disk::perform(job)));
                self.writers.retain(|writer| !writer.is_finished());
                self.writers.extend(writes.then_some(thread));
            }
            Job::Pick { .. } if self.dialog.as_ref().is_some_and(|open| !open.is_finished()) => {}
            Job::Pick { purpose, suggested } => {
                self.dialog = Some(thread::spawn(move || {
                    pick(purpose, &suggested)
                        .into_iter()
                        .for_each(|done| mailbox.post(done))
                }));
            }
            Job::Copy(text) => self
                .clipboard
                .copy(text, move |result| mailbox.post(Done::Copied(result))),
            Job::Paste => self
                .clipboard
                .paste(move |result| mailbox.post(Done::Pasted(result))),
        }
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.writers
            .drain(..)
            .for_each(|writer| drop(writer.join()));
    }
}

fn pick(purpose: Purpose, suggested: &Path) -> Option<Done> {
    let suggested = disk::from_home(suggested);
    let folder = suggested
        .ancestors()
        .find(|path| path.is_dir())
        .unwrap_or(Path::new("."));
    let new_name = suggested.file_name().filter(|_| purpose != Purpose::Open);
    match dialog::choose_file(purpose.title(), purpose.extensions(), folder, new_name) {
        // The dialog asked about replacing the name as typed, not the name with its extension.
        Choice::File(path) if !path.exists() && purpose.with_extension(path.clone()).exists() => {
            Some(disk::visit(purpose, path.parent().unwrap_or(folder)))
        }
        Choice::File(path) => Some(Done::Picked(purpose, path)),
        Choice::NoDialog => Some(disk::visit(purpose, folder)),
        Choice::Cancelled => None,
    }
}
