//! A king that is left in danger, or out of play.

use shakmaty::{File, Position, Role};

use super::{Flaw, Found, Point, Slip};
use crate::coach::why::terrain::{cover, from_centre, has_queen, is_ending, king_of, king_zone};
use crate::engine::eval::aspects::Aspect;
use crate::engine::eval::geometry::forward;

/// How much safer the king is after the best move, while there is a queen to fear.
fn danger(it: &Slip) -> Option<i32> {
    has_queen(it.after(), !it.both.mover).then(|| it.lost.safety().min(120))
}

pub fn left_in_centre(it: &Slip) -> Found {
    let king = king_of(it.after(), it.both.mover);
    let castles_soon = it.both.reply.defences().take(2).any(|m| m.is_castle());
    let is_left = it.both.best.get(0)?.is_castle()
        && !castles_soon
        && matches!(king.file(), File::D | File::E);
    let weight = 38 + danger(it)?.max(0) / 2;
    is_left.then(|| Point::new(Flaw::KingInCentre, weight).circle(king))
}

pub fn loses_castling(it: &Slip) -> Found {
    let [could, can] =
        [it.both.before(), it.both.after()].map(|it2| it2.castles().has_color(it.both.mover));
    let keeps_it = it.both.best.get(0)?.is_castle()
        || it.both.best.position(1).castles().has_color(it.both.mover);
    let weight = 50 + danger(it)?.max(0) / 2;
    (could && !can && keeps_it && !it.both.played.is_castle())
        .then(|| Point::new(Flaw::LosesCastling, weight))
}

pub fn loosened(it: &Slip) -> Found {
    let (us, from) = (it.both.mover, it.both.played.from()?);
    let (king, danger) = (king_of(it.after(), us), danger(it)?);
    // In front of a king in the centre, the centre's own pawns have to move.
    let is_cover =
        cover(it.before(), us).contains(from) && !matches!(from.file(), File::D | File::E);
    let is_felt = danger >= 25 && it.lost.ours(Aspect::Shelter) >= 0;
    (is_cover && is_felt && !it.had_to_move() && !it.is_only_early())
        .then(|| Point::new(Flaw::LoosensKing, 28 + danger).circle(king))
}

/// A piece that guarded the king's surroundings goes elsewhere.
pub fn deserted(it: &Slip) -> Found {
    let (from, king) = (it.both.played.from()?, king_of(it.after(), it.both.mover));
    let zone = king_zone(it.after(), it.both.mover)
        & !forward(it.both.mover, forward(it.both.mover, king.into()));
    let [held, holds] = [(it.before(), from), (it.after(), it.to())]
        .map(|(board, at)| (board.attacks_from(at) & zone).count());
    let leaves = held >= 2 && holds == 0 && it.to().distance(king) > from.distance(king);
    let danger = danger(it).filter(|_| it.lost.denied(Aspect::Attack) >= 45)?;
    (leaves && !matches!(it.role(), Role::Pawn | Role::King))
        .then(|| Point::new(Flaw::DesertsKing, 10 + danger).circle(king))
}

pub fn walks_into_danger(it: &Slip) -> Found {
    let danger = danger(it).filter(|&danger| danger >= 50 && it.role() == Role::King)?;
    Some(Point::new(Flaw::KingInDanger, danger - 10).circle(it.to()))
}

pub fn strays(it: &Slip) -> Found {
    let is_backward = from_centre(it.to()) > from_centre(it.both.played.from()?);
    let loss = it.lost.ours(Aspect::KingPlace);
    let best = it.both.best.get(0)?;
    let had_better = best.role() != Role::King || from_centre(best.to()) < from_centre(it.to());
    (it.role() == Role::King && is_ending(it.after()) && is_backward && had_better && loss >= 10)
        .then(|| Point::new(Flaw::KingStrays, 35 + loss.min(50)))
}

#[cfg(test)]
mod tests {
    use super::super::seen;
    use super::*;
    use crate::coach::why::tests::{opening, scene};

    const READY_TO_CASTLE: &str = "e4 e5 Nf3 Nc6 Bc4 Bc5";

    #[test]
    fn a_king_that_could_have_castled() {
        let said = seen(
            left_in_centre,
            opening(READY_TO_CASTLE, "a3 Nf6 b4 Bb6", "O-O Nf6"),
        );
        assert_eq!(said.unwrap(), "This leaves the king in the centre");
        let said = seen(
            loses_castling,
            opening(READY_TO_CASTLE, "Kf1 Nf6", "O-O Nf6"),
        );
        assert_eq!(said.unwrap(), "This gives up the right to castle");
    }

    #[test]
    fn a_pawn_leaves_its_king() {
        let castled = opening(
            "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O d6",
            "g4 Bxg4 d3 Qf6",
            "c3 Nf6 d3 O-O",
        );
        assert_eq!(
            seen(loosened, castled).unwrap(),
            "This loosens the pawns in front of the king"
        );
    }

    #[test]
    fn in_an_ending_the_king_belongs_in_the_middle() {
        let ending = scene(
            "8/pp3k2/8/8/8/8/PP3K2/8 w",
            "Kg1 Ke6 Kh1 Kd5",
            "Ke3 Ke6 Ke4 Kd6",
        );
        assert_eq!(
            seen(strays, ending).unwrap(),
            "This takes the king away from the centre"
        );
    }
}
