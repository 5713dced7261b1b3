//! Knights, bishops, rooks and queens: where they stand and where they can go.

use shakmaty::{Bitboard, Board, ByColor, Chess, Color, File, Position, Role, Square, attacks};

use super::activity::Activity;
use super::geometry::{
    PIECES, ahead, beside, forward, king_of, pawn_attacks, pawns_of, piece_index, placement,
    rank_of, role_index,
};
use super::tally::Tally;
use super::terms::{
    BEHIND_PAWN, BISHOP_MOBILITY, BISHOP_PAWNS, CASTLING, KING_DISTANCE, KNIGHT_MOBILITY,
    LONG_DIAGONAL, MATERIAL, OUTPOST, PAIR, QUEEN_MOBILITY, ROOK_FILE, ROOK_MOBILITY, TRAPPED_ROOK,
};

/// Also adds the pieces' attacks to `activity`.
#[inline]
pub fn count(
    position: &Chess,
    us: Color,
    activity: &mut ByColor<Activity>,
    tally: &mut impl Tally,
) {
    let board = position.board();
    let (ours, pawns) = (board.by_color(us), pawns_of(board, us));
    let kings = [king_of(board, us), king_of(board, !us)];
    let blocked_pawns = pawns & forward(!us, board.occupied());
    let usable = !(activity[!us].by_role.pawn | blocked_pawns).with(kings[0]);
    let castling_rights = (position.castles().castling_rights() & ours).count();
    tally.add(us, CASTLING.at([castling_rights]), 1);

    for role in PIECES {
        let (piece, squares) = (piece_index(role), board.by_role(role) & ours);
        if squares.more_than_one() {
            tally.add(us, PAIR.at([piece]), 1);
        }
        for square in squares {
            let attacked = reach(board, us, role, square);
            activity[us].add_piece(role, attacked);
            let moves = (attacked & usable).count();
            tally.add(us, mobility(role, moves), 1);
            tally.add(us, MATERIAL.at([role_index(role)]), 1);
            tally.add(us, placement(us, role, square, kings[0]), 1);
            // Counting from a typical distance keeps this apart from the material.
            for (whose, king) in kings.into_iter().enumerate() {
                tally.add(
                    us,
                    KING_DISTANCE.at([whose, piece]),
                    king.distance(square) as i32 - 4,
                );
            }
            match role {
                Role::Knight => count_minor(board, us, piece, square, tally),
                Role::Bishop => {
                    count_minor(board, us, piece, square, tally);
                    count_bishop(board, us, square, blocked_pawns, tally);
                }
                Role::Rook => {
                    count_rook_file(board, us, square, blocked_pawns, tally);
                    if moves <= 3 && castling_rights == 0 && is_cornered(square, kings[0]) {
                        tally.add(us, TRAPPED_ROOK.at([]), 1);
                    }
                }
                _ => {}
            }
        }
    }
}

/// Bishops see through queens, and rooks through their own kind as well.
#[inline]
fn reach(board: &Board, us: Color, role: Role, square: Square) -> Bitboard {
    let solid = board.occupied() ^ board.queens();
    match role {
        Role::Knight => attacks::knight_attacks(square),
        Role::Bishop => attacks::bishop_attacks(square, solid),
        Role::Rook => attacks::rook_attacks(square, solid ^ board.by_piece(us.rook())),
        _ => attacks::queen_attacks(square, board.occupied()),
    }
}

#[inline]
fn mobility(role: Role, moves: usize) -> usize {
    match role {
        Role::Knight => KNIGHT_MOBILITY.at([moves]),
        Role::Bishop => BISHOP_MOBILITY.at([moves]),
        Role::Rook => ROOK_MOBILITY.at([moves]),
        _ => QUEEN_MOBILITY.at([moves]),
    }
}

#[inline]
fn count_minor(board: &Board, us: Color, piece: usize, square: Square, tally: &mut impl Tally) {
    let here = Bitboard::from(square);
    if (3..=5).contains(&rank_of(us, square))
        && beside(ahead(us, here)).is_disjoint(pawns_of(board, !us))
    {
        let is_supported = pawn_attacks(!us, here).intersects(pawns_of(board, us));
        tally.add(us, OUTPOST.at([piece, is_supported.into()]), 1);
    }
    tally.add(
        us,
        BEHIND_PAWN.at([piece]),
        forward(us, here).intersects(board.pawns()).into(),
    );
}

#[inline]
fn count_bishop(
    board: &Board,
    us: Color,
    square: Square,
    blocked_pawns: Bitboard,
    tally: &mut impl Tally,
) {
    let colour = if square.is_light() {
        Bitboard::LIGHT_SQUARES
    } else {
        Bitboard::DARK_SQUARES
    };
    tally.add_each(us, BISHOP_PAWNS.at([0]), colour & pawns_of(board, us));
    tally.add_each(us, BISHOP_PAWNS.at([1]), colour & blocked_pawns);
    let centre = attacks::bishop_attacks(square, board.pawns()) & Bitboard::CENTER;
    tally.add(us, LONG_DIAGONAL.at([]), centre.more_than_one().into());
}

#[inline]
fn count_rook_file(
    board: &Board,
    us: Color,
    square: Square,
    blocked_pawns: Bitboard,
    tally: &mut impl Tally,
) {
    let pawns = board.pawns() & Bitboard::from(square.file());
    if pawns.is_disjoint(board.by_color(us)) {
        tally.add(us, ROOK_FILE.at([pawns.any().into()]), 1);
    } else if pawns.intersects(blocked_pawns) {
        tally.add(us, ROOK_FILE.at([2]), 1);
    }
}

fn is_cornered(rook: Square, king: Square) -> bool {
    (king.file() < File::E) == (rook.file() < king.file())
}
