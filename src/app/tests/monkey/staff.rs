//! Does the session's jobs one at a time and in any order, so that a seed always goes the same way.
//!
//! Files are real. Engines, dialogs and the clipboard are not.

use std::collections::VecDeque;
use std::time::Duration;

use fastrand::Rng;

use super::sandbox::{GAMES, Sandbox};
use super::{engines, lines};
use crate::app::disk;

use crate::app::workers::Workers;
use crate::coach::service::News;
use crate::controller::job::{DiskJob, Done, Job};
use crate::controller::library::{Change, LibraryDone, LibraryJob};
use crate::controller::training::{TrainingDone, TrainingJob};
use crate::storage::game_file::SaveError;

const PATIENCE: Duration = Duration::from_secs(30);
const FAULT: &str = "it went wrong";

pub struct Staff<'a> {
    sandbox: &'a Sandbox,
    luck: Rng,
    workers: Workers,
    jobs: Vec<Job>,
    /// The rest of what the coach has to say on each task.
    streams: Vec<VecDeque<Done>>,
    /// Answers that were given, and may be given again at any time.
    echoes: Vec<Done>,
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
    pub fn take_on(&mut self, jobs: Vec<Job>) {
        for job in jobs {
            self.jobs
                .retain(|earlier| !calls_off(&job, earlier) || self.luck.u8(..4) == 0);
            if !matches!(job, Job::Sound(_) | Job::StopThinking | Job::StopCoach(_)) {
                self.jobs.push(job);
            }
        }
    }

    pub fn has_work(&self) -> bool {
        !self.jobs.is_empty() || !self.streams.is_empty()
    }

    pub fn answer_one(&mut self) -> Vec<Done> {
        if self.luck.u8(..20) == 0 {
            return Vec::from_iter(self.luck.choice(&self.echoes).cloned());
        }
        let answers = if !self.streams.is_empty() && (self.jobs.is_empty() || self.luck.bool()) {
            let index = self.luck.usize(..self.streams.len());
            let count = self.luck.usize(1..30).min(self.streams[index].len());
            let answers = self.streams[index].drain(..count).collect();
            self.streams.retain(|stream| !stream.is_empty());
            answers
        } else {
            self.next_job()
                .map_or_else(Vec::new, |job| self.perform(job))
        };
        self.echoes
            .extend(answers.last().filter(|done| has_ticket(done)).cloned());
        self.echoes.drain(..self.echoes.len().saturating_sub(8));
        answers
    }

    /// The training files are promised their jobs in order.
    fn next_job(&mut self) -> Option<Job> {
        let is_training = |job: &Job| matches!(job, Job::Training(_));
        let mut index = self.luck.choice(0..self.jobs.len())?;
        if is_training(&self.jobs[index]) {
            index = self.jobs.iter().position(is_training)?;
        }
        Some(self.jobs.remove(index))
    }

    fn perform(&mut self, job: Job) -> Vec<Done> {
        if (self.luck.u8(..12) == 0 || !self.stays_in_sandbox(&job))
            && let Some(failure) = failure_of(&job)
        {
            return vec![failure];
        }
        let luck = &mut self.luck;
        vec![match job {
            Job::Think(request) | Job::Suggest(request) => {
                Done::Thought(request.ticket, engines::decide(&request, luck))
            }
            Job::Coach(ticket, _, task) => {
                let news = engines::coach(&task, luck).into_iter();
                self.streams
                    .push(news.map(|it| Done::Coached(ticket, it)).collect());
                return Vec::new();
            }
            Job::Examine(ticket, engine) => {
                let spec = engine.resolve(|path| path.to_owned());
                Done::Examined(ticket, Ok((spec, engines::description())))
            }
            Job::Pick { purpose, .. } if luck.bool() => disk::visit(purpose, self.sandbox.path()),
            Job::Pick { purpose, .. } => Done::Picked(purpose, self.sandbox.any_file(luck)),
            Job::Copy(_) => Done::Copied(Ok(())),
            Job::Paste => {
                let (fen, word) = (lines::pick(&lines::FENS, luck), lines::odd_word(luck));
                Done::Pasted(Ok(lines::pick(&[GAMES, &fen, &word], luck)))
            }
            Job::Disk(DiskJob::Picture { path, .. }) => Done::PictureSaved(Ok(path)),
            Job::Disk(job) => disk::perform(job),
            Job::Library(job) => return self.perform_for_library(*job),
            Job::Training(_) => self.wait_for(job),
            Job::Sound(_) | Job::StopThinking | Job::StopCoach(_) => return Vec::new(),
        }]
    }

    fn perform_for_library(&mut self, job: LibraryJob) -> Vec<Done> {
        match job {
            LibraryJob::StopReading(_) | LibraryJob::DropCache(_) | LibraryJob::Stop => Vec::new(),
            LibraryJob::Watch(files) => {
                let changed = files.into_iter().filter(|_| self.luck.u8(..4) == 0);
                changed
                    .map(|(path, _)| LibraryDone::FileChanged(path).into())
                    .collect()
            }
            LibraryJob::Review(_) => vec![
                LibraryDone::Reviewed(Vec::new()).into(),
                LibraryDone::BatchEnded(Ok("Reviewed.".to_owned())).into(),
            ],
            job => vec![self.wait_for(Job::Library(job.into()))],
        }
    }

    /// Reports of progress depend on the machine's speed, so they are left out.
    fn wait_for(&mut self, job: Job) -> Done {
        self.workers.start(job);
        loop {
            match self
                .workers
                .wait_for_result(PATIENCE)
                .expect("the worker answers")
            {
                Done::Library(LibraryDone::Progress(..)) => {}
                done => return done,
            }
        }
    }

    /// Any odd word can be taken for a file's name.
    fn stays_in_sandbox(&self, job: &Job) -> bool {
        self.sandbox.holds(match job {
            Job::Disk(DiskJob::Save(saving)) => &saving.path,
            Job::Disk(DiskJob::Visit { path, .. }) => path,
            Job::Library(job) => match &**job {
                LibraryJob::Read(_, path, _)
                | LibraryJob::Change(
                    Change::AddGame { into: path, .. }
                    | Change::Import { into: path, .. }
                    | Change::Export(.., path),
                ) => path,
                _ => return true,
            },
            _ => return true,
        })
    }
}

