//! Two pieces on one line: pins and skewers.

use shakmaty::{Role, attacks};

use super::key::Key;
use crate::coach::why::finding::{Finding, Pin, Placed, Tactic};
use crate::coach::why::sight::{
    attacked_by, attackers, behind, importance, is_threat, pieces, pin_on,
};
use crate::model::material::worth;

/// The dearer piece is in front, moves away, and the one behind it is taken.
pub fn skewer(key: &Key) -> Option<Finding> {
    attacked_by(key.after, key.piece.square).find_map(|front| {
        let back = behind(key.after, key.piece.square, front.square)?;
        let prize = key
            .capture(key.piece.square, back)
            .or(sacrifice_of(key, front, back))?;
        let must_move = is_threat(key.after, key.piece, front) && front.role != Role::Pawn;
        (must_move && importance(front.role) >= importance(back.role))
            .then(|| key.finding(Tactic::Skewer { front, back }, prize))
    })
}

/// The front piece stays, because the one behind is worth as much, and is taken itself.
fn sacrifice_of(key: &Key, front: Placed, back: Placed) -> Option<usize> {
    key.capture(key.piece.square, front)
        .filter(|_| back.role == front.role)
}

/// The move pins a piece, or attacks a pinned one, and that or the piece behind it is lost.
pub fn pinned_victim(key: &Key) -> Option<Finding> {
    let is_a_trade = key.played.is_capture() && key.is_taken_at_once();
    // A piece that stays put while its king is in check is not held by any pin.
    if key.is_check() || is_a_trade {
        return None;
    }
    attacked_by(key.after, key.piece.square).find_map(|pinned| {
        let pin = pin_on(key.after, pinned).filter(|_| pinned.role != Role::Pawn)?;
        let prize = fall_on_the_line(key, pin).or(key.capture(pin.pinner.square, pin.shielded))?;
        let tactic = match pin.pinner == key.piece {
            true => Tactic::Pins(pin),
            false => Tactic::AttacksPinned(pin),
        };
        Some(key.finding(tactic, prize))
    })
}

/// The ply that takes the pinned piece, if that never got out of the pin.
fn fall_on_the_line(key: &Key, pin: Pin) -> Option<usize> {
    key.fall_of(pin.pinned, 3).filter(|&ply| {
        let square = key.play.moves()[ply].to();
        let pin_holds = key
            .play
            .capture_of(pin.pinner.square, key.ply + 1)
            .is_none_or(|end| end + 1 >= ply);
        pin_holds && attacks::aligned(pin.pinner.square, pin.shielded.square, square)
    })
}

/// The move takes a piece whose defender cannot take back without leaving its line.
pub fn pinned_defender(key: &Key) -> Option<Finding> {
    let (victim, square) = (key.victim()?, key.piece.square);
    if worth(victim.role) > worth(key.piece.role) {
        return None;
    }
    pieces(key.after, attackers(key.after, square)).find_map(|guard| {
        let pin = pin_on(key.after, guard)?;
        let leaves_the_line = !attacks::aligned(pin.pinner.square, pin.shielded.square, square);
        let prize = match key.answer().filter(|m| m.to() == square) {
            Some(m) if m.from() == Some(guard.square) => {
                key.capture(pin.pinner.square, pin.shielded)?
            }
            _ => key.ply,
        };
        let is_the_only_way = key
            .sound_recaptures()
            .iter()
            .all(|m| m.from() == Some(guard.square));
        (leaves_the_line && is_the_only_way)
            .then(|| key.finding(Tactic::PinnedDefender { victim, pin }, prize))
    })
}
