//! A piece that gets into the enemy's camp, and stays.

use shakmaty::Role;

use super::{Aim, Course, Found, Point};
use crate::coach::why::finding::Placed;
use crate::coach::why::terrain::rank_of;
use crate::engine::eval::aspects::Aspect;

pub fn enters(it: &Course) -> Found {
    it.play.attacks(2).find_map(|(ply, m)| {
        let deep = match m.role() {
            Role::Rook => 6,
            Role::Queen | Role::Knight => 5,
            _ => return None,
        };
        let (from, square) = (m.from()?, m.to());
        let is_its_path = ply == 0 || from == it.to();
        let is_entry = rank_of(it.us, from) < deep && rank_of(it.us, square) >= deep;
        let stays = it
            .play
            .capture_of(square, ply + 1)
            .is_none_or(|end| end > ply + 3);
        let weight = 40 + it.ledger.gain(Aspect::Activity).clamp(-20, 60) / 2 - 4 * ply as i32;
        let point = Point::new(
            Aim::Enters(Placed {
                role: m.role(),
                square,
            }),
            weight,
        )
        .until(ply + 1);
        let takes_a_piece = m.capture().is_some_and(|role| role != Role::Pawn);
        (is_its_path && is_entry && stays && it.is_new(m) && !takes_a_piece).then(|| {
            if ply > 0 {
                point.arrow(from, square)
            } else {
                point
            }
        })
    })
}

#[cfg(test)]
mod tests {
    use super::super::seen;
    use super::*;

    #[test]
    fn a_rook_reaches_the_seventh_rank() {
        let start = "r5k1/pp3ppp/8/8/8/7P/PP3PP1/3R2K1 w";
        assert_eq!(
            seen(enters, start, "Rd7 Rb8").unwrap(),
            "gets the rook in behind the lines, on d7"
        );
        assert_eq!(seen(enters, start, "Rd8+ Rxd8"), None);
    }
}
