//! Which moves are plain errors, by the reference and the board alone, with none of the coach's code.

use shakmaty::{Chess, Move, Position};
use tabiya::internals::{Score, exchange_wins};

/// In centipawns: a rook for a knight on the board, and what a gift has to cost by the reference.
const EXCHANGE: i32 = 180;
const GIFT: i32 = 200;

/// `leads` are the mover's, before the move and after it.
pub fn is_plain_error(before: &Chess, played: Move, [was, is]: [i32; 2]) -> bool {
    let after = |position: &Chess, m| position.clone().play(m).expect("the move is legal");
    let can_mate = |it: &Chess| {
        it.legal_moves()
            .into_iter()
            .any(|m| after(it, m).is_checkmate())
    };
    let next = after(before, played);
    let is_doomed = was <= Score::from_mate_in(-1).centipawns();
    let taken = played
        .capture()
        .map_or(0, |role| [100, 320, 320, 500, 950, 0][role as usize - 1]);
    let is_gift = next
        .capture_moves()
        .into_iter()
        .any(|m| exchange_wins(&next, m, taken + EXCHANGE));
    !next.is_checkmate()
        && (can_mate(before)
            || can_mate(&next) && !is_doomed
            || next.is_stalemate() && was >= GIFT
            || is_gift && was - is >= GIFT)
}
