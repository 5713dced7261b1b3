//! One move, two threats.

use std::cmp::Reverse;

use shakmaty::Role;

use super::key::Key;
use super::sight::{attacked_by, is_threat, threatens_mate};
use crate::coach::why::finding::{Finding, Placed, Tactic};
use crate::model::material::worth;

pub fn fork(key: &Key) -> Option<Finding> {
    let mut targets = threatened(key);
    let falls = targets.iter().filter_map(|&it| Some((it, prize_for(key, it)?)));
    let (won, prize) = falls.min_by_key(|&(_, ply)| ply)?;
    // Nobody gives up a piece to save a pawn.
    targets.retain(|&it| it == won || it.role != Role::Pawn);
    targets.truncate(3);
    (targets.len() >= 2).then(|| key.finding(Tactic::Fork { targets }, prize))
}

pub fn fork_with_mate(key: &Key) -> Option<Finding> {
    let mut targets = threatened(key).into_iter();
    let (target, prize) = targets.find_map(|it| Some((it, key.capture(key.piece.square, it)?)))?;
    let is_new_threat = threatens_mate(key.faced());
    is_new_threat.then(|| key.finding(Tactic::MateFork { target }, prize))
}

/// The most important first.
fn threatened(key: &Key) -> Vec<Placed> {
    let mut targets: Vec<Placed> = attacked_by(key.after, key.piece.square)
        .filter(|&target| is_threat(key.after, key.piece, target))
        .collect();
    targets.sort_by_key(|target| Reverse(target.role));
    targets
}

/// The forking piece takes `target`, or `target` gives itself up for the forking piece.
fn prize_for(key: &Key, target: Placed) -> Option<usize> {
    let answer = key.answer()?;
    let takes_the_forker = answer.from() == Some(target.square) && answer.to() == key.piece.square;
    if takes_the_forker && worth(target.role) > worth(key.piece.role) {
        return key.fall_of(target, 1);
    }
    key.capture(key.piece.square, target)
}
