//! A rook on a file with no pawns.

use shakmaty::Role;

use super::{Aim, Course, Found, Point};
use crate::engine::eval::aspects::Aspect;

pub fn takes(it: &Course) -> Found {
    let (file, pawns) = (it.to().file(), it.after().pawns());
    let is_taken =
        it.first.role() == Role::Rook && it.first.from()?.file() != file && pawns.is_disjoint(file);
    // With few pawns left, most files are open.
    let matters = pawns.count() >= 8 && it.survives(0) && !it.first.is_capture();
    let weight = 24 + it.ledger.gain(Aspect::Files).clamp(-10, 40);
    (is_taken && matters).then(|| Point::new(Aim::TakesFile(file), weight))
}

#[cfg(test)]
mod tests {
    use super::super::seen;
    use super::*;

    #[test]
    fn a_rook_takes_the_open_file() {
        let start = "r5k1/ppp2ppp/4p3/8/8/4P3/PPP2PPP/R5K1 w";
        assert_eq!(
            seen(takes, start, "Rd1").unwrap(),
            "puts the rook on the open d-file"
        );
        assert_eq!(seen(takes, start, "Re1"), None);
    }
}
