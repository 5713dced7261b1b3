//! Does the session's jobs one at a time and in any order, so that a seed always goes the same way.
//!
//! Files are real. Engines, sites, dialogs and the clipboard are not.

use std::collections::VecDeque;
use std::time::Duration;

use fastrand::Rng;

use super::sandbox::{GAMES, Sandbox};
use super::{engines, lines};
use crate::app::jobs::repertoire;
use crate::app::mailbox::Mailbox;
use crate::app::workers::Workers;
use crate::controller::analysis::messages::AnalysisDone;
use crate::controller::files::messages::{FileDone, FileJob, Picked};
use crate::controller::insights::messages::{InsightDone, InsightJob};
use crate::controller::job::{Done, Job};
use crate::controller::library::messages::ReviewNews;
use crate::controller::library::messages::{Change, LibraryDone, LibraryJob};
use crate::controller::online::messages::{OnlineDone, OnlineJob};
use crate::controller::play::messages::{PlayDone, PlayJob};
use crate::controller::repertoire::messages::{self, RepertoireDone};
use crate::controller::review::messages::ReviewDone;
use crate::controller::settings::messages::{SettingsDone, SettingsJob};
use crate::controller::shared::work::Ticket;
use crate::controller::tests::table::failure;
use crate::controller::training::messages::{TrainDone, TrainJob};
use crate::online::Headway;

const PATIENCE: Duration = Duration::from_secs(30);

pub struct Staff<'a> {
    sandbox: &'a Sandbox,
    luck: Rng,
    workers: Workers,
    jobs: Vec<(Ticket, Job)>,
    /// The rest of what each job has to say.
    streams: Vec<(Ticket, VecDeque<Done>)>,
    /// Answers that were given, and may come again once nobody waits for them.
    echoes: Vec<(Ticket, Done)>,
}

impl<'a> Staff<'a> {
    pub fn new(sandbox: &'a Sandbox, luck: Rng) -> Self {
        Self {
            sandbox,
            luck,
            workers: Workers::new(Some(sandbox.path().to_owned()), || {}),
            jobs: Vec::new(),
            streams: Vec::new(),
            echoes: Vec::new(),
        }
    }

    /// A job that is called off may have been about to answer, so some of those stay.
    pub fn take_on(&mut self, jobs: Vec<(Ticket, Job)>) {
        self.jobs
            .retain(|(ticket, _)| !ticket.is_stale() || self.luck.u8(..4) > 0);
        self.jobs.extend(
            jobs.into_iter()
                .filter(|(_, job)| !matches!(job, Job::Sound(_))),
        );
    }

    pub fn has_work(&self) -> bool {
        !self.jobs.is_empty() || !self.streams.is_empty()
    }

    pub fn answer_one(&mut self) -> Vec<(Ticket, Done)> {
        if self.luck.u8(..20) == 0 {
            let echo = self.luck.choice(&self.echoes).cloned();
            return Vec::from_iter(echo.filter(|(ticket, _)| ticket.is_stale()));
        }
        if (self.streams.is_empty() || self.luck.bool())
            && let Some((ticket, job)) = self.next_job()
        {
            let results = self.perform(job);
            self.streams.push((ticket, results.into()));
        }
        let Some(index) = self.luck.choice(0..self.streams.len()) else {
            return Vec::new();
        };
        let (ticket, stream) = &mut self.streams[index];
        let count = self.luck.usize(1..30).min(stream.len());
        let answers: Vec<_> = stream
            .drain(..count)
            .map(|it| (ticket.clone(), it))
            .collect();
        self.streams.retain(|(_, stream)| !stream.is_empty());
        self.echoes.extend(answers.last().cloned());
        self.echoes.drain(..self.echoes.len().saturating_sub(8));
        answers
    }

    /// The training files are promised their jobs in order.
    fn next_job(&mut self) -> Option<(Ticket, Job)> {
        let is_training = |(_, job): &(_, Job)| matches!(job, Job::Training(_));
        let mut index = self.luck.choice(0..self.jobs.len())?;
        if is_training(&self.jobs[index]) {
            index = self.jobs.iter().position(is_training)?;
        }
        Some(self.jobs.remove(index))
    }

