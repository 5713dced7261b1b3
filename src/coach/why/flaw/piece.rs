//! A piece that is left with little to do.

use shakmaty::{File, Role};

use super::{Flaw, Found, Point, Slip};
use crate::coach::why::sight::pieces;
use crate::coach::why::terrain::{rank_of, scope};
use crate::engine::eval::aspects::Aspect;
use crate::engine::eval::geometry::forward;

/// The move blocks a bishop, or the centre pawn that has to move to let one out.
pub fn shut_in(it: &Slip) -> Found {
    let (us, board) = (it.both.mover, it.after());
    let behind = forward(!us, it.to().into()) & board.by_piece(us.pawn());
    let blocks_pawn =
        behind.any() && rank_of(us, it.to()) == 2 && matches!(it.to().file(), File::D | File::E);
    let is_stuck = |square: shakmaty::Square| {
        let [had, has] = [it.before(), board].map(|board| scope(board, square));
        let waits_for_it = blocks_pawn && board.attacks_from(square).intersects(behind);
        has <= 1 && (had >= has + 3 || waits_for_it)
    };
    let bishops = board.by_piece(us.bishop()).without(it.to());
    let bishop = pieces(board, bishops).find(|bishop| is_stuck(bishop.square))?;
    let loss = it.lost.ours(Aspect::Activity);
    (loss >= 5)
        .then(|| Point::new(Flaw::ShutsIn(bishop), 36 + loss.min(60) / 2).circle(bishop.square))
}

pub fn passive(it: &Slip) -> Found {
    let (us, from) = (it.both.mover, it.both.played.from()?);
    if matches!(it.role(), Role::Pawn | Role::King) || it.both.played.is_capture() {
        return None;
    }
    let (room, loss) = (scope(it.after(), it.to()), it.lost.ours(Aspect::Activity));
    let other = it.both.best.get(0).filter(|_| it.had_to_move());
    let could_have = other.map_or(scope(it.before(), from), |m| {
        scope(it.both.best.board(1), m.to())
    });
    let flaw = match it.to().file() {
        File::A | File::H if it.role() == Role::Knight => Flaw::OnTheRim,
        _ if rank_of(us, it.to()) <= rank_of(us, from).min(1) && room + 2 <= could_have => {
            Flaw::Passive
        }
        _ => return None,
    };
    (loss >= 15).then(|| Point::new(flaw, 24 + loss.min(80) / 2))
}

#[cfg(test)]
mod tests {
    use super::super::seen;
    use super::*;
    use crate::coach::why::tests::opening;

    #[test]
    fn a_bishop_in_front_of_the_d_pawn_shuts_in_the_other() {
        let blocked = opening(
            "e4 e5 Nf3 Nc6",
            "Bd3 Nf6 O-O Bc5 a3 d6",
            "Bc4 Nf6 d3 Bc5 Bg5 d6",
        );
        assert_eq!(
            seen(shut_in, blocked).unwrap(),
            "This shuts in the bishop on c1"
        );
    }

    #[test]
    fn a_knight_on_the_rim() {
        let rim = opening("e4 e5", "Nh3 Nf6", "Nf3 Nf6");
        assert_eq!(
            seen(passive, rim).unwrap(),
            "This puts the knight on the edge, where it does little"
        );
    }
}
