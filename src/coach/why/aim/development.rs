//! Getting pieces into play.

use shakmaty::Role;

use super::{Aim, Course, Found, Point};
use crate::coach::why::sight::pieces;
use crate::coach::why::terrain::{has_queen, is_opening, officers, scope, undeveloped};
use crate::engine::eval::aspects::Aspect;

pub fn castles(it: &Course) -> Found {
    let weight = if has_queen(it.before(), !it.us) {
        45
    } else {
        20
    };
    it.first
        .is_castle()
        .then(|| Point::new(Aim::Castles, weight + it.ledger.safety().clamp(0, 60) / 2))
}

pub fn develops(it: &Course) -> Found {
    let is_first_step = undeveloped(it.before(), it.us).contains(it.first.from()?)
        && it.to().rank() != it.us.backrank();
    let weight = if is_opening(it.play.position(0)) {
        32
    } else {
        20
    };
    (is_first_step && !it.first.is_capture())
        .then(|| Point::new(Aim::Develops(it.first.role()), weight))
}

/// The move opens a line for a bishop or rook that had next to none.
pub fn frees(it: &Course) -> Found {
    let others = (officers(it.after(), it.us) & !it.after().queens()).without(it.to());
    let is_freed = |square| {
        scope(it.before(), square) <= 2
            && scope(it.after(), square) >= scope(it.before(), square) + 3
    };
    let piece = pieces(it.after(), others).find(|piece| is_freed(piece.square))?;
    let is_the_point = it.first.role() == Role::Pawn && is_opening(it.play.position(0));
    Some(Point::new(
        Aim::Frees(piece),
        if is_the_point { 26 } else { 11 },
    ))
}

pub fn activates(it: &Course) -> Found {
    let (role, from) = (it.first.role(), it.first.from()?);
    let more = scope(it.after(), it.to()) - scope(it.before(), from);
    let is_livelier = more >= 2
        && !matches!(role, Role::Pawn | Role::King)
        && it.survives(0)
        && !it.first.is_capture();
    let weight = 10 + it.ledger.gain(Aspect::Activity).clamp(-10, 70) / 2;
    is_livelier.then(|| Point::new(Aim::Activates(role), weight))
}

#[cfg(test)]
mod tests {
    use super::super::seen;
    use super::*;

    #[test]
    fn a_piece_comes_out_or_is_let_out() {
        let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";
        assert_eq!(
            seen(develops, start, "Nf3").unwrap(),
            "brings the knight into play"
        );
        assert_eq!(
            seen(frees, start, "d3").unwrap(),
            "opens a line for the bishop on c1"
        );
        assert_eq!(seen(develops, start, "h3"), None);
    }
}
