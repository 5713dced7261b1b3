//! Pawns in the centre.

use shakmaty::{Bitboard, File, Role};

use super::{Aim, Course, Found, Point};
use crate::coach::why::sight::attacked_by;
use crate::coach::why::terrain::{is_ending, is_opening};
use crate::engine::eval::aspects::Aspect;

pub fn takes(it: &Course) -> Found {
    if it.first.role() != Role::Pawn || it.first.is_capture() || is_ending(it.before()) {
        return None;
    }
    let lever = attacked_by(it.after(), it.to()).find(|target| target.role == Role::Pawn);
    let is_central = Bitboard::CENTER.contains(it.to());
    let aim = match lever {
        Some(pawn) if Bitboard::CENTER.contains(pawn.square) || is_central => Aim::Breaks(pawn),
        _ if is_central
            || matches!(it.to().file(), File::D | File::E)
                && it.to().rank().distance(it.us.backrank()) == 5 =>
        {
            Aim::TakesCentre
        }
        _ => return None,
    };
    let gain = it.ledger.gain(Aspect::Centre) + it.ledger.gain(Aspect::Activity);
    let base = if is_opening(it.play.position(0)) {
        36
    } else {
        28
    };
    let novelty = if it.is_new(it.first) { 0 } else { -16 };
    Some(Point::new(aim, base + novelty + gain.clamp(-30, 70) / 2))
}

#[cfg(test)]
mod tests {
    use super::super::seen;
    use super::*;

    #[test]
    fn a_central_pawn_takes_space_or_challenges_another() {
        let start = "rnbqkbnr/pppp1ppp/4p3/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq";
        assert_eq!(
            seen(takes, start, "d4").unwrap(),
            "takes space in the centre"
        );
        let french = "rnbqkbnr/pppp1ppp/4p3/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq";
        assert_eq!(
            seen(takes, french, "d5").unwrap(),
            "strikes in the centre, against the pawn on e4"
        );
        assert_eq!(seen(takes, start, "h4"), None);
    }
}
