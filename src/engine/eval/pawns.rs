//! Pawn structure.

use shakmaty::{Bitboard, Board, Color, Role};

use super::geometry::{
    ahead, beside, edge_distance, forward, king_of, pawn_attacks, pawns_of, placement, rank_of,
};
use super::tally::Tally;
use super::terms::{
    BACKWARD, CANDIDATE, DOUBLED, ISOLATED, MATERIAL, PASSED, PASSED_FILE, SIDE_BY_SIDE, SUPPORTED,
};

/// Returns the passed pawns.
pub fn count(board: &Board, us: Color, tally: &mut impl Tally) -> Bitboard {
    let (ours, theirs) = (pawns_of(board, us), pawns_of(board, !us));
    let king = king_of(board, us);
    let mut passers = Bitboard::EMPTY;
    for square in ours {
        let pawn = Bitboard::from(square);
        let (rank, edge) = (rank_of(us, square), edge_distance(square.file()));
        let (front, stop) = (ahead(us, pawn), forward(us, pawn));
        let is_opposed = front.intersects(theirs);
        let is_doubled = front.intersects(ours);
        let is_supported = pawn_attacks(!us, pawn).intersects(ours);
        let sentries = beside(front) & theirs;
        let helpers = beside(ahead(!us, stop)) & ours;

        tally.add(us, MATERIAL.at([0]), 1);
        tally.add(us, placement(us, Role::Pawn, square, king), 1);
        if is_doubled {
            tally.add(us, DOUBLED.at([edge]), 1);
        }
        if is_supported {
            tally.add(us, SUPPORTED.at([rank]), 1);
        }
        if beside(pawn).intersects(ours) {
            tally.add(us, SIDE_BY_SIDE.at([is_opposed.into(), rank]), 1);
        }
        if beside(square.file().into()).is_disjoint(ours) {
            tally.add(us, ISOLATED.at([is_opposed.into(), edge]), 1);
        } else if helpers.is_empty() && (stop | pawn_attacks(us, stop)).intersects(theirs) {
            tally.add(us, BACKWARD.at([is_opposed.into()]), 1);
        }

        if is_opposed || is_doubled {
            continue;
        }
        if sentries.is_empty() {
            passers.add(square);
            tally.add(us, PASSED.at([is_supported.into(), rank]), 1);
            tally.add(us, PASSED_FILE.at([edge]), 1);
        } else if helpers.count() >= sentries.count() {
            tally.add(us, CANDIDATE.at([rank]), 1);
        }
    }
    passers
}
