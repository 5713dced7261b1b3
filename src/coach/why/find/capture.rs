//! Captures that win material with no more ado.

use shakmaty::{Move, Position, Role};

use super::key::Key;
use crate::coach::why::finding::{Finding, Placed, Tactic};
use crate::coach::why::settle::exchange_on;
use crate::coach::why::sight::{attackers, defenders, is_threat};
use crate::model::material::{gain_of, worth};

pub fn hanging_piece(key: &Key) -> Option<Finding> {
    let victim = key.victim()?;
    // Looking after the capture too finds a defender that stood behind the capturing piece.
    let guards = defenders(key.before, victim.square) | attackers(key.after, key.piece.square);
    guards
        .is_empty()
        .then(|| key.finding(Tactic::Hanging { victim }, key.ply))
}

/// A piece that was there to be won from the start, and is taken after a move in between.
pub fn delayed(key: &Key) -> Option<Finding> {
    let (victim, start) = (key.victim()?, key.play.board(0));
    let taker = Placed::on(start, key.played.from()?)?;
    let was_there_to_win = start.piece_at(victim.square) == key.before.piece_at(victim.square)
        && attackers(start, victim.square).contains(taker.square)
        && is_threat(start, taker, victim);
    plain(key).filter(|_| was_there_to_win && victim.role != Role::Pawn)
}

/// A piece that is taken where it has just blocked a check.
pub fn blocker(key: &Key) -> Option<Finding> {
    let (victim, ply) = (key.victim()?, key.ply.checked_sub(1)?);
    let answer = key.play.get(ply)?;
    let was_forced = key.play.position(ply).is_check() && !answer.is_capture();
    let has_blocked = was_forced && answer.to() == victim.square && victim.role != Role::Pawn;
    plain(key).filter(|_| has_blocked)
}

fn plain(key: &Key) -> Option<Finding> {
    hanging_piece(key)
        .or_else(|| cheap_attacker(key))
        .or_else(|| outnumbered(key))
}

pub fn cheap_attacker(key: &Key) -> Option<Finding> {
    let (victim, attacker) = (key.victim()?, key.played.role());
    let is_cheaper = attacker != Role::King && worth(attacker) < worth(victim.role);
    is_cheaper.then(|| key.finding(Tactic::CheapAttacker { victim, attacker }, key.ply))
}

pub fn outnumbered(key: &Key) -> Option<Finding> {
    let victim = key.victim()?;
    let is_defended = attackers(key.after, key.piece.square).any();
    let has_support = defenders(key.after, key.piece.square).any();
    let pays = gain_of(key.played) > exchange_on(key.faced(), key.piece.square);
    (is_defended && has_support && pays)
        .then(|| key.finding(Tactic::Outnumbered { victim }, key.ply))
}

pub fn bad_trade(key: &Key, paid: Option<Move>) -> Option<Finding> {
    let (victim, paid) = (key.victim()?, paid?);
    let is_trade = paid.to() == victim.square && paid.capture()? != Role::Pawn;
    let is_uneven = worth(paid.capture()?) < worth(victim.role);
    (is_trade && is_uneven).then(|| key.finding(Tactic::BadTrade { victim }, key.ply))
}