fn calls_off(job: &Job, earlier: &Job) -> bool {
    match (job, earlier) {
        (Job::StopThinking | Job::Think(_), Job::Think(_))
        | (Job::StopThinking | Job::Suggest(_), Job::Suggest(_)) => true,
        (Job::StopCoach(lane), Job::Coach(.., task)) => *lane == task.lane(),
        (Job::Coach(.., next), Job::Coach(.., task)) => next.lane() == task.lane(),
        (Job::Library(job), Job::Library(earlier)) => match (&**job, &**earlier) {
            (LibraryJob::StopReading(stopped), LibraryJob::Read(ticket, ..)) => stopped == ticket,
            (LibraryJob::Search(..), LibraryJob::Search(..))
            | (LibraryJob::Explore(..), LibraryJob::Explore(..))
            | (LibraryJob::Watch(_), LibraryJob::Watch(_)) => true,
            _ => false,
        },
        _ => false,
    }
}

/// Only a ticket can tell an old answer from a new one, and no worker repeats itself.
fn has_ticket(done: &Done) -> bool {
    matches!(
        done,
        Done::Loaded(..)
            | Done::Thought(..)
            | Done::Examined(..)
            | Done::Coached(..)
            | Done::Library(
                LibraryDone::Read(..) | LibraryDone::Found(..) | LibraryDone::Explored(..)
            )
    )
}

/// `None` for a job that has no way to fail.
fn failure_of(job: &Job) -> Option<Done> {
    let fault = FAULT.to_owned();
    Some(match job {
        Job::Think(request) | Job::Suggest(request) => Done::Thought(request.ticket, Err(fault)),
        Job::Coach(ticket, ..) => Done::Coached(*ticket, News::Failed(fault)),
        Job::Examine(ticket, _) => Done::Examined(*ticket, Err(fault)),
        Job::Copy(_) => Done::Copied(Err(fault)),
        Job::Paste => Done::Pasted(Err(fault)),
        Job::Disk(DiskJob::Load { ticket, .. }) => Done::Loaded(*ticket, Err(fault)),
        Job::Disk(DiskJob::Save(saving)) => {
            Done::Saved(Err(SaveError::Unwritable(saving.path.clone(), fault)))
        }
        Job::Disk(DiskJob::Picture { .. }) => Done::PictureSaved(Err(fault)),
        Job::Disk(DiskJob::Visit { purpose, .. }) => Done::Folder(*purpose, Err(fault)),

        Job::Training(TrainingJob::Import(_)) => Done::Training(TrainingDone::Imported(Err(fault))),
        Job::Library(job) => match &**job {
            LibraryJob::Read(ticket, ..) => LibraryDone::Read(*ticket, Err(fault)).into(),
            LibraryJob::Load(ticket, ..) => Done::Loaded(*ticket, Err(fault)),
            LibraryJob::Change(..) => LibraryDone::Changed(Err(fault)).into(),
            LibraryJob::Review(_) => LibraryDone::BatchEnded(Err(fault)).into(),
            _ => return None,
        },
        _ => return None,
    })
}
