//! Checks and threats of mate.

use shakmaty::{Position, Role};

use super::{Aim, Course, Found, Point};
use crate::coach::force::mate_in_one;
use crate::coach::why::terrain::{has_queen, king_of};
use crate::model::position::after_pass;

pub fn threatens_mate(it: &Course) -> Found {
    let mate = mate_in_one(&after_pass(it.play.position(1))?).filter(|_| it.survives(0))?;
    let weight = 80 + it.ledger.pressure().clamp(0, 100);
    Some(Point::new(Aim::ThreatensMate(mate.to()), weight).arrow(mate.from()?, mate.to()))
}

/// Two or more checks in a row, which leave the king further up the board or in more danger.
pub fn drives_king(it: &Course) -> Found {
    let is_check = |ply: &usize| *ply < it.play.len() && it.play.position(*ply).is_check();
    let checks = (1..8).step_by(2).take_while(is_check).count();
    let [from, to] = [0, 2 * checks].map(|ply| king_of(it.play.board(ply), !it.us));
    let is_hunt = checks >= 2 && from != to && has_queen(it.play.board(2 * checks), it.us);
    let weight = 55 + it.ledger.pressure().clamp(-30, 120);
    is_hunt.then(|| Point::new(Aim::DrivesKing, weight).until(2 * checks))
}

pub fn stops_castling(it: &Course) -> Found {
    let could = it.play.position(0).castles().has_color(!it.us);
    let answer = it
        .play
        .get(1)
        .filter(|m| m.role() == Role::King && !m.is_castle())?;
    let has_to = it.gives_check() && it.otherwise.role_at(answer.to()) != Some(Role::King);
    let weight = 45 + it.ledger.pressure().clamp(-30, 80);
    (could && has_to).then(|| Point::new(Aim::StopsCastling, weight).until(2))
}

#[cfg(test)]
mod tests {
    use super::super::seen;
    use super::*;

    #[test]
    fn a_threat_of_mate_a_run_of_checks_and_a_king_that_has_to_move() {
        let battery = "1b1q2k1/5ppp/8/8/8/4N3/5PPP/5RK1 b";
        assert_eq!(
            seen(threatens_mate, battery, "Qd6 g3").unwrap(),
            "threatens mate on h2"
        );
        let open = "q5k1/8/8/8/8/8/7K/3R4 b";
        let said = seen(drives_king, open, "Qa2+ Kg3 Qa3+ Kf4").unwrap();
        assert_eq!(said, "starts a run of checks that drives the king about");
        let uncastled = "r1bqk2r/ppp2ppp/8/8/8/8/PPP2PPP/R1BQK2R w KQkq";
        assert!(
            seen(stops_castling, uncastled, "Qxd8+ Kxd8")
                .unwrap()
                .contains("cannot castle")
        );
    }
}
