//! Passed pawns: making one, running it, and stopping one.

use shakmaty::{Bitboard, Role};

use super::{Aim, Course, Found, Point};
use crate::coach::why::find::origin;
use crate::coach::why::finding::Placed;
use crate::coach::why::terrain::{passers, rank_of};
use crate::engine::eval::aspects::Aspect;
use crate::engine::eval::geometry::ahead;

/// The furthest step of a passed pawn to its sixth rank or beyond, if it is not taken soon after.
pub fn runs(it: &Course) -> Found {
    let point = it.play.attacks(4).rev().find_map(|(ply, step)| {
        let (pawn, to) = (origin(it.play, ply)?, step.to());
        let survives = it
            .play
            .capture_of(to, ply + 1)
            .is_none_or(|end| end > ply + 3);
        let is_far = rank_of(it.us, to) >= 5 && passers(it.play.board(ply + 1), it.us).contains(to);
        let weight = 35 + it.ledger.ours(Aspect::Passers).clamp(-40, 130);
        let is_prompt = it.play.attacks(2).any(|(ply, m)| {
            m.from() == Some(pawn.square) && passers(it.play.board(ply + 1), it.us).contains(m.to())
        });
        (step.role() == Role::Pawn && is_far && survives && is_prompt)
            .then(|| Point::new(Aim::Runs(pawn, to), weight).until(ply + 1))
    });
    point.filter(|_| it.ledger.ours(Aspect::Passers) >= 15)
}

pub fn makes(it: &Course) -> Found {
    let plies = it.play.pause_from(3).min(it.play.len());
    let had = passers(it.before(), it.us) | passers(it.otherwise, it.us);
    let mut all = passers(it.play.board(plies), it.us).into_iter();
    let new =
        all.find(|pawn| had.is_disjoint(pawn.file()) && pawn.file().distance(it.to().file()) <= 1)?;
    let gain = it.ledger.ours(Aspect::Passers);
    (gain >= 20 && plies <= 5)
        .then(|| Point::new(Aim::MakesPasser(new.file()), 20 + gain.min(90)).until(plies))
}

/// The piece steps in front of the pawn, or newly watches it or its path.
pub fn stops(it: &Course) -> Found {
    let (them, from) = (!it.us, it.first.from()?);
    let pawn = passers(it.before(), them)
        .into_iter()
        .max_by_key(|&pawn| rank_of(them, pawn))?;
    let path: Bitboard = ahead(them, pawn.into()).with(pawn);
    let watches =
        |board: &shakmaty::Board, square| board.attacks_from(square).with(square).intersects(path);
    let helps = match it.first.role() {
        Role::King => {
            it.to().file().distance(pawn.file()) < from.file().distance(pawn.file())
                || path.contains(it.to())
        }
        _ => watches(it.after(), it.to()) && !watches(it.before(), from),
    };
    let blocks = path.contains(it.to()) && it.to().distance(pawn) == 1 && rank_of(them, pawn) >= 4;
    let relief = it
        .ledger
        .denied(Aspect::Passers)
        .max(if blocks { 30 } else { 0 });
    let aim = Aim::StopsPasser(Placed::on(it.after(), pawn).filter(|_| it.to() != pawn)?);
    ((helps || blocks) && relief >= 20 && rank_of(them, pawn) >= 3)
        .then(|| Point::new(aim, 20 + relief.min(110)))
}

#[cfg(test)]
mod tests {
    use super::super::seen;
    use super::*;

    #[test]
    fn a_pawn_breaks_free_and_runs() {
        let said = seen(runs, "6k1/8/8/p7/8/6K1/8/3R4 b", "a4 Kf3 a3").unwrap();
        assert_eq!(said, "gets the pawn on a5 running toward promotion");
        let said = seen(makes, "6k1/8/p7/PP6/8/8/8/6K1 w", "b6 Kf7 Kf2").unwrap();
        assert_eq!(said, "makes a passed pawn on the b-file");
    }
}
