//! One lane's work, and the engine that it keeps between tasks.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::{News, Task, analysis};
use crate::coach::review::{self, judge_last_move, most_threads, review_game};
use crate::engine::analyst::{Analyst, Choice};
use crate::engine::uci::client::EngineError;
use crate::engine::worker::Work;

pub type OnNews = Arc<dyn Fn(u64, News) + Send + Sync>;

pub struct Job {
    pub ticket: u64,
    pub engine: Choice,
    pub task: Task,
}

pub struct Desk {
    patience: Duration,
    on_news: OnNews,
    analyst: Option<Analyst>,
}

impl Work for Desk {
    type Job = Job;

    fn run(&mut self, job: Job, stop: &AtomicBool) {
        // A fault of ours must not leave the window waiting for ever.
        let failure = match panic::catch_unwind(AssertUnwindSafe(|| self.carry_out(&job, stop))) {
            Ok(Ok(())) => return,
            Ok(Err(error)) => error.to_string(),
            Err(_) => "the analysis failed".to_owned(),
        };
        if !stop.load(Ordering::Relaxed) {
            (self.on_news)(job.ticket, News::Failed(failure));
        }
    }

    fn patience(&self) -> Duration {
        self.patience
    }

    fn rest(&mut self) {
        self.analyst = None;
    }
}

impl Desk {
    pub fn new(patience: Duration, on_news: OnNews) -> Self {
        Self {
            patience,
            on_news,
            analyst: None,
        }
    }

    /// The engine is put back only after a success, so the task after a failure starts afresh.
    fn carry_out(&mut self, job: &Job, stop: &AtomicBool) -> Result<(), EngineError> {
        let kept = self.analyst.take().filter(|it| *it.choice() == job.engine);
        let analyst = |hash_mb| kept.map_or_else(|| Analyst::start(&job.engine, hash_mb, stop), Ok);
        let on_news = &self.on_news;
        let tell = |news| {
            if !stop.load(Ordering::Relaxed) {
                on_news(job.ticket, news);
            }
        };
        match &job.task {
            Task::Analyse { subject, lines } => {
                let mut analyst = analyst(analysis::HASH_MB)?;
                let tell = |report, is_final| {
                    on_news(job.ticket, News::Analysis { report, is_final });
                };
                analysis::run(&mut analyst, subject, *lines, stop, &tell)?;
                self.analyst = Some(analyst);
            }
            Task::Review(subject) => {
                let threads = most_threads();
                let on_finding = &mut |finding| tell(News::Finding(finding));
                review_game(subject, &job.engine, threads, stop, on_finding)?;
                tell(News::Reviewed);
            }
            Task::Judge(subject) => {
                let mut analyst = analyst(review::HASH_MB)?;
                tell(match judge_last_move(subject, &mut analyst, stop)? {
                    Some(verdict) => News::Judged(Box::new(verdict)),
                    None => News::Failed("there is no move to judge".to_owned()),
                });
                self.analyst = Some(analyst);
            }
        }
        Ok(())
    }
}
