//! Meeting a threat.

use shakmaty::{Role, attacks};

use super::{Aim, Course, Found, Point};
use crate::coach::force::{best_capture, mate_in_one};
use crate::coach::why::finding::Placed;
use crate::coach::why::future::captured_square;
use crate::coach::why::settle::exchange_on;
use crate::coach::why::sight::defenders;
use crate::model::position::after_pass;

pub fn from_mate(it: &Course) -> Found {
    let mate = mate_in_one(&after_pass(it.play.position(0))?)?;
    let is_met = !it.gives_check() && mate_in_one(it.play.position(1)).is_none();
    is_met.then(|| Point::new(Aim::StopsMate(mate.to()), 200))
}

pub fn of_piece(it: &Course) -> Found {
    let (threat, at_stake) = best_capture(&after_pass(it.play.position(0))?)?;
    let (square, hunter) = (captured_square(threat)?, threat.from()?);
    let ward = Placed::on(it.before(), square)?;
    let is_safe = |square| exchange_on(it.play.position(1), square) == 0;
    let has_more_guards =
        defenders(it.after(), square).count() > defenders(it.before(), square).count();
    let aim = match () {
        () if captured_square(it.first) == Some(hunter) && it.first.from() != Some(square) => {
            Aim::TakesAttacker(ward)
        }
        () if it.first.from() == Some(square) && is_safe(it.to()) && !it.first.is_capture() => {
            Aim::Saves(ward)
        }
        () if it.first.from() == Some(square)
            || !is_safe(square)
            || it.gives_check()
            || !it.survives(0) =>
        {
            return None;
        }
        () if attacks::between(hunter, square).contains(it.to()) => Aim::Shields(ward),
        () if has_more_guards => Aim::Defends(ward),
        () => return None,
    };
    // Where the other future sees to the threat as well, this is not what sets the move apart.
    let is_met_anyway = it
        .instead
        .first()
        .is_some_and(|m| m.from() == Some(square) || m.to() == hunter);
    let weight = match ward.role {
        _ if is_met_anyway => 8,
        Role::Pawn => 45,
        _ => 40 + 20 * at_stake,
    };
    Some(Point::new(aim, weight))
}

pub fn takes_back(it: &Course) -> Found {
    let taken = it
        .previous
        .filter(|m| m.is_capture() && m.to() == it.to())?;
    if it.instead.first().is_some_and(|m| m.to() == taken.to()) {
        return None;
    }
    Some(Point::new(
        Aim::TakesBack(Placed::on(it.before(), taken.to())?),
        60,
    ))
}

#[cfg(test)]
mod tests {
    use super::super::seen;
    use super::*;

    #[test]
    fn a_threat_is_met_by_flight_a_guard_a_block_or_a_capture() {
        let start = "3r2k1/5pp1/7p/2P5/1B1N4/7P/2P2PP1/6K1 w";
        let said = |moves| seen(of_piece, start, moves);
        assert_eq!(said("Nf3").unwrap(), "moves the knight out of danger");
        assert_eq!(said("c3").unwrap(), "defends the knight on d4");
        assert_eq!(said("h4"), None);
        let mate = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq";
        assert_eq!(seen(from_mate, mate, "g6").unwrap(), "stops the mate on f7");
    }
}