    fn perform(&mut self, job: Job) -> Vec<Done> {
        // A real engine answers a repertoire's gaps, which is slow in a debug build.
        let failures = if let Job::Repertoire(_) = job { 9 } else { 1 };
        if (self.luck.u8(..12) < failures || !self.stays_in_sandbox(&job))
            && let Some(failure) = failure_of(&job)
        {
            return vec![failure];
        }
        let luck = &mut self.luck;
        vec![match job {
            Job::Play(PlayJob::Think(it)) => PlayDone::Thought(engines::decide(&it, luck)).into(),
            Job::Play(PlayJob::Suggest(it)) => {
                PlayDone::Suggested(engines::advise(&it, luck)).into()
            }
            Job::Play(PlayJob::Guard(_, it)) => PlayDone::Guarded(engines::judge(&it, luck)).into(),
            Job::Training(TrainJob::Judge(_, it)) => {
                TrainDone::Judged(engines::judge(&it, luck)).into()
            }
            Job::Training(TrainJob::Defend(_, it)) => {
                TrainDone::Defended(Ok(engines::defend(&it, luck))).into()
            }
            Job::Analysis(job) => return engines::analyse(&job, luck),
            Job::Review(job) => return engines::review(&job.subject, luck),
            Job::Settings(SettingsJob::Examine(engine)) => {
                let spec = engine.resolve(|path| path.to_owned());
                SettingsDone::Examined(Ok((spec, engines::description()))).into()
            }
            Job::Files(FileJob::Pick(purpose, _)) if luck.bool() => {
                self.wait_for(FileJob::Visit(purpose, self.sandbox.path().into()).into())
            }
            Job::Files(FileJob::Pick(purpose, _)) => {
                FileDone::Picked(Ok(Picked::File(purpose, self.sandbox.any_file(luck)))).into()
            }
            Job::Files(FileJob::Copy(_)) => FileDone::Copied(Ok(())).into(),
            Job::Files(FileJob::Paste) => {
                let (fen, word) = (lines::pick(&lines::FENS, luck), lines::odd_word(luck));
                FileDone::Pasted(Ok(lines::pick(&[GAMES, &fen, &word], luck))).into()
            }
            Job::Files(FileJob::Picture(it)) => FileDone::PictureSaved(Ok(it.path)).into(),
            Job::Library(LibraryJob::Watch(mut files)) if luck.u8(..4) == 0 => {
                LibraryDone::FileChanged(files.remove(0).0).into()
            }
            Job::Library(LibraryJob::Review(_)) => {
                let results = [
                    ReviewNews::Left(1),
                    ReviewNews::Reviewed(Vec::new()),
                    ReviewNews::Ended(Ok(())),
                ];
                return results.map(|it| LibraryDone::Reviews(it).into()).into();
            }
            Job::Online(OnlineJob::Fetch(_)) => {
                let headway = Headway {
                    stored: luck.usize(..2),
                    ..Headway::default()
                };
                return vec![
                    OnlineDone::Headway(headway).into(),
                    OnlineDone::Ended(Ok(())).into(),
                ];
            }
            Job::Repertoire(mut job) => {
                job.change.take_if(|it| {
                    matches!(
                        it.1,
                        messages::Change::Fetch(_) | messages::Change::FromOwnGames
                    )
                });
                let (mailbox, results) = Mailbox::new(|| {});
                repertoire::perform(&job, Some(self.sandbox.path()), &mailbox);
                return results.try_iter().map(|it| it.1).collect();
            }
            Job::Files(FileJob::Fetch(_)) => FileDone::Fetched(Ok(GAMES.as_bytes().into())).into(),
            Job::Sound(_)
            | Job::Library(
                LibraryJob::Watch(_)
                | LibraryJob::DropCache(_)
                | LibraryJob::Recall(_)
                | LibraryJob::Keep(_),
            ) => {
                return Vec::new();
            }
            job => self.wait_for(job),
        }]
    }

    /// Reports of progress depend on the machine's speed, so they are left out.
    fn wait_for(&mut self, job: Job) -> Done {
        self.workers.start(Ticket::default(), job);
        loop {
            match self
                .workers
                .results
                .recv_timeout(PATIENCE)
                .expect("the worker answers")
                .1
            {
                Done::Library(LibraryDone::Progress(..))
                | Done::Insights(InsightDone::Sketched(_)) => {}
                done => return done,
            }
        }
    }

    /// Any odd word can be taken for a file's name.
    fn stays_in_sandbox(&self, job: &Job) -> bool {
        self.sandbox.holds(match job {
            Job::Files(FileJob::Save(path, ..) | FileJob::Visit(_, path))
            | Job::Library(
                LibraryJob::Read(path, _)
                | LibraryJob::Change(
                    Change::AddGame(path, ..)
                    | Change::Import { into: path, .. }
                    | Change::Export(.., path),
                ),
            ) => path,
            _ => return true,
        })
    }
}

