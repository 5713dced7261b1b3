//! One move, two threats.

use std::cmp::Reverse;

use shakmaty::Role;

use super::key::Key;
use crate::coach::why::finding::{Finding, Placed, Tactic};
use crate::coach::why::sight::{attacked_by, is_threat, threatens_mate};
use crate::model::material::worth;

pub fn fork(key: &Key) -> Option<Finding> {
    let mut targets = threatened(key);
    let falls = targets
        .iter()
        .filter_map(|&it| Some((it, key.capture(key.piece.square, it)?)));
    let fall = falls.min_by_key(|&(_, ply)| ply);
    let prize = fall.map(|(_, ply)| ply).or_else(|| ransom(key))?;
    let won = fall.map(|(target, _)| target);
    // Nobody gives up a piece to save a pawn.
    targets.retain(|&it| Some(it) == won || it.role != Role::Pawn);
    targets.truncate(3);
    (targets.len() >= 2).then(|| key.finding(Tactic::Fork { targets }, prize))
}

pub fn fork_with_mate(key: &Key) -> Option<Finding> {
    let mut targets = threatened(key).into_iter();
    let (target, prize) = targets.find_map(|it| Some((it, key.capture(key.piece.square, it)?)))?;
    threatens_mate(key.faced()).then(|| key.finding(Tactic::MateFork { target }, prize))
}

/// The most important first.
fn threatened(key: &Key) -> Vec<Placed> {
    let mut targets: Vec<Placed> = attacked_by(key.after, key.piece.square)
        .filter(|&target| is_threat(key.after, key.piece, target))
        .collect();
    targets.sort_by_key(|target| Reverse(target.role));
    targets
}

/// As the lesser evil, the defender gives a dearer piece for the forking one, or blocks the check
/// with a piece that is then lost.
fn ransom(key: &Key) -> Option<usize> {
    let answer = key.answer()?;
    let is_an_offer = match key.is_taken_at_once() {
        true => worth(answer.role()) > worth(key.piece.role),
        false => key.is_check(),
    };
    let is_accepted = key.play.get(key.ply + 2)?.to() == answer.to();
    (is_an_offer && is_accepted).then_some(key.ply + 2)
}
