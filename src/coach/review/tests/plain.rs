//! Errors that count at any score, with the engine's answers made up.

use super::Class::{Blunder, Good, Mistake};
use super::rules::judged;
use super::*;
use crate::engine::score::Score;

/// Both scores are the mover's.
fn class(start: &str, played: &str, before: Score, after: Score) -> Class {
    let for_opponent = match after.mate_in() {
        Some(moves @ 1..) => Score::from_mate_in(1 - moves),
        Some(moves) => Score::from_mate_in(-moves),
        None => Score::from_centipawns(-after.centipawns()),
    };
    judged(&subject_from(start, played), before, for_opponent, false).class
}

const LEAD: fn(i32) -> Score = Score::from_centipawns;
const MATE: fn(i32) -> Score = Score::from_mate_in;

#[test]
fn a_piece_that_is_given_away_is_a_mistake_for_the_winner_and_for_the_loser() {
    let winning = "6k1/5pp1/7p/8/8/2Q4P/5PP1/RR4K1 w";
    assert_eq!(class(winning, "Qf6", LEAD(2000), LEAD(1100)), Mistake);
    assert_eq!(class(winning, "Qf6", MATE(5), MATE(11)), Mistake);
    let knight_left = "4k3/pp3ppp/2n5/8/8/2N2N2/PPP2PPP/R1BQKB1R w KQ";
    assert_eq!(class(knight_left, "Qd4", LEAD(2000), LEAD(1600)), Mistake);
    let losing = "rr1q2k1/5pp1/7p/8/8/5N1P/5PPK/8 w";
    assert_eq!(class(losing, "Nd4", LEAD(-1600), LEAD(-1900)), Mistake);
    assert_eq!(class(losing, "Nd4", LEAD(290), LEAD(170)), Blunder);
}

#[test]
fn a_sound_sacrifice_a_simplifying_trade_and_a_forced_loss_are_none() {
    let smother = "5r1k/6pp/7N/8/8/1Q6/6PP/6K1 w";
    assert_eq!(class(smother, "Qg8+", MATE(2), MATE(2)), Good);
    let last_rook = "3rk3/5ppp/8/8/8/8/5PPP/R2Q2K1 w";
    assert_eq!(class(last_rook, "Qxd8+", LEAD(1500), LEAD(1000)), Good);
    let forked = "rr4k1/5ppp/8/8/8/8/2n2PPP/R3K3 w";
    assert_eq!(class(forked, "Kf1", LEAD(-1300), LEAD(-1450)), Good);
}

#[test]
fn a_mate_in_one_that_is_missed_or_allowed_is_a_mistake() {
    let back_rank = "6k1/5ppp/8/8/8/8/5PPP/RR4K1 w";
    assert_eq!(class(back_rank, "h3", MATE(1), MATE(3)), Mistake);
    assert_eq!(class(back_rank, "h3", MATE(1), LEAD(1500)), Mistake);
    let lost = "rr4k1/5ppp/8/8/8/8/5PPP/5NK1 w";
    assert_eq!(class(lost, "Ng3", LEAD(-1200), MATE(-2)), Class::Inaccuracy);
    let bare = "rr4k1/5ppp/8/8/8/8/4PPPP/6K1 w";
    assert_eq!(class(bare, "e4", LEAD(-1200), MATE(-1)), Mistake);
    assert_eq!(class(bare, "e4", MATE(-9), MATE(-1)), Mistake);
    assert_eq!(class(bare, "e4", MATE(-1), MATE(-1)), Good);
}
