//! Runs the session's jobs off the window's thread.

use std::path::{Path, PathBuf};

use std::sync::mpsc::Receiver;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::disk;
use super::librarian::Librarian;
use super::mailbox::Mailbox;

use super::trainer;
use crate::coach;
use crate::controller::files::Purpose;
use crate::controller::job::{DiskJob, Done, Job};
use crate::controller::training::TrainingJob;
use crate::engine::service::Service;
use crate::engine::uci::client::{Description, Invocation, Spec, probe};
use crate::platform::clipboard::Clipboard;
use crate::platform::dialog::{self, Choice};
use crate::platform::sound::{RATE, Speaker};
use crate::storage::{Queue, full_path};
use crate::view::sound::samples;

pub struct Workers {
    mailbox: Mailbox,
    results: Receiver<Done>,
    opponent: Service,
    adviser: Service,
    coach: coach::service::Service,
    trainer: Queue<TrainingJob>,
    librarian: Librarian,
    speaker: Speaker,
    clipboard: Clipboard,
    dialog: Option<JoinHandle<()>>,
    /// The threads that are writing, which must finish before the program does.
    writers: Vec<JoinHandle<()>>,
}

impl Workers {
    /// `wake` is called, from any thread, when a result has come.
    pub fn new(folder: Option<PathBuf>, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (mailbox, results) = Mailbox::new(wake);
        let service = |mailbox: Mailbox| {
            let for_loading = mailbox.clone();
            Service::new(
                move |ticket, result| mailbox.post(Done::Thought(ticket, result)),
                move |ticket, is_loading| for_loading.post(Done::EngineLoading(ticket, is_loading)),
            )
        };
        let for_coach = mailbox.clone();
        Self {
            coach: coach::service::Service::new(move |ticket, news| {
                for_coach.post(Done::Coached(ticket, news))
            }),
            librarian: Librarian::new(folder.clone(), mailbox.clone()),
            trainer: trainer::start(folder, mailbox.clone()),
            opponent: service(mailbox.clone()),
            adviser: service(mailbox.clone()),
            mailbox,
            speaker: Speaker::start(),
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

    pub fn wait_for_result(&self, longest: Duration) -> Option<Done> {
        self.results.recv_timeout(longest).ok()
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
            Job::Think(request) => self.opponent.think(*request),
            Job::Suggest(request) => self.adviser.think(*request),
            Job::StopThinking => {
                self.opponent.cancel();
                self.adviser.cancel();
            }
            Job::Coach(ticket, engine, task) => self.coach.start(ticket, engine, *task),
            Job::StopCoach(lane) => self.coach.cancel(lane),
            Job::Training(job) => self.trainer.send(job),
            Job::Library(job) => self.librarian.start(*job),
            Job::Examine(ticket, engine) => drop(thread::spawn(move || {
                mailbox.post(Done::Examined(ticket, examine(engine)))
            })),
            Job::Sound(cue) => self.speaker.play(move || samples(cue, RATE)),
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
    let suggested = full_path(suggested);
    let folder = suggested
        .ancestors()
        .find(|path| path.is_dir())
        .unwrap_or(Path::new("."));
    let new_name = suggested.file_name().filter(|_| !purpose.reads());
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

/// The path comes back absolute, so that it holds from any folder.
fn examine(engine: Invocation) -> Result<(Spec, Description), String> {
    let spec = engine.resolve(full_path);
    let description = probe(&spec).map_err(|error| error.to_string())?;
    Ok((spec, description))
}
