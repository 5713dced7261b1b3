//! Judges each move of a game. `docs/reviewing-method.md` describes the method.

mod accuracy;
mod digest;
mod ease;
mod pace;
mod plain;
mod plan;
mod run;
mod stored;
mod story;
mod subject;
#[cfg(test)]
mod tests;
mod turning;
mod verdict;

use shakmaty::Color;

pub use self::digest::{Digest, Digests, Judged};
pub use self::pace::Pace;
pub use self::run::{
    HASH_MB, advise, judge_last_move, most_threads, quick_name, review_game, review_quickly,
};
pub use self::story::{Lesson, Standing, Story, Turn};
pub use self::subject::{Subject, SubjectKey};
pub use self::verdict::{Class, Verdict};
use super::evaluation::Evaluation;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub subject: Subject,
    pub engine: String,
    /// The evaluation of the start.
    pub opening: Option<Evaluation>,
    /// One for each move. `None` is not known yet, or a null move.
    pub verdicts: Vec<Option<Verdict>>,
}

/// A piece of progress. A later finding on the same thing replaces the earlier, but a move that
/// was called an error stays one.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    Opening(Evaluation),
    Verdict { index: usize, verdict: Box<Verdict> },
}

impl Review {
    pub fn new(subject: Subject, engine: &str) -> Self {
        Self {
            verdicts: vec![None; subject.moves.len()],
            subject,
            engine: engine.to_owned(),
            opening: None,
        }
    }

    pub fn take(&mut self, finding: Finding) {
        match finding {
            Finding::Opening(evaluation) => self.opening = Some(evaluation),
            Finding::Verdict { index, verdict } => {
                if let Some(slot) = self.verdicts.get_mut(index) {
                    *slot = Some(*verdict);
                }
            }
        }
    }

    pub fn is_complete(&self) -> bool {
        self.opening.is_some() && self.known().count() == self.moves_to_judge()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let known = self.verdicts.iter().flatten().count() + usize::from(self.opening.is_some());
        known as f32 / (self.moves_to_judge() + 1) as f32
    }

    /// The evaluation after `ply` moves.
    pub fn evaluation(&self, ply: usize) -> Option<Evaluation> {
        match ply.checked_sub(1) {
            Some(index) => Some(self.verdicts.get(index)?.as_ref()?.evaluation),
            None => self.opening,
        }
    }

    /// Who made the move at `index`.
    pub fn mover(&self, index: usize) -> Color {
        self.subject.mover(index)
    }

    fn moves_to_judge(&self) -> usize {
        self.subject.moves.iter().flatten().count()
    }

    /// The verdicts that are known, each with its index.
    pub fn known(&self) -> impl Iterator<Item = (usize, &Verdict)> {
        let all = self.verdicts.iter().enumerate();
        all.filter_map(|(index, verdict)| Some((index, verdict.as_ref()?)))
    }
}
