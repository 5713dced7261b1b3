//! Says why a move was bad, in words that the engine's lines bear out.
//!
//! `find` suggests tactics, `confirm` plays them out, `diagnosis` picks the one that matters and
//! `wording` says it. `docs/explanations.md` describes the method.

mod arrows;
mod confirm;
mod diagnosis;
mod find;
mod finding;
mod future;
mod haul;
mod reason;
mod settle;
mod sign;
mod story;
#[cfg(test)]
mod tests;
mod wording;

use shakmaty::{Chess, Move};

use self::confirm::Stakes;
use self::diagnosis::diagnose;
use self::future::Future;
use self::reason::Reason;
use self::story::Story;
use super::motif::Motif;
use crate::engine::search::Line;
use crate::model::notes::{Drawing, Ink};

/// A bad move, with what the engine found. Both scores are from the side that made it.
#[derive(Clone, Copy, Debug)]
pub struct Case<'a> {
    pub start: &'a Chess,
    /// The game from `start` up to the move, without it.
    pub history: &'a [Move],
    pub played: Move,
    /// The play after the move, which starts with the opponent's reply.
    pub line: &'a Line,
    /// The play in its place.
    pub best_line: &'a Line,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    pub motif: Option<Motif>,
    /// Whether the motif is one that the mover missed, and not one that the move allowed.
    pub is_missed: bool,
    pub text: String,
    /// For the position after the move.
    pub arrows: Vec<Drawing>,
    /// The play after the move, as far as `text` rests on it.
    pub line: Vec<Move>,
    /// The play in its place, as far as `text` rests on it.
    pub best_line: Vec<Move>,
}

impl Explanation {
    /// What is wrong with the move, for someone who is still looking for a better one.
    pub fn without_answer(&self) -> &str {
        match self.text.split_once(wording::BETTER) {
            _ if self.is_missed => "There is something much stronger here.",
            Some((harm, _)) => harm.trim_end(),
            None => &self.text,
        }
    }

    /// The arrows that go with that.
    pub fn warning_arrows(&self) -> Vec<Drawing> {
        let is_warning = |arrow: &&Drawing| arrow.ink == Ink::Red && !self.is_missed;
        self.arrows.iter().filter(is_warning).copied().collect()
    }
}

/// Why the move of `case` is an inaccuracy, a mistake or a blunder.
pub fn explain(case: &Case) -> Explanation {
    let story = Story::of(case);
    let diagnosis = diagnose(&story);
    let (line, best_line) = diagnosis.evidence(&story);
    Explanation {
        motif: diagnosis.reason.as_ref().and_then(Reason::motif),
        is_missed: diagnosis.is_missed,
        text: wording::explanation(&story, &diagnosis),
        arrows: arrows::draw(&story, &diagnosis),
        line,
        best_line,
    }
}

/// What the side to move threatens with `line`, if that mates, promotes or wins material.
pub fn describe_threat(position: &Chess, line: &Line) -> Option<String> {
    let play = Future::settled(position, &line.moves);
    let reason = Reason::shown_by(&play, line.score.mate_in(), Stakes::default())?;
    wording::threat(&play, &reason)
}
