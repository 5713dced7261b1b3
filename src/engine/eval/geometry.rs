//! The board as one side sees it.

use shakmaty::{Bitboard, Board, Color, File, Role, Square};

/// The roles that are neither pawn nor king.
pub const PIECES: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

/// From zero for a pawn.
pub fn role_index(role: Role) -> usize {
    role as usize - 1
}

/// The place in [`PIECES`].
pub fn piece_index(role: Role) -> usize {
    role as usize - 2
}

#[inline]
pub fn king_of(board: &Board, us: Color) -> Square {
    board.king_of(us).expect("a legal position has both kings")
}

#[inline]
pub fn pawns_of(board: &Board, us: Color) -> Bitboard {
    board.pawns() & board.by_color(us)
}

/// From zero for the side's own back rank.
#[inline]
pub fn rank_of(us: Color, square: Square) -> usize {
    us.relative_rank(square.rank()).into()
}

#[inline]
pub fn edge_distance(file: File) -> usize {
    usize::from(file).min(7 - usize::from(file))
}

/// A set given for White, as it is for `us`.
#[inline]
pub fn relative(us: Color, squares: Bitboard) -> Bitboard {
    us.fold_wb(squares, squares.flip_vertical())
}

#[inline]
pub fn forward(us: Color, squares: Bitboard) -> Bitboard {
    Bitboard(us.fold_wb(squares.0 << 8, squares.0 >> 8))
}

#[inline]
pub fn beside(squares: Bitboard) -> Bitboard {
    let left = squares.without(File::A).0 >> 1;
    let right = squares.without(File::H).0 << 1;
    Bitboard(left | right)
}

#[inline]
pub fn pawn_attacks(us: Color, pawns: Bitboard) -> Bitboard {
    beside(forward(us, pawns))
}

/// Every square in front of `squares`, on their files.
#[inline]
pub fn ahead(us: Color, squares: Bitboard) -> Bitboard {
    let spread = |filled: u64, step: u32| filled | us.fold_wb(filled << step, filled >> step);
    Bitboard([8, 16, 32].into_iter().fold(forward(us, squares).0, spread))
}

/// The feature for a man of `us` on `square`.
#[inline]
pub fn placement(us: Color, role: Role, square: Square, king: Square) -> usize {
    let file = if king.file() < File::E {
        square.file().flip_horizontal()
    } else {
        square.file()
    };
    super::terms::PLACEMENT.at([role_index(role), rank_of(us, square), file.into()])
}
