//! The king as a fighting piece, in an ending.

use shakmaty::Role;

use super::{Aim, Course, Found, Point};
use crate::coach::why::finding::Placed;
use crate::coach::why::terrain::{from_centre, is_ending, is_pawn_ending, king_of, rank_of};
use crate::engine::eval::aspects::Aspect;

pub fn marches(it: &Course) -> Found {
    let from = it
        .first
        .from()
        .filter(|_| it.first.role() == Role::King && is_ending(it.before()))?;
    let takes_pawn = |&(_, m): &(usize, shakmaty::Move)| {
        m.role() == Role::King && m.capture() == Some(Role::Pawn)
    };
    let prey = it.play.attacks(5).find(takes_pawn).and_then(|(ply, m)| {
        let pawn = Placed::on(it.before(), m.to()).filter(|pawn| pawn.role == Role::Pawn)?;
        let is_nearer = it.to().distance(pawn.square) < from.distance(pawn.square);
        (is_nearer && it.before().color_at(pawn.square) == Some(!it.us)).then_some((ply, pawn))
    });
    let is_forward = from_centre(it.to()) < from_centre(from)
        || rank_of(it.us, it.to()) > rank_of(it.us, from).max(3);
    let gain = it.ledger.gain(Aspect::KingPlace).clamp(-20, 50);
    match prey.filter(|_| !it.first.is_capture()) {
        Some((ply, pawn)) => Some(
            Point::new(Aim::KingMarches(Some(pawn)), 60 + gain)
                .until(ply + 1)
                .circle(pawn.square),
        ),
        None => (is_forward && !it.first.is_capture())
            .then(|| Point::new(Aim::KingMarches(None), 34 + gain)),
    }
}

/// The kings face each other with one square between, and the other has to move.
pub fn opposes(it: &Course) -> Found {
    let (ours, theirs) = (it.to(), king_of(it.after(), !it.us));
    let faces = ours.distance(theirs) == 2
        && (ours.file() == theirs.file() || ours.rank() == theirs.rank());
    let gives_way = it.play.get(1).is_some_and(|m| m.role() == Role::King);
    (it.first.role() == Role::King && is_pawn_ending(it.after()) && faces && gives_way)
        .then(|| Point::new(Aim::Opposition, 115).until(2).circle(theirs))
}

#[cfg(test)]
mod tests {
    use super::super::seen;
    use super::*;

    #[test]
    fn a_king_goes_for_a_pawn_or_takes_the_opposition() {
        let said = seen(
            marches,
            "8/5k2/8/8/2P5/8/8/7K b",
            "Ke6 Kg1 Kd6 Kf1 Kc5 Ke1 Kxc4",
        );
        assert_eq!(said.unwrap(), "heads for the pawn on c4 with the king");
        let said = seen(opposes, "8/8/4k3/8/8/4K3/4P3/8 w", "Ke4 Kd6").unwrap();
        assert_eq!(
            said,
            "takes the opposition: the kings face each other, with the other side to move"
        );
    }
}
