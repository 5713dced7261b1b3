//! Attacks that have to be answered.

use std::cmp::Reverse;

use shakmaty::Role;

use super::{Aim, Course, Found, Point};
use crate::coach::why::finding::Placed;
use crate::coach::why::settle::exchange_on;
use crate::coach::why::sight::{attacked_by, attackers, is_threat, pieces};
use crate::coach::why::terrain::king_of;
use crate::model::legality::landing;
use crate::model::material::worth;
use crate::model::position::after_pass;

pub fn attacks(it: &Course) -> Found {
    let passed = after_pass(it.play.position(1)).filter(|_| it.survives(0))?;
    let is_won = |target: &Placed| exchange_on(&passed, target.square) > 0;
    let hunters = |board, target: &Placed| attackers(board, target.square).count();
    let is_old = |target: &Placed| {
        let is_its_own = it.after().attacks_from(it.to()).contains(target.square);
        exchange_on(it.play.position(0), target.square) > 0
            || !is_its_own && hunters(it.after(), target) <= hunters(it.before(), target)
    };
    let mut targets: Vec<Placed> = pieces(it.after(), it.after().by_color(!it.us))
        .filter(is_won)
        .collect();
    targets.sort_by_key(|target| (is_old(target), Reverse(target.role)));
    let &target = targets.first().filter(|target| !is_old(target))?;
    // A second target counts only if this very piece attacks it.
    targets.retain(|other| {
        *other == target || it.after().attacks_from(it.to()).contains(other.square)
    });
    let flees = it
        .play
        .get(1)
        .is_some_and(|m| m.from() == Some(target.square) && !m.is_capture());
    let has_just_moved = it.previous.map(landing) == Some(target.square);
    let falls = |target: &Placed| {
        it.play
            .capture_of(target.square, 1)
            .is_some_and(|ply| ply <= 6)
    };
    let bonus = if targets.iter().any(falls) && it.play.outcome() > 0 {
        35
    } else {
        0
    };
    let point = match targets[..] {
        [_, second, ..] if target.role != Role::Pawn || second.role != Role::Pawn => {
            Point::new(Aim::AttacksTwo(target, second), 55 + bonus)
        }
        _ if target.role == Role::Pawn
            && target.square.distance(king_of(it.after(), !it.us)) == 1 =>
        {
            Point::new(Aim::Attacks(target), 50 + bonus)
        }
        _ if target.role == Role::Pawn => Point::new(Aim::Attacks(target), 22 + bonus),
        _ if flees => {
            Point::new(Aim::Chases(target), if has_just_moved { 55 } else { 34 }).until(2)
        }
        _ => Point::new(Aim::Attacks(target), 30 + bonus),
    };
    let seen = targets
        .iter()
        .take(2)
        .filter(|target| it.after().attacks_from(it.to()).contains(target.square));
    Some(seen.fold(point, |point, target| point.arrow(it.to(), target.square)))
}

pub fn checks_and_attacks(it: &Course) -> Found {
    let piece = Placed::on(it.after(), it.to()).filter(|_| it.gives_check())?;
    let targets =
        attacked_by(it.after(), it.to()).filter(|&target| is_threat(it.after(), piece, target));
    let target = targets
        .filter(|target| it.survives(0) || worth(target.role) > worth(piece.role))
        .filter(|target| target.role != Role::King)
        .max_by_key(|target| target.role)?;
    let king = Placed::on(it.after(), king_of(it.after(), !it.us))?;
    let falls = it
        .play
        .capture_of(target.square, 1)
        .is_some_and(|ply| ply <= 6);
    let weight = if falls && it.play.outcome() > 0 {
        80
    } else if worth(target.role) > worth(piece.role) {
        50
    } else {
        28
    };
    Some(Point::new(Aim::AttacksTwo(king, target), weight).arrow(it.to(), target.square))
}

#[cfg(test)]
mod tests {
    use super::super::seen;
    use super::*;

    #[test]
    fn a_piece_that_is_attacked_and_moves_is_chased() {
        let start = "rnb1kbnr/ppp1pppp/8/3q4/8/8/PPPP1PPP/RNBQKBNR w KQkq";
        assert_eq!(
            seen(attacks, start, "Nc3 Qd8").unwrap(),
            "gains time by attacking the queen on d5"
        );
        assert_eq!(seen(attacks, start, "Nf3 Qd8"), None);
    }
}