/// `None` for a job that has no answer, or is tried until it works.
fn failure_of(job: &Job) -> Option<Done> {
    let fault = failure("it went wrong");
    Some(match job {
        Job::Play(PlayJob::Think(_)) => PlayDone::Thought(Err(fault)).into(),
        Job::Play(PlayJob::Suggest(_)) => PlayDone::Suggested(Err(fault)).into(),
        Job::Play(PlayJob::Guard(..)) => PlayDone::Guarded(Err(fault)).into(),
        Job::Analysis(_) => AnalysisDone::Ended(Err(fault)).into(),
        Job::Review(_) => ReviewDone::Ended(Err(fault)).into(),
        Job::Settings(SettingsJob::Examine(_)) => SettingsDone::Examined(Err(fault)).into(),
        Job::Settings(SettingsJob::OpenTables(_)) => SettingsDone::Tables(Err(fault)).into(),
        Job::Settings(SettingsJob::ReadPieces(_)) => SettingsDone::Pieces(Err(fault)).into(),
        Job::Files(FileJob::Copy(_)) => FileDone::Copied(Err(fault)).into(),
        Job::Files(FileJob::Paste) => FileDone::Pasted(Err(fault)).into(),
        Job::Files(FileJob::Load(..) | FileJob::LoadListed(..)) => {
            FileDone::Loaded(Err(fault)).into()
        }
        Job::Files(FileJob::List(_)) => FileDone::Listed(Err(fault)).into(),
        Job::Files(FileJob::Save(..)) => FileDone::Saved(Err(fault)).into(),
        Job::Files(FileJob::Picture(_)) => FileDone::PictureSaved(Err(fault)).into(),
        Job::Files(FileJob::Pick(..) | FileJob::Visit(..)) => FileDone::Picked(Err(fault)).into(),
        Job::Training(TrainJob::Judge(..)) => TrainDone::Judged(Err(fault)).into(),
        Job::Probe(..) => AnalysisDone::Probed(Err(fault)).into(),
        Job::Training(TrainJob::Defend(..)) => TrainDone::Defended(Err(fault)).into(),
        Job::Training(TrainJob::ReadCourse(path)) => {
            TrainDone::Course(path.clone(), Err(fault)).into()
        }
        Job::Training(TrainJob::Load) => TrainDone::Loaded(Err(fault)).into(),
        Job::Training(TrainJob::Import(_)) => TrainDone::Imported(Err(fault)).into(),
        Job::Library(LibraryJob::Read(path, _)) => {
            LibraryDone::Read(path.clone(), Err(fault)).into()
        }
        Job::Library(LibraryJob::Search(..)) => LibraryDone::Found(Err(fault)).into(),
        Job::Library(LibraryJob::Explore(..)) => LibraryDone::Explored(Err(fault)).into(),
        Job::Library(LibraryJob::Change(_)) => LibraryDone::Changed(Err(fault)).into(),
        Job::Library(LibraryJob::Review(_)) => {
            LibraryDone::Reviews(ReviewNews::Ended(Err(fault))).into()
        }
        Job::Library(LibraryJob::Digests) => {
            LibraryDone::Reviews(ReviewNews::Digests(Err(fault))).into()
        }
        Job::Files(FileJob::Fetch(_)) => FileDone::Fetched(Err(fault)).into(),
        Job::Online(OnlineJob::Fetch(_)) => OnlineDone::Ended(Err(fault)).into(),
        Job::Repertoire(_) => RepertoireDone::Surveyed(Err(fault)).into(),
        Job::Online(OnlineJob::Adopt(..)) => OnlineDone::Adopted(Err(fault)).into(),
        Job::Online(OnlineJob::Token(_)) => OnlineDone::TokenKept(Err(fault)).into(),
        Job::Insights(InsightJob::Gather(_)) => InsightDone::Gathered(Err(fault)).into(),
        Job::Insights(InsightJob::Count(..)) => InsightDone::Counted(Err(fault)).into(),
        Job::Insights(InsightJob::Fetch(..)) => InsightDone::Fetched(Err(fault)).into(),
        Job::Sound(_)
        | Job::Training(TrainJob::Record(_))
        | Job::Library(
            LibraryJob::Watch(_)
            | LibraryJob::DropCache(_)
            | LibraryJob::Recall(_)
            | LibraryJob::Keep(_),
        ) => return None,
    })
}
