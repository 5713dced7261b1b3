//! What a move did, or left undone, that lets the reply work.

use shakmaty::{Move, Position, Square, attacks};

use super::comparison::Comparison;
use super::finding::Placed;
use super::sight::pieces;
use crate::coach::force::{MATE, worth_of};
use crate::model::legality::landing;
use crate::model::position::{after, after_pass};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The reply was threatened already.
    IgnoresThreat,
    /// The better move loses such a piece too, on better terms.
    Worsens,
    /// The moved piece stood between an enemy's and this square.
    OpensLine(Square),
    /// The moved piece watched this square, and does no more.
    Unguards(Square),
    /// It has stepped between another piece and the square that this guarded.
    CutsOff(Placed, Square),
}

/// For a reply that wins `won` pawns by the move at ply `prize`.
pub fn of_loss(both: &Comparison, prize: usize, won: i32) -> Option<Cause> {
    let (reply, cashing) = (both.reply.get(0)?, both.reply.get(prize)?);

    if prize == 0 && both.also_loses(cashing).is_some() {
        return Some(Cause::Worsens);
    }
    let later = of_move(both, cashing).filter(|_| prize == 2);
    if !matches!(later, Some(Cause::Unguards(_)))
        && both.reply.capture_of(landing(both.played), 0) != Some(prize)
        && cashing.to() != landing(both.played)
        && was_threatened(both, reply, (won - 1).max(1))
    {
        return Some(Cause::IgnoresThreat);
    }
    of_move(both, reply).or(later)
}

/// For a reply that mates in so many `moves`.
pub fn of_mate(both: &Comparison, moves: usize) -> Option<Cause> {
    let reply = both.reply.get(0)?;
    let mates_at_once = |passed| after(&passed, &[reply]).is_checkmate();
    match was_threatened(both, reply, MATE / 2)
        && (moves > 1 || after_pass(both.before()).is_some_and(mates_at_once))
    {
        true => Some(Cause::IgnoresThreat),
        false => of_move(both, reply),
    }
}

/// What made `reply`, a move of the opponent's, possible or safe.
pub fn of_move(both: &Comparison, reply: Move) -> Option<Cause> {
    let (before, after) = (both.before().board(), both.after().board());
    let (left, landed, square) = (both.played.from()?, landing(both.played), landing(reply));
    if square == landed || both.played.is_castle() {
        return None;
    } else if attacks::between(reply.from()?, square).contains(left) {
        return Some(Cause::OpensLine(square));
    }
    let guards = |board: &shakmaty::Board| board.attacks_to(square, both.mover, board.occupied());
    let lost = guards(before) & !guards(after);
    if lost.contains(left) && !guards(after).contains(landed) {
        return Some(Cause::Unguards(square));
    }
    let cut_off = pieces(after, lost.without(left)).next()?;
    Some(Cause::CutsOff(cut_off, square))
}

/// Whether `reply` would have won at least so much, had the mover passed.
fn was_threatened(both: &Comparison, reply: Move, least: i32) -> bool {
    // A step out of check would get the credit for any other threat that stands.
    let is_forced = both.after().is_check() && !reply.is_capture();
    let passed = after_pass(both.before()).filter(|it| it.is_legal(reply) && !is_forced);
    passed.is_some_and(|it| worth_of(&it, reply, 3) >= least)
}
