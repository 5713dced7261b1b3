//! Analyses positions and judges moves, with an engine that it keeps between questions.

mod analysis;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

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
        lines: usize,
        stop: &AtomicBool,
        tell: &(dyn Fn(Report) + Sync),
    ) -> Result<Report, EngineError> {
        self.ask(engine, analysis::HASH_MB, stop, |analyst| {
            analysis::run(analyst, subject, lines, stop, tell)
        })
    }

    /// The verdict on the last move, if there is one.
    pub fn judge(
        &mut self,
        engine: &Choice,
        subject: &Subject,
        stop: &AtomicBool,
    ) -> Result<Option<Verdict>, EngineError> {
        self.ask(engine, review::HASH_MB, stop, |analyst| {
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
        self.ask(engine, review::HASH_MB, stop, |analyst| {
            review::advise(subject, analyst, stop)
        })
    }

    /// The engine is put back only after a success, so the question after a failure starts afresh.
    fn ask<T>(
        &mut self,
        engine: &Choice,
        hash_mb: usize,
        stop: &AtomicBool,
        question: impl FnOnce(&mut Analyst) -> Result<T, EngineError>,
    ) -> Result<T, EngineError> {
        let kept = self.0.take().filter(|it| it.choice() == engine);
        let mut analyst = kept.map_or_else(|| Analyst::start(engine, hash_mb, stop), Ok)?;
        let answer = question(&mut analyst)?;
        self.0 = Some(analyst);
        Ok(answer)
    }
}
