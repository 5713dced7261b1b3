//! What can be won by force: a search that counts only material and mate.
//!
//! An engine's line may hold a move that nobody has to play. Here every defence is tried.

use std::cmp::Reverse;

use shakmaty::{Chess, Move, Position};

use crate::model::material::gain_of;
use crate::model::position::after;

/// In pawns: more than all the pieces.
pub const MATE: i32 = 200;
/// It bounds the time that a wild position can take.
const MOST_POSITIONS: u32 = 30_000;
/// Checks cost no depth until the line is this long.
const MOST_PLIES: u8 = 12;

/// What `m` wins in pawns, or loses, against the best `depth` plies and the captures after them.
pub fn worth_of(position: &Chess, m: Move, depth: u8) -> i32 {
    gain_of(m) - forced_gain(&after(position, &[m]), depth)
}

/// The same for the best move of the side to move, which is one of the `depth` plies.
pub fn forced_gain(position: &Chess, depth: u8) -> i32 {
    search(position, (depth, 0), -MATE / 2, MATE / 2, &mut {
        MOST_POSITIONS
    })
}

/// The capture that wins most, and how much, if any wins anything.
pub fn best_capture(position: &Chess) -> Option<(Move, i32)> {
    let captures = position.capture_moves().into_iter();
    let valued = captures.map(|m| (m, worth_of(position, m, 2).min(gain_of(m))));
    let best = valued.max_by_key(|&(m, won)| (won, Reverse(m.role())));
    best.filter(|&(_, won)| won > 0)
}

pub fn mate_in_one(position: &Chess) -> Option<Move> {
    let mut moves = position.legal_moves().into_iter();
    moves.find(|&m| after(position, &[m]).is_checkmate())
}

fn search(
    position: &Chess,
    (depth, ply): (u8, u8),
    floor: i32,
    ceiling: i32,
    budget: &mut u32,
) -> i32 {
    let is_check = position.is_check() && ply < MOST_PLIES;
    let may_stop = depth == 0 && !is_check;
    if *budget == 0 || may_stop && ceiling <= 0 {
        return 0;
    }
    *budget -= 1;
    let mut moves = position.legal_moves();
    if moves.is_empty() {
        return if position.is_check() { -MATE } else { 0 };
    }
    let mut best = if may_stop { 0 } else { -MATE };
    moves.retain(|m| !may_stop || gain_of(*m) > floor.max(0));
    moves.sort_by_key(|&m| (Reverse(gain_of(m)), m.role()));
    let next = (depth.saturating_sub(u8::from(!is_check)), ply + 1);
    for m in moves {
        let (won, floor) = (gain_of(m), floor.max(best));
        let lost = search(
            &after(position, &[m]),
            next,
            won - ceiling,
            won - floor,
            budget,
        );
        best = best.max(won - lost);
        if best >= ceiling {
            break;
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::fen;

    fn gain(text: &str) -> i32 {
        forced_gain(&fen::read(text).unwrap(), 2)
    }

    #[test]
    fn a_fork_wins_what_is_left_after_the_last_recapture() {
        assert_eq!(gain("6k1/5ppp/8/8/1n6/8/5PPP/R3K3 b"), 5);

        assert_eq!(gain("6k1/5pp1/7p/8/1n6/1N6/5PPP/R3K3 b"), 2);
    }

    #[test]
    fn a_piece_that_costs_a_mate_is_not_there_to_be_taken() {
        let poisoned = fen::read("3q2k1/5ppp/8/8/3N4/8/5PPP/4R1K1 b").unwrap();
        assert_eq!(best_capture(&poisoned), None);
        let free = fen::read("3q2k1/5pp1/7p/8/3N4/8/5PPP/4R1K1 b").unwrap();
        assert_eq!(best_capture(&free).map(|it| it.1), Some(3));
    }
}
