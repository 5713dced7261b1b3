//! What makes a good move worth a word.

use shakmaty::{Chess, Move, Position};

use super::future::Future;
use super::probe::{Probe, chances};
use super::purpose::Purpose;
use crate::coach::force::{forced_gain, worth_of};
use crate::engine::score::Score;
use crate::model::material::gain_of;

/// In points of winning chances: what every other move has to lose, and what this one has to keep.
const GULF: f64 = 15.0;
const STILL_A_GAME: f64 = 35.0;
/// A first look that finds an only move is checked with so many times its nodes.
const SECOND_LOOK: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    Sacrifice,
    Punishment,
    OnlyMove,
}

/// The move gives up a piece or more, which it did not have to, and the game is no worse for it.
pub fn is_sacrifice(play: &Future, score: Score) -> bool {
    let (before, Some(m)) = (play.position(0), play.get(0)) else {
        return false;
    };
    let is_offered = super::settle::exchange_on(play.position(1), m.to()) - gain_of(m) >= 2;
    // What comes back within a move or two was a trade, or a simple tactic.
    let is_real = || worth_of(before, m, 2) <= -2 || score.mate_in().is_some();
    is_offered
        && !m.is_promotion()
        && chances(score) >= 50.0
        && is_real()
        && forced_gain(before, 3) >= 0
}

pub fn is_punishment(purpose: Option<&Purpose>) -> bool {
    matches!(purpose, Some(Purpose::Blow(_)))
}

/// Taking what hangs and getting out of check are no feats, however necessary.
pub fn is_only_move(before: &Chess, m: Move, score: Score, nodes: u64) -> bool {
    let others: Vec<Move> = before
        .legal_moves()
        .into_iter()
        .filter(|&it| it != m)
        .collect();
    let is_obvious = others.len() < 3
        || before.is_check()
        || m.is_promotion()
        || m.is_capture() && worth_of(before, m, 0) >= 0;
    let stands_alone = |nodes| {
        let next = Probe::new(nodes).best_of(before, others.clone());
        next.is_some_and(|it| chances(it.score) + GULF <= chances(score))
    };
    !is_obvious
        && chances(score) >= STILL_A_GAME
        && stands_alone(nodes / 4)
        && stands_alone(nodes / 4 * SECOND_LOOK)
}
