//! The lasting features of a board: pawns, development, room to move, and the stage of the game.

use shakmaty::{Bitboard, Board, Chess, Color, File, Position, Rank, Square, attacks};

use crate::engine::eval::geometry::{ahead, beside, forward, pawn_attacks, pawns_of};
pub use crate::engine::eval::geometry::{king_of, rank_of};

pub fn officers(board: &Board, side: Color) -> Bitboard {
    board.by_color(side) & !board.pawns() & !board.kings()
}

pub fn has_queen(board: &Board, side: Color) -> bool {
    board.by_piece(side.queen()).any()
}

pub fn is_ending(board: &Board) -> bool {
    board.queens().is_empty()
        && Color::ALL
            .into_iter()
            .all(|it| officers(board, it).count() <= 2)
}

pub fn is_pawn_ending(board: &Board) -> bool {
    board.occupied() == board.pawns() | board.kings()
}

pub fn is_opening(position: &Chess) -> bool {
    position.fullmoves().get() <= 14 && position.board().occupied().count() >= 24
}

/// The knights and bishops on their back rank.
pub fn undeveloped(board: &Board, side: Color) -> Bitboard {
    (board.knights() | board.bishops()) & board.by_color(side) & side.backrank()
}

/// How many squares the piece on `square` can go to without meeting a pawn's attack.
pub fn scope(board: &Board, square: Square) -> i32 {
    let free = |side: Color| !board.by_color(side) & !pawn_attacks(!side, pawns_of(board, !side));
    let free = board.color_at(square).map_or(Bitboard::EMPTY, free);
    (board.attacks_from(square) & free).count() as i32
}

/// The king's own pawns in the two rows in front of it.
pub fn cover(board: &Board, side: Color) -> Bitboard {
    let row = forward(side, king_of(board, side).into());
    let row = row | beside(row);
    (row | forward(side, row)) & pawns_of(board, side)
}

/// The squares within two steps of the king, on its side of the board or not.
pub fn king_zone(board: &Board, side: Color) -> Bitboard {
    let ring = attacks::king_attacks(king_of(board, side));
    ring | forward(side, ring)
}

pub fn passers(board: &Board, side: Color) -> Bitboard {
    let watched = ahead(!side, pawns_of(board, !side));
    pawns_of(board, side) & !(watched | beside(watched))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weakness {
    Doubled(File),
    Isolated(File),
}

pub fn weaknesses(board: &Board, side: Color) -> Vec<Weakness> {
    let pawns = pawns_of(board, side);
    let of_file = |file: File| match (pawns & file).count() {
        2.. => Some(Weakness::Doubled(file)),
        1 if beside(file.into()).is_disjoint(pawns) && passers(board, side).is_disjoint(file) => {
            Some(Weakness::Isolated(file))
        }
        _ => None,
    };
    File::ALL.into_iter().filter_map(of_file).collect()
}

/// Far up the board, guarded by a pawn, and out of the reach of the enemy's.
pub fn is_outpost(board: &Board, side: Color, square: Square) -> bool {
    (Rank::Fourth..=Rank::Sixth).contains(&side.relative_rank(square.rank()))
        && beside(ahead(side, square.into())).is_disjoint(pawns_of(board, !side))
        && pawn_attacks(side, pawns_of(board, side)).contains(square)
}

/// In king's steps, counted along files and ranks.
pub fn from_centre(square: Square) -> u32 {
    let steps = |it: Square| it.file().distance(square.file()) + it.rank().distance(square.rank());
    Bitboard::CENTER.into_iter().map(steps).min().unwrap_or(0)
}
