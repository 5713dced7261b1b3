//! Errors that anyone can see, and that count whatever the score: winning chances hardly move once
//! a game is lopsided, which beginners' games mostly are.

use shakmaty::{Chess, Move, Position};

use super::Class;
use crate::coach::force::{best_capture, forced_gain, mate_in_one, worth_of};
use crate::coach::why::{Probe, outcome_of};
use crate::engine::score::Score;
use crate::engine::search::Line;
use crate::model::material::{gain_of, worth};
use crate::model::position::after;

/// In pawns: a piece for a pawn, or a rook for a piece.
const LEAST_GIFT: i32 = 2;
/// A queen for a rook.
const DEAREST_TRADE: i32 = 4;
/// In centipawns: how much the engine has to miss a gift, and a lead that is likely to win.
const LEAST_FALL: i32 = 100;
const LIKELY_WIN: i32 = 200;
/// A lead that needs no more than care.
const SURE_WIN: i32 = 400;
/// A deficit at which the length of the mate is all that is left to play for.
const DOOMED: i32 = 2000;
/// A mate within so many moves leaves nothing to save, and justifies any sacrifice.
const AT_HAND: i32 = 3;

/// What the board alone shows of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lapse {
    MissesMate,
    AllowsMate,
    /// So many pawns' worth can be captured, which another move avoids. If `simplifies`, the
    /// exchange leaves the opponent with one small piece at most.
    GivesAway {
        worth: i32,
        simplifies: bool,
    },
}

impl Lapse {
    pub fn of(before: &Chess, played: Move) -> Option<Self> {
        let next = after(before, &[played]);
        if next.is_checkmate() {
            return None;
        } else if mate_in_one(before).is_some() {
            return Some(Self::MissesMate);
        } else if mate_in_one(&next).is_some() {
            return Some(Self::AllowsMate);
        }
        let (capture, lost) = best_capture(&next)?;
        let worth = lost - gain_of(played);
        let is_avoidable = || forced_gain(before, 3) - worth_of(before, played, 2) >= LEAST_GIFT;
        (worth >= LEAST_GIFT && is_avoidable()).then(|| Self::GivesAway {
            worth,
            simplifies: simplifies(before, played, capture),
        })
    }

    /// `best` is the engine's line in `before`, and `reply` its line after the move.
    pub fn class(self, before: &Chess, played: Move, best: &Line, reply: &Line) -> Class {
        let score = reply.score.for_last_mover();
        let [was, is] = [best.score, score].map(Score::centipawns);
        let is_error = match self {
            Self::MissesMate => true,
            Self::AllowsMate => best.score.mate_in() != Some(-1),
            Self::GivesAway {
                simplifies: true,
                worth: ..=DEAREST_TRADE,
            } if is >= SURE_WIN => false,
            Self::GivesAway { worth, .. } => {
                let is_missed = match (best.score.mate_in(), score.mate_in()) {
                    (Some(had @ 1..), Some(has @ 1..)) => has > (had + 1).max(AT_HAND + 1),
                    (Some(had @ ..=0), Some(..=0)) => -had > AT_HAND,
                    _ if was - is >= LEAST_FALL => true,
                    // Stockfish's scores of a decided game hardly follow the material.
                    _ if was.max(is) <= -SURE_WIN => true,
                    _ => {
                        let lost =
                            outcome_of(&after(before, &[played]), &reply.moves) - gain_of(played);
                        was >= SURE_WIN && score.mate_in().is_none() && lost >= LEAST_GIFT
                    }
                };
                // The best move may give something too, for an attack or because it has to.
                let is_forced = || {
                    outcome_of(before, &best.moves) + worth < LEAST_GIFT
                        && (was - is < SURE_WIN || was <= -DOOMED)
                };
                is_missed && !is_forced()
            }
        };
        let result = |lead: i32| lead.signum() * i32::from(lead.abs() >= LIKELY_WIN);
        match is_error {
            true if result(was) != result(is) => Class::Blunder,
            true => Class::Mistake,
            false => Class::Good,
        }
    }
}

/// In a lost position Stockfish may choose to hang its queen, since all moves look alike to it. The
/// built-in engine's line then stands in, with the same score.
pub fn without_despair(position: &Chess, line: Line, nodes: u64) -> Line {
    let is_lost = line.score.centipawns() <= -SURE_WIN && line.score.mate_in().is_none();
    let lapse = line
        .moves
        .first()
        .filter(|_| is_lost)
        .and_then(|&m| Lapse::of(position, m));
    match lapse.and_then(|_| Probe::new(nodes).best(position)) {
        Some(Line { moves, .. }) => Line { moves, ..line },
        None => line,
    }
}

fn simplifies(before: &Chess, played: Move, capture: Move) -> bool {
    let mut end = after(before, &[played, capture]);
    let recapture = end
        .capture_moves()
        .into_iter()
        .find(|m| m.to() == capture.to());
    recapture.into_iter().for_each(|m| end.play_unchecked(m));
    let them = !before.turn();
    let pieces = |position: &Chess| {
        let officers = position
            .board()
            .iter()
            .filter(|it| it.1.color == them && worth(it.1.role) > 1);
        officers.map(|it| worth(it.1.role)).sum::<i32>()
    };
    let is_bare = end.board().by_color(them).count() == 1 && before.them().count() > 1;
    is_bare || pieces(&end) < pieces(before) && pieces(&end) <= 3
}
