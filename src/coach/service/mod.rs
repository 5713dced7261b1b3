//! Analyses, reviews and judges on threads of its own, so that the window never waits.

mod analysis;
mod desk;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use self::desk::{Desk, Job, OnNews};
use super::review::{Finding, Subject, Verdict};
use crate::engine::analyst::Choice;
use crate::engine::search::Report;
use crate::engine::worker::Worker;

/// How long a lane with nothing to do keeps its engine.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone, Debug)]
pub enum Task {
    /// The best `lines` in the position at the end of `subject`.
    Analyse {
        subject: Subject,
        lines: usize,
    },
    Review(Subject),
    /// The verdict on the last move.
    Judge(Subject),
}

/// Each kind of task has its own, so none waits for another kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Analysis,
    Review,
    Judge,
}

#[derive(Clone, Debug)]
pub enum News {
    /// Scores are from the mover's side. A position with no move has no line.
    Analysis {
        report: Report,
        is_final: bool,
    },
    Finding(Finding),
    /// The last finding has come.
    Reviewed,
    Judged(Box<Verdict>),
    Failed(String),
}

/// Dropping it ends the searches, and any engine's process.
pub struct Service {
    lanes: [Worker<Desk>; 3],
}

impl Task {
    pub fn lane(&self) -> Lane {
        match self {
            Self::Analyse { .. } => Lane::Analysis,
            Self::Review(_) => Lane::Review,
            Self::Judge(_) => Lane::Judge,
        }
    }
}

impl Service {
    /// `on_news` is called on other threads. It may be under way just as its task is cancelled,
    /// so it is the ticket that says whether the news is still wanted.
    pub fn new(on_news: impl Fn(u64, News) + Send + Sync + 'static) -> Self {
        Self::with_patience(PATIENCE, Arc::new(on_news))
    }

    fn with_patience(patience: Duration, on_news: OnNews) -> Self {
        let lane = |name| Worker::new(name, Desk::new(patience, Arc::clone(&on_news)));
        Self {
            lanes: ["analysis", "review", "judge"].map(lane),
        }
    }

    /// Cancels the task before it in the same lane.
    pub fn start(&mut self, ticket: u64, engine: Choice, task: Task) {
        self.lanes[task.lane() as usize].start(Job {
            ticket,
            engine,
            task,
        });
    }

    /// The lane's task sends no more news.
    pub fn cancel(&mut self, lane: Lane) {
        self.lanes[lane as usize].cancel();
    }
}

impl Drop for Service {
    /// The lanes wind down side by side, not each while the one before is waited for.
    fn drop(&mut self) {
        self.lanes.iter().for_each(Worker::cancel);
    }
}
