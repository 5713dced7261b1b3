//! Gives each of the session's jobs a thread, so that the window's never waits.

use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::jobs::{engines, files, insights, library, online, repertoire, training};
use super::mailbox::Mailbox;
use super::queue::{Lane, Queue};
use crate::coach::consultant::Consultant;
use crate::coach::lessons::defend;
use crate::controller::analysis::messages::AnalysisDone;
use crate::controller::command::Command;
use crate::controller::files::messages::{FileDone, FileJob};
use crate::controller::job::{Done, Job};
use crate::controller::library::messages::LibraryJob;
use crate::controller::play::messages::{PlayDone, PlayJob};
use crate::controller::reply::Answer;
use crate::controller::session::Session;
use crate::controller::shared::work::Ticket;
use crate::controller::training::messages::{TrainDone, TrainJob};
use crate::engine::players::Players;
use crate::platform::clipboard::Clipboard;
use crate::platform::sound::{RATE, Speaker};
use crate::storage::reviews::ReviewStore;
use crate::view::sound::samples;

/// How long a consultant with nothing to do keeps its engine.
const PATIENCE: Duration = Duration::from_secs(60);

/// A job that writes or runs an engine has a lane, which closing waits for. No two features share
/// one, so none can hold up or call off another's work.
pub struct Workers {
    folder: Option<PathBuf>,
    pub mailbox: Mailbox,
    pub results: Receiver<(Ticket, Done)>,
    opponent: Lane<Players>,
    hints: Lane<Consultant>,
    guard: Lane<Consultant>,
    analysis: Lane<Consultant>,
    judge: Lane<Consultant>,
    review: Lane<()>,
    saves: Lane<()>,
    probes: Lane<()>,
    pictures: Lane<()>,
    searches: Lane<()>,
    counts: Lane<()>,
    changes: Lane<()>,
    batch: Lane<()>,
    kept_reviews: Lane<()>,
    fetches: Lane<()>,
    repertoire: Lane<()>,
    store: ReviewStore,
    training: Queue<TrainJob>,
    speaker: Speaker,
    clipboard: Clipboard,
    dialog: Option<JoinHandle<()>>,
}

impl Workers {
    /// `wake` is called, from any thread, when a result has come.
    pub fn new(folder: Option<PathBuf>, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (mailbox, results) = Mailbox::new(wake);
        Self {
            opponent: Lane::default(),
            hints: Lane::resting_after(PATIENCE),
            guard: Lane::resting_after(PATIENCE),
            analysis: Lane::resting_after(PATIENCE),
            judge: Lane::resting_after(PATIENCE),
            review: Lane::default(),
            saves: Lane::default(),
            probes: Lane::default(),
            pictures: Lane::default(),
            searches: Lane::default(),
            counts: Lane::default(),
            changes: Lane::default(),
            batch: Lane::default(),
            kept_reviews: Lane::default(),
            fetches: Lane::default(),
            repertoire: Lane::default(),
            store: ReviewStore::new(folder.as_deref()),
            training: training::queue(folder.clone(), mailbox.clone()),
            speaker: Speaker::start(),
            clipboard: Clipboard::start(),
            dialog: None,
            folder,
            mailbox,
            results,
        }
    }

