//! A position in which the other side would be fine if only it could pass.

use super::{Aim, Course, Found, Point};
use crate::coach::why::probe::chances;
use crate::coach::why::terrain::is_ending;
use crate::model::position::after_pass;

/// In points of winning chances.
const PRICE_OF_MOVING: f64 = 20.0;

pub fn forces(it: &Course) -> Found {
    let faced = Some(it.play.position(1))
        .filter(|_| is_ending(it.after()) && it.after().occupied().count() <= 14)?;
    let passed = after_pass(faced)?;
    let moving = 100.0 - chances(it.probe.best(faced)?.score);
    let is_forced =
        moving >= 65.0 && moving - chances(it.probe.best(&passed)?.score) >= PRICE_OF_MOVING;
    is_forced.then(|| Point::new(Aim::Zugzwang, 110).until(it.play.len().min(3)))
}

#[cfg(test)]
mod tests {
    use super::super::seen;
    use super::*;

    #[test]
    fn whoever_has_to_move_loses_the_pawn() {
        let said = seen(forces, "8/8/2K5/4p3/4Pk2/8/8/8 w", "Kd5 Kg5 Kxe5").unwrap();
        assert_eq!(
            said,
            "leaves Black in zugzwang: every move makes things worse"
        );
    }
}
