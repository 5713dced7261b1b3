//! An even trade that helps the other side.

use shakmaty::{Board, Role};

use super::{Flaw, Found, Point, Regret, Slip};
use crate::coach::why::terrain::{is_pawn_ending, scope};
use crate::engine::eval::aspects::Aspect;
use crate::model::material::{gain_of, lead, worth};

pub fn to_pawn_ending(it: &Slip) -> Found {
    let (reply, best) = (&it.both.reply, &it.both.best);
    let mut soon = reply.pauses(1).take_while(|&plies| plies <= 4);
    let plies = soon.find(|&plies| is_pawn_ending(reply.board(plies)))?;
    let is_reached = !is_pawn_ending(best.board(best.pause_from(3)));
    let is_even = reply.gain(plies) == gain_of(it.both.played);
    (is_reached && is_even)
        .then(|| Point::new(Flaw::Trades(it.role(), Regret::PawnEnding), 120).until(plies))
}

pub fn poor(it: &Slip) -> Found {
    let (both, given) = (it.both, it.role());
    let take = both
        .reply
        .get(0)
        .filter(|m| m.is_capture() && m.to() == it.to())?;
    // The move takes and is taken back, or offers itself.
    let plies = if both.played.is_capture() { 1 } else { 2 };
    let ours = if plies == 1 {
        both.played
    } else {
        both.reply.get(1)?
    };
    let otherwise = both.best.board(both.best.pause_from(3));
    let count = |board: &Board| board.by_piece(given.of(both.mover)).count();
    let is_even = ours.to() == it.to() && worth(ours.capture()?) == worth(given);
    if !is_even || given == Role::Pawn || count(otherwise) < count(it.before()) {
        return None;
    }
    let attack = it.lost.ours(Aspect::Attack);
    let livelier = scope(both.reply.board(1), it.to()) - scope(it.after(), take.from()?);
    let (regret, weight) = match () {
        () if attack >= 35 => (Regret::EndsAttack, 35 + attack.min(90)),
        () if lead(both.reply.position(plies), both.mover) <= -2 => {
            (Regret::Behind, if given == Role::Queen { 65 } else { 42 })
        }
        () if given == Role::Bishop
            && count(it.before()) == 2
            && ours.capture() == Some(Role::Knight) =>
        {
            (Regret::BishopPair, 40)
        }
        () if plies == 1 && livelier >= 2 && take.role() != Role::Pawn => {
            (Regret::Helps(take.role()), 36)
        }
        () => return None,
    };
    Some(Point::new(Flaw::Trades(given, regret), weight).until(plies))
}

#[cfg(test)]
mod tests {
    use super::super::seen;
    use super::*;
    use crate::coach::why::tests::{opening, scene};

    #[test]
    fn a_trade_of_the_last_rooks_and_one_of_a_bishop() {
        let last = scene("3rk3/pp3ppp/8/8/8/8/PP3PP1/3RK3 w", "Rxd8+ Kxd8", "Rc1 Rd7");
        assert_eq!(
            seen(to_pawn_ending, last).unwrap(),
            "This leads to a pawn ending that favours Black"
        );
        let pair = opening("e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6 dxc6", "Ba4 Nf6");
        assert_eq!(
            seen(poor, pair).unwrap(),
            "This gives up the pair of bishops for a knight"
        );
    }
}
