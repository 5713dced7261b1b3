//! An attacked piece with nowhere to go.

use shakmaty::{Position, Role};

use super::key::Key;
use crate::coach::why::finding::{Finding, Placed, Tactic};
use crate::coach::why::settle::exchange_on;
use crate::coach::why::sight::{attackers, is_threat, pieces, pin_on};
use crate::model::material::gain_of;
use crate::model::position::after;

pub fn trapped_piece(key: &Key) -> Option<Finding> {
    if key.is_check() {
        return None;
    }
    let (board, officers) = (key.after, key.officers());
    pieces(board, officers).find_map(|victim| {
        let prize = key.fall_of(victim, 3)?;
        let mut hunters = pieces(board, attackers(board, victim.square));
        let is_hunted = hunters.any(|hunter| is_threat(board, hunter, victim));
        let is_pinned = pin_on(board, victim).is_some_and(|pin| pin.shielded.role == Role::King);
        (is_hunted && !is_pinned && !can_escape(key, victim))
            .then(|| key.finding(Tactic::Traps { victim }, prize))
    })
}

/// To a safe square, or by an even trade.
fn can_escape(key: &Key, piece: Placed) -> bool {
    let moves = key.faced().legal_moves().into_iter();
    let mut flights = moves.filter(|m| m.from() == Some(piece.square));
    flights.any(|m| gain_of(m) >= exchange_on(&after(key.faced(), &[m]), m.to()))
}
