//! A pawn or a piece that is taken, whatever comes of it later.

use shakmaty::Role;

use super::{Aim, Course, Found, Point};
use crate::coach::force::worth_of;
use crate::coach::why::finding::Placed;
use crate::coach::why::future::captured_square;
use crate::model::material::gain_of;

pub fn takes(it: &Course) -> Found {
    let victim = Placed::on(it.before(), captured_square(it.first)?)?;
    // Where the other move takes it too, that is no difference between them.
    if it.instead.first().is_some_and(|m| m.to() == it.to()) {
        return None;
    }
    let only_takes_back = it
        .previous
        .is_some_and(|m| m.is_capture() && m.to() == victim.square);
    let falls_anyway = it
        .instead
        .iter()
        .any(|m| m.is_capture() && m.to() == it.to());
    let is_up = it.play.gain(it.play.pause_from(2)) > 0;
    let weight = match victim.role {
        _ if !is_up || only_takes_back || falls_anyway => 7,
        Role::Pawn if it.play.outcome() > 0 => 70,
        Role::Pawn => 40,
        _ if it.survives(0)
            && it
                .play
                .outcome()
                .min(worth_of(it.play.position(0), it.first, 3))
                + 1
                >= gain_of(it.first) =>
        {
            150
        }
        _ => 7,
    };
    Some(Point::new(Aim::Takes(victim), weight))
}

#[cfg(test)]
mod tests {
    use super::super::seen;
    use super::*;

    #[test]
    fn a_pawn_is_named_where_it_is_taken() {
        let start = "rnbqkbnr/ppp1pppp/8/3p4/2PP4/8/PP2PPPP/RNBQKBNR b KQkq";
        assert_eq!(
            seen(takes, start, "dxc4 Nf3 Nf6").unwrap(),
            "takes the pawn on c4"
        );
        assert_eq!(seen(takes, start, "e6"), None);
    }
}
