//! Taking a defender, or making it leave.

use shakmaty::{Position, Role};

use super::key::Key;
use crate::coach::why::finding::{Finding, Placed, Tactic};
use crate::coach::why::settle::exchange_on;
use crate::coach::why::sight::{attacked_by, attackers, defenders, is_threat, pieces};
use crate::model::material::gain_of;
use crate::model::position::after;

pub fn removed_defender(key: &Key) -> Option<Finding> {
    let (answer, cashing) = (key.answer()?, Key::at(key.play, key.ply + 2)?);
    let ward = cashing.victim()?;
    // Deep in a line, a pawn that loses a defender is mostly a coincidence.
    if ward.role == Role::Pawn && key.ply > 0 {
        return None;
    }
    let taker = Placed {
        role: cashing.played.role(),
        square: cashing.played.from()?,
    };
    let stood_there =
        Placed::on(key.after, ward.square) == Some(ward) && answer.to() != ward.square;
    let guards = defenders(key.before, ward.square);
    let guards_left = defenders(cashing.before, ward.square);
    if !stood_there || guards_left.count() >= guards.count() || is_threat(key.before, taker, ward) {
        return None;
    }
    let tactic = pieces(key.before, guards & !guards_left).find_map(|defender| {
        let has_to_leave = key.is_check()
            || answer.to() == key.piece.square
            || key
                .after
                .attacks_from(key.piece.square)
                .contains(defender.square);
        if key.victim() == Some(defender) {
            Some(Tactic::CapturesDefender { defender, ward })
        } else {
            let leaves =
                answer.from() == Some(defender.square) && !guards_left.contains(answer.to());
            (leaves && has_to_leave).then_some(Tactic::DivertsDefender { defender, ward })
        }
    })?;
    Some(key.finding(tactic, cashing.ply))
}

/// The move attacks the only defender of an attacked piece, so one of the two is lost.
pub fn tied_defender(key: &Key) -> Option<Finding> {
    let (board, officers) = (key.after, key.officers());
    let mut targets = attacked_by(board, key.piece.square)
        .filter(|&it| officers.contains(it.square) && is_threat(board, key.piece, it));
    targets.find_map(|defender| {
        let prize = key.fall_of(defender, 1)?;
        let mut wards = pieces(board, board.attacks_from(defender.square) & officers);
        let ward = wards.find(|it| {
            defenders(board, it.square).count() == 1 && attackers(board, it.square).any()
        })?;
        Some(key.finding(Tactic::AttacksDefender { defender, ward }, prize))
    })
}

/// The move takes a piece, and its defender does not take back since that would give up another.
pub fn overloaded_defender(key: &Key) -> Option<Finding> {
    let victim = key.victim().filter(|_| !key.is_taken_at_once())?;
    let [recapture] = key.sound_recaptures()[..] else {
        return None;
    };
    let defender = Placed::on(key.after, recapture.from()?)?;
    let then = after(key.faced(), &[recapture]);
    let sacrificed = gain_of(recapture) - gain_of(key.played);
    let mut wards = pieces(
        key.after,
        key.after.attacks_from(defender.square) & key.faced().us(),
    );
    let ward = wards.find(|it| {
        let is_abandoned = !then
            .board()
            .attacks_from(recapture.to())
            .contains(it.square);
        is_abandoned && it.role != Role::King && exchange_on(&then, it.square) > sacrificed.max(0)
    })?;
    Some(key.finding(
        Tactic::Overloaded {
            victim,
            defender,
            ward,
        },
        key.ply,
    ))
}
