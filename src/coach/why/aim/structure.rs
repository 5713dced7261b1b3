//! A trade that leaves the other side with weak pawns.

use super::{Aim, Course, Found, Point};
use crate::coach::why::terrain::weaknesses;
use crate::engine::eval::aspects::Aspect;

pub fn spoils(it: &Course) -> Found {
    it.play.get(1).filter(|m| m.to() == it.to())?;
    let plies = it.play.pause_from(2);
    let [had, anyway, has] =
        [it.before(), it.otherwise, it.play.board(plies)].map(|board| weaknesses(board, !it.us));
    let new = has
        .into_iter()
        .find(|weakness| !had.contains(weakness) && !anyway.contains(weakness))?;
    let harm = it.ledger.denied(Aspect::Structure);
    (it.first.is_capture() && plies == 2 && harm >= 12)
        .then(|| Point::new(Aim::SpoilsPawns(new), 25 + harm.min(60)).until(plies))
}

#[cfg(test)]
mod tests {
    use super::super::seen;
    use super::*;

    #[test]
    fn a_capture_doubles_the_pawns() {
        let start = "6k1/pp3ppp/5n2/6B1/8/8/PP3PPP/6K1 w";
        assert_eq!(
            seen(spoils, start, "Bxf6 gxf6").unwrap(),
            "leaves Black with doubled pawns on the f-file"
        );
    }
}
