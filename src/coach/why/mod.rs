//! Says why a move was bad or good, in words that a search bears out.
//!
//! `find` suggests tactics, which `confirm` and `defence` test. `aim` and `flaw` find what lasts,
//! and `cause` what the move left undone. `diagnosis` picks what matters, and only `wording` has
//! words. `docs/explanations.md` describes the method.

mod aim;
mod arrows;
mod cause;
mod comparison;
mod confirm;
mod defence;
mod diagnosis;
mod find;
mod finding;
mod flaw;
mod future;
mod gambit;
mod haul;
mod ledger;
mod point;
mod praise;
mod probe;
mod purpose;
mod reason;
mod remedy;
mod settle;
mod sight;
mod terrain;
#[cfg(test)]
mod tests;
pub mod wording;

use shakmaty::{Chess, Move};

use self::comparison::Comparison;
use self::confirm::Stakes;
use self::diagnosis::diagnose;
use self::future::Future;
use self::praise::Merit;
pub use self::probe::Probe;
use self::purpose::Purpose;
use self::reason::Reason;
use super::motif::Motif;
use crate::engine::score::Score;
use crate::engine::search::Line;
use crate::model::notes::{Drawing, Ink};
use crate::model::position::{after, along};

/// A move, with what the engine found. Both scores are from the side that made it.
#[derive(Clone, Debug)]
pub struct Case {
    pub start: Chess,
    /// The game from `start` up to the move, without it.
    pub history: Vec<Move>,
    pub played: Move,
    /// The play after the move, which starts with the opponent's reply.
    pub line: Line,
    /// The engine's choice of play in its place.
    pub best_line: Line,
    /// For each further search that a claim needs.
    pub nodes: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    pub motif: Option<Motif>,
    /// Whether the motif is one that the mover missed, and not one that the move allowed.
    pub is_missed: bool,
    pub text: String,
    /// What the better move does, as a sentence of its own. `text` says it too, so it is not stored.
    pub best_text: String,
    /// For the position after the move.
    pub arrows: Vec<Drawing>,
    /// The play after the move, as far as `text` rests on it.
    pub line: Vec<Move>,
    /// The play in its place, as far as `text` rests on it.
    pub best_line: Vec<Move>,
    /// Known only where one of Maia's networks is present.
    pub ease: Option<Ease>,
}

/// So many in a hundred players of this rating choose the better move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ease {
    pub rating: u16,
    pub percent: u8,
}

/// A good move, with two ways to tell it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub best: Move,
    /// What to look for, with no square or move in it.
    pub idea: String,
    /// The move, and what it does.
    pub reason: String,
}

impl Explanation {
    /// What is wrong with the move, for someone who is still looking for a better one.
    pub fn without_answer(&self) -> &str {
        match self.text.split_once(wording::BETTER) {
            _ if self.is_missed => wording::passed_over(self.motif),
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
    let both = Comparison::of(case);
    let diagnosis = diagnose(&both);
    let (line, best_line) = diagnosis.evidence(&both);
    let gambit = gambit::offered(&both.past, both.after());
    let best_text = diagnosis
        .purpose
        .as_ref()
        .map(|it| wording::advice(&both.best, Some(it)));
    Explanation {
        motif: diagnosis.motif(),
        is_missed: diagnosis.is_missed(),
        text: wording::explanation(&both, &diagnosis, gambit),
        best_text: best_text.unwrap_or_default(),
        arrows: arrows::draw(&both, &diagnosis),
        ease: None,
        line,
        best_line,
    }
}

/// The word that a move which is no error has earned, if any. `follows_error` says that the move
/// before it was a mistake or a blunder. A move from the book earns only the name of a gambit.
pub fn praise(case: &Case, follows_error: bool, is_book: bool) -> Option<String> {
    let (past, played, score) = (
        along(&case.start, &case.history),
        case.played,
        case.line.score,
    );
    let (before, previous) = (past.last()?, case.history.last().copied());
    if is_book && let Some(name) = gambit::offered(&past, &after(before, &[played])) {
        return Some(wording::gambit(name));
    } else if is_book {
        return None;
    }
    let is_best = case.best_line.moves.first() == Some(&played);
    let moves: Vec<Move> = [played].iter().chain(&case.line.moves).copied().collect();
    let (play, probe) = (Future::settled(before, &moves), Probe::new(case.nodes));
    let purpose = || Purpose::of(&play, score, previous, &probe);
    let merit = match () {
        () if is_best && praise::is_sacrifice(&play, score) => Merit::Sacrifice,
        () if follows_error && praise::is_punishment(purpose().as_ref()) => Merit::Punishment,
        () if is_best && praise::is_only_move(before, played, score, case.nodes / 2) => {
            Merit::OnlyMove
        }
        () => return None,
    };
    Some(wording::praise(merit, &play, purpose().as_ref()))
}

/// What the first move of `line` is for. `previous` is the move before it. With no `nodes` nothing
/// is searched, which suits a line that is known to be right.
pub fn advise(position: &Chess, previous: Option<Move>, line: &Line, nodes: u64) -> Option<Advice> {
    let play = Future::settled(position, &line.moves);
    let purpose = Purpose::of(&play, line.score, previous, &Probe::new(nodes));
    Some(Advice {
        best: play.get(0)?,
        idea: wording::idea(position, purpose.as_ref()),
        reason: wording::advice(&play, purpose.as_ref()),
    })
}

/// The same for the known answer to an exercise.
pub fn advise_on(position: &Chess, previous: Option<Move>, answer: &[Move]) -> Option<Advice> {
    let mate = find::ending::mate(&Future::settled(position, answer));
    let score = mate.map_or(Score::default(), |it| Score::from_mate_in(it.moves as i32));
    advise(
        position,
        previous,
        &Line {
            score,
            moves: answer.to_vec(),
        },
        0,
    )
}

/// What the side to move threatens with `line`, if that mates, promotes or wins material.
pub fn describe_threat(position: &Chess, line: &Line) -> Option<String> {
    let play = Future::settled(position, &line.moves);
    let reason = Reason::shown_by(
        &play,
        line.score.mate_in(),
        Stakes::default(),
        &Probe::new(0),
    )?;
    wording::threat(&play, &reason)
}

/// What `moves` have won or lost in pawns for the side to move, once the captures are over.
pub fn outcome_of(position: &Chess, moves: &[Move]) -> i32 {
    Future::settled(position, moves).outcome()
}
