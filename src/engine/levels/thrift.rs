//! Losing with dignity.
//!
//! A search that sees defeat coming gives away one piece after another to put it off by a move.
//! A person keeps the pieces, and hopes.

use shakmaty::{Chess, Move, Position};

use super::material::{self, PAWN};
use crate::engine::score::Score;
use crate::engine::search::exchange_wins;
use crate::model::position::after;

const LOSING: i32 = -5 * PAWN;

pub fn is_losing(score: Score) -> bool {
    score <= Score::from_centipawns(LOSING)
}

/// The moves that cost at most a pawn more than they must. If each of those allows mate at once,
/// the cheapest real defences are added.
pub fn moves_that_keep_material(position: &Chess) -> Vec<Move> {
    let mut moves = cheapest(position, position.legal_moves().to_vec());
    if moves.iter().all(|&m| allows_mate(position, m)) {
        let mut defences = position.legal_moves().to_vec();
        defences.retain(|&m| !is_spite_check(position, m) && !allows_mate(position, m));
        moves.extend(cheapest(position, defences));
    }
    moves
}

fn cheapest(position: &Chess, mut moves: Vec<Move>) -> Vec<Move> {
    let least = moves.iter().map(|&m| cost(position, m)).min().unwrap_or(0);
    moves.retain(|&m| cost(position, m) <= least + PAWN);
    moves
}

/// What the best capture in reply wins, beyond what `m` took.
fn cost(position: &Chess, m: Move) -> i32 {
    let after = after(position, &[m]);
    let replies = after.capture_moves();
    let loss = replies.iter().map(|&reply| winnings(&after, reply)).max();
    (loss.unwrap_or(0) - material::gain(m)).max(0)
}

/// What is left of `capture` when the exchange is over, to the nearest pawn.
fn winnings(position: &Chess, capture: Move) -> i32 {
    let wins = |pawns: &i32| exchange_wins(position, capture, pawns * PAWN - PAWN / 2);
    let pawns = (1..=material::gain(capture) / PAWN).take_while(wins).last();
    pawns.unwrap_or(0) * PAWN
}

/// A check that removes no attacker, and so only makes the mate wait.
fn is_spite_check(position: &Chess, m: Move) -> bool {
    material::gain(m) <= PAWN && after(position, &[m]).is_check() && cost(position, m) > PAWN
}

fn allows_mate(position: &Chess, m: Move) -> bool {
    let position = after(position, &[m]);
    let mates = |&reply: &Move| after(&position, &[reply]).is_checkmate();
    position.legal_moves().iter().any(mates)
}
