//! A pin or a skewer that wins nothing at once.

use shakmaty::Role;

use super::{Aim, Course, Found, Point};
use crate::coach::why::finding::Placed;
use crate::coach::why::sight::{attacked_by, behind, pin_on};

pub fn pins(it: &Course) -> Found {
    let mut pins = attacked_by(it.after(), it.to()).filter_map(|target| pin_on(it.after(), target));
    let pin =
        pins.find(|pin| pin.pinner.square == it.to() && pin_on(it.before(), pin.pinned).is_none())?;
    let falls = it
        .play
        .capture_of(pin.pinned.square, 1)
        .is_some_and(|ply| ply <= 6)
        && it.play.outcome() > 0;
    let weight = match pin.pinned.role {
        _ if falls => 80,
        Role::Pawn => return None,
        _ => 42,
    };
    (it.survives(0) && !it.gives_check())
        .then(|| Point::new(Aim::Pins(pin), weight).arrow(it.to(), pin.shielded.square))
}

/// An attack on the king or the queen, with a piece behind.
pub fn skewers(it: &Course) -> Found {
    let is_royal = |target: &Placed| {
        target.role == Role::King || target.role == Role::Queen && it.first.role() != Role::Queen
    };
    let mut fronts = attacked_by(it.after(), it.to()).filter(is_royal);
    let (front, back) =
        fronts.find_map(|front| Some((front, behind(it.after(), it.to(), front.square)?)))?;
    if matches!(back.role, Role::Pawn | Role::King) {
        return None;
    }
    let falls = it
        .play
        .capture_of(back.square, 1)
        .or(it.play.capture_of(front.square, 1))
        .is_some_and(|ply| ply <= 6);
    let weight = if falls && it.play.outcome() > 0 {
        90
    } else {
        30
    };
    it.survives(0)
        .then(|| Point::new(Aim::Skewers(front, back), weight).arrow(it.to(), back.square))
}

#[cfg(test)]
mod tests {
    use super::super::seen;
    use super::*;

    #[test]
    fn a_check_skewers_the_piece_behind_the_king() {
        let said = seen(skewers, "4rk2/8/8/8/3K4/8/3B4/8 b", "Rd8+ Kc3").unwrap();
        assert_eq!(said, "gives check, with the bishop on d2 behind the king");
    }

    #[test]
    fn a_bishop_pins_a_knight() {
        let start = "rnbqkb1r/ppp2ppp/4pn2/3p4/2PP4/2N5/PP2PPPP/R1BQKBNR w KQkq";
        assert_eq!(
            seen(pins, start, "Bg5 Be7").unwrap(),
            "pins the knight on f6 to the queen"
        );
    }
}
