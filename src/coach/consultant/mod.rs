//! Analyses positions and judges moves, with an engine that it keeps between questions.

mod analysis;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

pub use self::analysis::Effort;
use super::review::{self, Subject, Verdict, judge_last_move};
use super::why::Advice;
use crate::engine::analyst::{Analyst, Choice};
use crate::engine::search::Report;
use crate::engine::uci::client::EngineError;

/// Dropping it ends any engine's process.
#[derive(Default)]
pub struct Consultant(Option<Analyst>);

impl Consultant {
    /// The best `lines` in the position at the end of `subject`. `tell` hears how far it has come.
    pub fn analyse(
        &mut self,
        engine: &Choice,
        subject: &Subject,
        (lines, effort): (usize, Effort),
        stop: &AtomicBool,
        tell: &(dyn Fn(Report) + Sync),
    ) -> Result<Report, EngineError> {
        self.ask(engine, Analyst::start_large, stop, |analyst| {
            analysis::run(analyst, subject, (lines, effort), stop, tell)
        })
    }

    /// The verdict on the last move, if there is one.
    pub fn judge(
        &mut self,
        engine: &Choice,
        subject: &Subject,
        stop: &AtomicBool,
    ) -> Result<Option<Verdict>, EngineError> {
        self.ask(engine, start_small, stop, |analyst| {
            judge_last_move(subject, analyst, stop)
        })
    }

    /// The move to play at the end of `subject`, and why.
    pub fn advise(
        &mut self,
        engine: &Choice,
        subject: &Subject,
        stop: &AtomicBool,
    ) -> Result<Option<Advice>, EngineError> {
        self.ask(engine, start_small, stop, |analyst| {
            review::advise(subject, analyst, stop)
        })
    }

    /// The engine is put back only after a success, so the question after a failure starts afresh.
    fn ask<T>(
        &mut self,
        engine: &Choice,
        start: fn(&Choice, &AtomicBool) -> Result<Analyst, EngineError>,
        stop: &AtomicBool,
        question: impl FnOnce(&mut Analyst) -> Result<T, EngineError>,
    ) -> Result<T, EngineError> {
        let kept = self.0.take().filter(|it| it.choice() == engine);
        let mut analyst = kept.map_or_else(|| start(engine, stop), Ok)?;
        let answer = question(&mut analyst)?;
        self.0 = Some(analyst);
        Ok(answer)
    }
}

fn start_small(engine: &Choice, stop: &AtomicBool) -> Result<Analyst, EngineError> {
    Analyst::start(engine, review::HASH_MB, stop)
}
