//! A move that leaves pawns weak.

use shakmaty::Role;

use super::{Flaw, Found, Point, Slip};
use crate::coach::why::finding::Placed;
use crate::coach::why::sight::{defenders, pieces};
use crate::coach::why::terrain::weaknesses;
use crate::engine::eval::aspects::Aspect;

pub fn weakened(it: &Slip) -> Found {
    let (reply, best) = (&it.both.reply, &it.both.best);
    let boards = [
        it.before(),
        best.board(best.pause_from(2)),
        it.after(),
        reply.board(reply.pause_from(1)),
    ];
    let [had, anyway, has, keeps] = boards.map(|board| weaknesses(board, it.both.mover));
    let is_new = |weakness: &_| {
        keeps.contains(weakness) && !had.contains(weakness) && !anyway.contains(weakness)
    };
    let (new, harm) = (
        has.into_iter().find(is_new)?,
        it.lost.ours(Aspect::Structure),
    );
    (it.role() == Role::Pawn && harm >= 12)
        .then(|| Point::new(Flaw::WeakPawns(new), 25 + harm.min(60)))
}

/// A pawn loses its last defender, and soon falls.
pub fn abandoned(it: &Slip) -> Found {
    let (reply, pawns) = (
        &it.both.reply,
        it.after().by_piece(it.both.mover.pawn()).without(it.to()),
    );
    let is_left = |pawn: &Placed| {
        defenders(it.before(), pawn.square).any() && defenders(it.after(), pawn.square).is_empty()
    };
    let falls = |pawn: &Placed| {
        reply
            .attacks(4)
            .any(|(_, m)| m.to() == pawn.square && m.capture() == Some(Role::Pawn))
    };
    let pawn = pieces(it.after(), pawns).filter(is_left).find(falls)?;
    let falls_anyway = it
        .both
        .best
        .defences()
        .take(4)
        .any(|m| m.to() == pawn.square);
    (!falls_anyway && reply.outcome() > 0)
        .then(|| Point::new(Flaw::Abandons(pawn), 58).circle(pawn.square))
}

#[cfg(test)]
mod tests {
    use super::super::seen;
    use super::*;
    use crate::coach::why::tests::scene;

    #[test]
    fn a_pawn_is_left_to_fall() {
        let start = "r5k1/5ppp/8/8/8/2P4P/1P3PP1/6K1 w";
        let said = seen(
            abandoned,
            scene(start, "b3 Rc8 Kf1 Rxc3", "Kf1 Rc8 Ke2 Kf8"),
        );
        assert_eq!(
            said.unwrap(),
            "This leaves the pawn on c3 without a defender"
        );
    }

    #[test]
    fn taking_back_with_the_pawn_doubles_it() {
        let start = "3r2k1/pp3ppp/8/8/8/5n2/PP3PPP/3B2K1 w";
        let said = seen(weakened, scene(start, "gxf3 Kf8", "Bxf3 Kf8"));
        assert_eq!(
            said.unwrap(),
            "This leaves White with doubled pawns on the f-file"
        );
    }
}
