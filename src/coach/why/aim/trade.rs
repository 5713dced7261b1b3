//! An even trade that suits one side.

use shakmaty::Role;

use super::{Aim, Course, Found, Point, Profit};
use crate::coach::why::terrain::{is_pawn_ending, king_zone, scope};
use crate::engine::eval::aspects::Aspect;
use crate::model::material::{lead, worth};

pub fn trades(it: &Course) -> Found {
    // The move takes and is taken back, or offers itself and the offer is taken up.
    let ply = usize::from(!it.first.is_capture());
    let (take, answer) = (it.play.get(ply)?, it.play.get(ply + 1)?);
    let [taken, given] = [take.capture()?, answer.capture()?];
    let theirs = if ply == 0 { taken } else { given };
    if take.to() != it.to()
        || answer.to() != it.to()
        || worth(taken) != worth(given)
        || taken == Role::Pawn
        || ply == 1 && it.gives_check()
    {
        return None;
    }
    let (plies, them) = (ply + 2, !it.us);
    let pair = |board: &shakmaty::Board, side: shakmaty::Color| {
        board.by_piece(side.bishop()).more_than_one()
    };
    let board = it.play.board(plies);
    let partner = if ply == 0 { it.to() } else { take.from()? };
    let is_attacker = it
        .before()
        .attacks_from(partner)
        .intersects(king_zone(it.before(), it.us));
    let relief = it.ledger.denied(Aspect::Attack);
    let (profit, weight) = match () {
        () if is_pawn_ending(board) && !is_pawn_ending(it.otherwise) => (Profit::PawnEnding, 90),
        () if relief >= 35 && is_attacker => (Profit::EndsAttack, 30 + relief.min(90)),
        () if lead(it.play.position(plies), it.us) >= 2 => {
            (Profit::Ahead, if theirs == Role::Queen { 55 } else { 32 })
        }
        () if pair(it.before(), them)
            && pair(it.otherwise, them)
            && !pair(board, them)
            && it.first.role() == Role::Knight =>
        {
            (Profit::BishopPair, 36)
        }
        () if ply == 0
            && it.to().rank() != them.backrank()
            && scope(it.before(), it.to()) >= scope(it.before(), it.first.from()?) + 2 =>
        {
            (Profit::ActivePiece, 22)
        }
        () => (Profit::Plain, 9),
    };
    let happens_anyway = it
        .instead
        .iter()
        .take(2)
        .any(|m| m.capture() == Some(theirs));
    Some(
        Point::new(
            Aim::Trades(theirs, profit),
            if happens_anyway { weight / 4 } else { weight },
        )
        .until(plies),
    )
}

#[cfg(test)]
mod tests {
    use super::super::seen;
    use super::*;

    #[test]
    fn trades_suit_the_side_that_is_ahead() {
        let said = seen(trades, "3qr1k1/5ppp/8/8/8/5N1P/5PP1/3Q1RK1 w", "Qxd8 Rxd8").unwrap();
        assert_eq!(said, "trades queens while White is ahead in material");
        let level = seen(trades, "3qr1k1/5ppp/8/8/8/7P/5PP1/3Q1RK1 w", "Qxd8 Rxd8");
        assert_eq!(level.unwrap(), "trades queens");
    }
}
