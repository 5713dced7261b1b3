//! A piece that gets into the enemy's camp, and stays.

use shakmaty::Role;

use super::{Aim, Course, Found, Point};
use crate::coach::why::finding::Placed;
use crate::coach::why::terrain::rank_of;
use crate::engine::eval::aspects::Aspect;

pub fn enters(it: &Course) -> Found {
    let (role, square) = (it.first.role(), it.to());
    let deep = match role {
        Role::Rook => 6,
        Role::Queen | Role::Knight => 5,
        _ => return None,
    };
    let is_entry = rank_of(it.us, it.first.from()?) < deep && rank_of(it.us, square) >= deep;
    let stays = it.play.capture_of(square, 1).is_none_or(|end| end > 3);
    let takes_a_piece = it.first.capture().is_some_and(|role| role != Role::Pawn);
    let weight = 40 + it.ledger.gain(Aspect::Activity).clamp(-20, 60) / 2;
    (is_entry && stays && it.is_new(it.first) && !takes_a_piece)
        .then(|| Point::new(Aim::Enters(Placed { role, square }), weight))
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
