//! How likely passed pawns are to get through.

use shakmaty::{Bitboard, Board, ByColor, Chess, Color, Position, Rank, Square, attacks};

use super::activity::Activity;
use super::geometry::{ahead, forward, king_of, rank_of};
use super::tally::Tally;
use super::terms::{
    PASSED_ENEMY_KING, PASSED_ESCORTED, PASSED_OWN_KING, PASSED_PATH, PASSED_PUSHED, UNSTOPPABLE,
};

/// How near each king is.
pub fn count_races(board: &Board, us: Color, passers: Bitboard, tally: &mut impl Tally) {
    for stop in forward(us, passers) {
        let advance = rank_of(us, stop).saturating_sub(3);
        for (term, side) in [(PASSED_OWN_KING, us), (PASSED_ENEMY_KING, !us)] {
            let distance = king_of(board, side).distance(stop) as usize;
            tally.add(us, term.at([advance, distance]), 1);
        }
    }
}

/// What stands in the way, and what helps.
#[inline]
pub fn count_paths(
    position: &Chess,
    us: Color,
    passers: Bitboard,
    activity: &ByColor<Activity>,
    tally: &mut impl Tally,
) {
    let board = position.board();
    let hostile = activity[!us].once | board.by_color(!us);
    for square in passers {
        let rank = rank_of(us, square);
        let (stop, path) = (forward(us, square.into()), ahead(us, square.into()));
        let freedom = match () {
            () if stop.intersects(board.occupied()) => 0,
            () if stop.intersects(hostile) => 1,
            () if path.intersects(hostile) => 2,
            () => 3,
        };
        tally.add(us, PASSED_PATH.at([freedom, rank]), 1);
        if stop.intersects(activity[us].once) {
            tally.add(us, PASSED_ESCORTED.at([rank]), 1);
        }
        let behind = ahead(!us, square.into()) & board.rooks_and_queens();
        if behind.any() {
            let pusher = behind & attacks::rook_attacks(square, board.occupied());
            let is_enemy = pusher.intersects(board.by_color(!us));
            tally.add_each(us, PASSED_PUSHED.at([is_enemy.into()]), pusher);
        }
        if path.is_disjoint(board.occupied()) && outruns_king(position, us, square) {
            tally.add(us, UNSTOPPABLE.at([]), 1);
        }
    }
}

/// The rule of the square.
fn outruns_king(position: &Chess, us: Color, pawn: Square) -> bool {
    let board = position.board();
    if (board.by_color(!us) & !board.pawns()).more_than_one() {
        return false;
    }
    let goal = Square::from_coords(pawn.file(), us.relative_rank(Rank::Eighth));
    let pushes = pawn.distance(goal).min(5);
    king_of(board, !us).distance(goal) > pushes + u32::from(position.turn() != us)
}