    pub fn start(&mut self, ticket: Ticket, job: Job) {
        let mailbox = self.mailbox.for_job(ticket);
        match job {
            Job::Sound(cue) => self.speaker.play(move || samples(cue, RATE)),
            Job::Play(PlayJob::Think(request)) => {
                self.opponent.run(mailbox, engines::think(request))
            }
            Job::Play(PlayJob::Suggest(it)) => self.hints.run(mailbox, engines::suggest(it)),
            Job::Play(PlayJob::Guard(engine, subject)) => self
                .guard
                .run(mailbox, engines::judge(engine, subject, PlayDone::Guarded)),
            Job::Analysis(job) => self.analysis.run(mailbox, engines::analyse(job)),
            Job::Probe(tables, position) => self.probes.run(mailbox, move |(), it| {
                it.answer(AnalysisDone::Probed, || Ok(tables.probe(&position)?))
            }),
            Job::Review(job) => self
                .review
                .run(mailbox, engines::review(job, self.folder.clone())),
            Job::Training(TrainJob::Judge(engine, subject)) => self
                .judge
                .run(mailbox, engines::judge(engine, subject, TrainDone::Judged)),
            Job::Training(TrainJob::Defend(tables, subject)) => {
                self.judge.run(mailbox, move |_, it| {
                    it.answer(TrainDone::Defended, || {
                        Ok(defend(&subject, &tables, it.stop()))
                    })
                })
            }
            Job::Training(job) => self.training.send(job),
            Job::Library(job) => self.start_for_library(job, mailbox),
            Job::Insights(job) => {
                let (folder, store) = (self.folder.clone(), self.store.clone());
                thread::spawn(move || insights::perform(job, folder.as_deref(), &store, &mailbox));
            }
            Job::Online(job) => {
                let folder = self.folder.clone();
                self.fetches.run(mailbox, move |(), it| {
                    online::perform(job, folder.as_deref(), it)
                });
            }
            Job::Repertoire(job) => {
                let folder = self.folder.clone();
                self.repertoire.run(mailbox, move |(), it| {
                    repertoire::perform(&job, folder.as_deref(), it)
                });
            }
            Job::Files(job) => self.start_for_files(job, mailbox),
            Job::Settings(job) => drop(thread::spawn(move || engines::try_out(job, &mailbox))),
        }
    }

    fn start_for_library(&mut self, job: LibraryJob, mailbox: Mailbox) {
        let lane = match job {
            LibraryJob::Search(..) => Some(&mut self.searches),
            LibraryJob::Explore(..) => Some(&mut self.counts),
            LibraryJob::Change(_) => Some(&mut self.changes),
            LibraryJob::Review(_) => Some(&mut self.batch),
            LibraryJob::Keep(_) => Some(&mut self.kept_reviews),
            _ => None,
        };
        let (folder, store) = (self.folder.clone(), self.store.clone());
        let work =
            move |(): &mut (), it: &Mailbox| library::perform(job, folder.as_deref(), &store, it);
        match lane {
            Some(lane) => lane.run(mailbox, work),
            None => drop(thread::spawn(move || work(&mut (), &mailbox))),
        }
    }

    fn start_for_files(&mut self, job: FileJob, mailbox: Mailbox) {
        match job {
            FileJob::Copy(text) => self.clipboard.copy(text, move |result| {
                mailbox.answer(FileDone::Copied, || Ok(result?))
            }),
            FileJob::Paste => self
                .clipboard
                .paste(move |result| mailbox.answer(FileDone::Pasted, || Ok(result?))),
            FileJob::Fetch(link) => {
                let folder = self.folder.clone();
                thread::spawn(move || {
                    let client = online::client(folder.as_deref(), &mailbox);
                    mailbox.answer(FileDone::Fetched, || Ok(link.fetch(&client)?.into()))
                });
            }
            FileJob::Save(..) => self.saves.run(mailbox, |(), it| files::perform(job, it)),
            FileJob::Picture(_) => self.pictures.run(mailbox, |(), it| files::perform(job, it)),
            FileJob::Pick(..) if self.dialog.as_ref().is_some_and(|open| !open.is_finished()) => {}
            FileJob::Pick(..) => {
                self.dialog = Some(thread::spawn(move || files::perform(job, &mailbox)))
            }
            _ => drop(thread::spawn(move || files::perform(job, &mailbox))),
        }
    }
}

/// Runs `command` and then, here and now, the load or save that its answer depends on.
pub fn run_to_end(session: &mut Session, command: impl Into<Command>) -> Answer {
    let mut answer = session.run(command);
    let (mailbox, results) = Mailbox::new(|| {});
    let is_wanted = |job: &Job| matches!(job, Job::Files(FileJob::Load(..) | FileJob::Save(..)));
    for (ticket, job) in session.take_jobs(is_wanted) {
        if let Job::Files(job) = job {
            files::perform(job, &mailbox.for_job(ticket));
        }
    }
    for (ticket, done) in results.try_iter() {
        answer = session.finish(&ticket, done);
    }
    answer
}
