//! A knight on a square from which no pawn can drive it.

use shakmaty::Role;

use super::{Aim, Course, Found, Point};
use crate::coach::why::finding::Placed;
use crate::coach::why::terrain::is_outpost;
use crate::engine::eval::aspects::Aspect;

pub fn occupies(it: &Course) -> Found {
    it.play.attacks(2).find_map(|(ply, m)| {
        let is_its_path = ply == 0 || m.from() == Some(it.to());
        let is_there =
            m.role() == Role::Knight && is_outpost(it.play.board(ply + 1), it.us, m.to());
        let knight = Placed {
            role: Role::Knight,
            square: m.to(),
        };
        let weight = 34 + it.ledger.ours(Aspect::Outposts).clamp(-20, 40);
        (is_its_path && is_there && it.survives(ply) && it.is_new(m)).then(|| {
            Point::new(Aim::Outpost(knight), weight)
                .until(ply + 1)
                .circle(m.to())
        })
    })
}

#[cfg(test)]
mod tests {
    use super::super::seen;
    use super::*;

    #[test]
    fn a_square_is_an_outpost_only_if_no_pawn_can_attack_it() {
        let said = seen(occupies, "6k1/pp3ppp/3p4/4p3/4P3/2N5/PP3PPP/6K1 w", "Nd5").unwrap();
        assert_eq!(
            said,
            "gets the knight to d5, where no pawn can drive it away"
        );
        assert_eq!(
            seen(occupies, "6k1/ppp2ppp/3p4/4p3/4P3/2N5/PP3PPP/6K1 w", "Nd5"),
            None
        );
    }
}
