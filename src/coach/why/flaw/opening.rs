//! The rules of thumb for the opening: each piece once, the small ones first.

use shakmaty::{Position, Role};

use super::{Flaw, Found, Point, Slip};
use crate::coach::why::sight::attackers;
use crate::coach::why::terrain::{is_opening, undeveloped};
use crate::engine::eval::aspects::Aspect;
use crate::model::legality::landing;

/// How many knights and bishops wait, if the move could have been spent on them.
fn waiting(it: &Slip) -> Option<usize> {
    let count = undeveloped(it.after(), it.both.mover).count();
    let is_free = !it.both.before().is_check() && !it.had_to_move() && !it.both.played.is_capture();
    (is_opening(it.both.before()) && count >= 2 && is_free).then_some(count)
}

/// More if the opponent soon attacks the piece, and it moves yet again.
fn weight(it: &Slip) -> i32 {
    let mut plies = (1..it.both.reply.len().min(6)).step_by(2);
    let is_chased = plies.any(|ply| {
        it.both.reply.moves()[ply].from() == Some(it.to())
            && attackers(it.both.reply.board(ply), it.to()).any()
    });
    36 + 20 * i32::from(is_chased) + it.lost.gain(Aspect::Activity).clamp(-20, 40) / 2
}

pub fn early_queen(it: &Slip) -> Found {
    waiting(it)?;
    let leaves_home = it.both.played.from()?.rank() == it.both.mover.backrank();
    let is_far = it.to().rank().distance(it.both.mover.backrank()) >= 2;
    (it.role() == Role::Queen && leaves_home && is_far)
        .then(|| Point::new(Flaw::EarlyQueen, weight(it)))
}

pub fn moved_twice(it: &Slip) -> Found {
    waiting(it)?;
    let mut own_moves = it.both.history.iter().rev().skip(1).step_by(2);
    let has_moved = own_moves.any(|&m| Some(landing(m)) == it.both.played.from() && !m.is_castle());
    (has_moved && !matches!(it.role(), Role::Pawn | Role::King))
        .then(|| Point::new(Flaw::MovedTwice, weight(it)))
}

/// A move of a pawn on the wing.
pub fn slow(it: &Slip) -> Found {
    let count = waiting(it)?;
    let is_wing = crate::engine::eval::geometry::edge_distance(it.to().file()) <= 1;
    (it.role() == Role::Pawn && is_wing && !it.is_only_early())
        .then(|| Point::new(Flaw::Slow(count), weight(it) - 6))
}

#[cfg(test)]
mod tests {
    use super::super::seen;
    use super::*;
    use crate::coach::why::tests::opening;

    #[test]
    fn the_queen_a_second_move_and_a_wing_pawn_all_lose_time() {
        let said = seen(
            early_queen,
            opening("e4 e5", "Qh5 Nc6 Bc4 g6 Qf3", "Nf3 Nc6"),
        );
        assert_eq!(
            said.unwrap(),
            "This brings the queen out before the knights and bishops"
        );
        let said = seen(moved_twice, opening("e4 e5 Nf3 Nc6", "Ng1 Nf6", "Bb5 a6"));
        assert_eq!(
            said.unwrap(),
            "This moves the knight again while other pieces are still at home"
        );
        let said = seen(slow, opening("e4 e5 Nf3 Nc6", "a4 Nf6", "Bb5 a6"));
        assert_eq!(
            said.unwrap(),
            "This spends a move on a side pawn while three pieces are still at home"
        );
    }

    #[test]
    fn a_piece_that_has_to_move_is_not_blamed_for_it() {
        assert_eq!(
            seen(moved_twice, opening("e4 Nf6 e5", "Ng4 Qxg4", "Nd5 d4")),
            None
        );
    }
}
