//! Plays out pending captures, with legal moves only, so that pins and x-rays count.

use std::cmp::Reverse;

use shakmaty::{Chess, Move, Position, Square};

use crate::model::material::gain_of;
use crate::model::position::after;

/// Enough for any real exchange. It bounds the time that a wild position can take.
const MOST_POSITIONS: u32 = 600;
/// More than any exchange can win.
const EVERYTHING: i32 = 200;

#[derive(Debug, Default)]
pub struct Captures {
    /// For the side to move, in pawns.
    pub gain: i32,
    pub moves: Vec<Move>,
}

/// The captures and promotions that both sides do best to make, anywhere on the board.
pub fn best_captures(position: &Chess) -> Captures {
    search(position, -EVERYTHING, EVERYTHING, &mut { MOST_POSITIONS })
}

fn search(position: &Chess, floor: i32, ceiling: i32, budget: &mut u32) -> Captures {
    let mut best = Captures::default();
    let mut moves = position.legal_moves();
    moves.retain(|m| gain_of(*m) > 0);
    moves.sort_by_key(|&m| (Reverse(gain_of(m)), m.role()));
    for m in moves {
        if best.gain >= ceiling || gain_of(m) <= floor.max(best.gain) || *budget == 0 {
            break;
        }
        *budget -= 1;
        let (won, floor) = (gain_of(m), floor.max(best.gain));
        let mut rest = search(&after(position, &[m]), won - ceiling, won - floor, budget);
        if won - rest.gain > floor {
            rest.moves.insert(0, m);
            best = Captures {
                gain: won - rest.gain,
                moves: rest.moves,
            };
        }
    }
    best
}

/// What the side to move wins by capturing on `square`, each side with its cheapest piece first.
pub fn exchange_on(position: &Chess, square: Square) -> i32 {
    let captures = position.capture_moves().into_iter();
    let cheapest = captures
        .filter(|m| m.to() == square)
        .min_by_key(|&m| (m.role(), Reverse(gain_of(m))));
    cheapest.map_or(0, |m| {
        (gain_of(m) - exchange_on(&after(position, &[m]), square)).max(0)
    })
}
