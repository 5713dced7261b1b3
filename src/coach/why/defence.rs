//! Tries the defences that a line leaves out, so that no claim rests on the defender's help.

use shakmaty::{Move, Position};

use super::future::Future;
use super::probe::{Probe, chances};
use super::settle::exchange_on;
use crate::coach::force::{MATE, forced_gain, worth_of};
use crate::engine::score::Score;
use crate::model::legality::landing;
use crate::model::material::gain_of;
use crate::model::position::after;

/// A defence, the attacker's answer, and one more defence.
const DEPTH: u8 = 3;
/// In centipawns.
const AS_BAD: i32 = 60;
/// In pawns, and in points of winning chances that keeping them may cost.
const GIFT: i32 = 2;
const GIFT_MARGIN: f64 = 4.0;

/// How much an attacker wins against any good defence.
pub struct Sure {
    pub gain: i32,
    /// Whether no defence at all loses less, and not just none that the engine thinks good.
    pub is_forced: bool,
}

/// At most what the first `plies` of `play` win.
pub fn sure_gain(play: &Future, plies: usize, probe: &Probe) -> Sure {
    let forced = |ply: usize| play.gain(ply) - forced_gain(play.position(ply), DEPTH);
    let (mut least, mut gain, at_once) = (play.gain(plies), -MATE, forced(1));
    for ply in (1..=plies).step_by(2) {
        gain = gain.max(least.min(if ply == 1 { at_once } else { forced(ply) }));
        if gain >= least {
            break;
        }
        // Material may be held for a few moves at a price that only the engine sees.
        for defence in probe.defences(play.position(ply)) {
            let is_mated = defence.score.mate_in().is_some_and(|moves| moves <= 0);
            let other = Future::settled(play.position(ply), &defence.moves);
            let is_in_the_line = other.get(0) == play.get(ply) && ply + 2 <= plies;
            if !is_mated && !is_in_the_line {
                least = least.min(play.gain(ply) - other.outcome().max(other.gain(other.len())));
            }
        }
    }
    let gain = gain.max(least);
    Sure {
        gain,
        is_forced: at_once >= gain,
    }
}

/// Whether the piece taken at `prize` has just stepped there, though it was safe where it stood
/// and the defender had another move that stops mate.
pub fn is_offered(play: &Future, prize: usize) -> bool {
    let Some(ply) = prize.checked_sub(1) else {
        return false;
    };
    let (position, offer) = (play.position(ply), play.moves()[ply]);
    let is_kept = |other: Move| {
        let was_safe = |from| exchange_on(&after(position, &[other]), from) == 0;
        other.from() != offer.from()
            && other.to() != offer.to()
            && offer.from().is_some_and(was_safe)
            && worth_of(position, other, DEPTH - 1) > -MATE / 4
    };
    offer.to() == play.moves()[prize].to()
        && !offer.is_capture()
        && position.legal_moves().into_iter().any(is_kept)
}

/// `play` without the gifts that an engine's line holds once it thinks all is lost: from the first
/// of them, the defender keeps what can be kept. `score` is the attacker's.
pub fn stubborn(play: Future, score: Score, probe: &Probe) -> Future {
    let repaired = |ply: usize| {
        let (position, m) = (play.position(ply), play.get(ply)?);
        let most = forced_gain(position, DEPTH);
        let is_offered = play.get(ply + 1)?.to() == landing(m);
        (is_offered && worth_of(position, m, DEPTH - 1) + GIFT <= most).then_some(())?;
        let moves = position.legal_moves().into_iter();
        let safe: Vec<Move> = moves
            .filter(|&it| worth_of(position, it, DEPTH - 1) + GIFT > most)
            .collect();
        let line = probe.best_of(position, safe)?;
        let is_as_good = chances(line.score) + GIFT_MARGIN >= 100.0 - chances(score);
        (is_as_good && line.score.mate_in().is_none()).then(|| {
            Future::settled(
                play.position(0),
                &[&play.moves()[..ply], &line.moves].concat(),
            )
        })
    };
    let repair = score.mate_in().is_none().then(|| {
        [1, 3, 5]
            .into_iter()
            .filter(|&it| it < play.len())
            .find_map(repaired)
    });
    repair.flatten().unwrap_or(play)
}

/// The capture that anyone would answer a move with, and the move that shows it to be wrong.
#[derive(Clone, Debug)]
pub struct Refuted(pub Future);

/// For a line whose first move seems to give something away, and whose defender does not take it.
/// `score` is the attacker's.
pub fn obvious_answer(play: &Future, score: Score, probe: &Probe) -> Option<Refuted> {
    let (first, faced) = (play.get(0)?, play.position(1));
    let square = landing(first);
    let takes = |m: &Move| m.to() == square;
    let is_tempting = exchange_on(faced, square) >= gain_of(first).max(1);
    if !is_tempting || play.get(1).is_none_or(|m| takes(&m)) {
        return None;
    }
    let captures = faced.capture_moves().into_iter().filter(takes);
    let capture = captures.max_by_key(|&m| -exchange_on(&after(faced, &[m]), square))?;
    let answer = probe.best(&after(faced, &[capture]))?;
    let fails = answer.score.centipawns() + AS_BAD >= score.centipawns().min(600);
    let moves: Vec<Move> = [capture].into_iter().chain(answer.moves).collect();
    (fails && moves.len() > 1).then(|| Refuted(Future::settled(faced, &moves)))
}
