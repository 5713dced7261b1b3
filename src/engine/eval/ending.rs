//! Endings in which a sum of features misleads: some leads cannot win, and some need only a plan.

use shakmaty::{Bitboard, Board, Color, File, Rank, Square};

use super::OPENING_PHASE;
use super::geometry::{edge_distance, king_of, pawns_of};

pub const FULL_CHANCES: i32 = 64;
/// Makes a trade into a sure mate worth more than the piece that it costs.
const SURE_WIN: i32 = 700;
const QUEENSIDE: Bitboard = Bitboard(0x0f0f_0f0f_0f0f_0f0f);

/// Centipawns for White, if one side has only its king and the other can force mate.
pub fn against_lone_king(board: &Board) -> Option<i32> {
    let loser = Color::ALL
        .into_iter()
        .find(|&side| !board.by_color(side).more_than_one())?;
    let (king, hunter) = (king_of(board, loser), king_of(board, !loser));
    let on_light = board.bishops().intersects(Bitboard::LIGHT_SQUARES);
    let on_dark = board.bishops().intersects(Bitboard::DARK_SQUARES);
    let cornered = if board.rooks_and_queens().any() || (on_light && on_dark) {
        let from_edges = edge_distance(king.file()) + edge_distance(king.rank().flip_diagonal());
        20 * (6 - from_edges as i32)
    } else if board.bishops().any() && board.knights().any() {
        // Mate is possible only in a corner of the bishop's colour.
        let king = if on_light {
            king.flip_horizontal()
        } else {
            king
        };
        40 * (i32::from(king.file()) + i32::from(king.rank()) - 7).abs()
    } else {
        return None;
    };
    let apart = hunter.file().distance(king.file()) + hunter.rank().distance(king.rank());
    let material = 150 * (force(board, !loser) + board.pawns().count() as i32);
    let value = SURE_WIN + material + cornered - 10 * apart as i32;
    Some(loser.fold_wb(-value, value))
}

/// How much of its lead the `leader` can hope to use, out of [`FULL_CHANCES`].
pub fn winning_chances(board: &Board, leader: Color, phase: i32) -> i32 {
    let pawns = pawns_of(board, leader);
    if pawns.is_empty() {
        return chances_without_pawns(board, leader);
    }
    if is_rook_pawn_fortress(board, leader) {
        return 2;
    }
    let pawn_count = pawns.count() as i32;
    let pieces = board.occupied() & !board.pawns() & !board.kings();
    let in_the_ending = if has_opposite_bishops(board) {
        if pieces == board.bishops() {
            16 + 5 * pawn_count
        } else {
            36 + 4 * pawn_count
        }
    } else if pieces.is_empty() || force(board, leader) > force(board, !leader) + 1 {
        FULL_CHANCES
    } else {
        let on_both_wings = pawns.intersects(QUEENSIDE) && pawns.intersects(!QUEENSIDE);
        32 + 6 * pawn_count + 8 * i32::from(on_both_wings)
    };
    FULL_CHANCES - (FULL_CHANCES - in_the_ending).max(0) * (OPENING_PHASE - phase) / OPENING_PHASE
}

fn chances_without_pawns(board: &Board, leader: Color) -> i32 {
    let (ours, theirs) = (force(board, leader), force(board, !leader));
    let only_knights = (board.by_color(leader) & !board.kings()).is_subset(board.knights());
    match ours - theirs {
        _ if ours <= 3 || (ours == 6 && only_knights) => 1,
        ..=3 => 12,
        _ => FULL_CHANCES,
    }
}

/// The defending king holds the corner, and no bishop can drive it out.
fn is_rook_pawn_fortress(board: &Board, leader: Color) -> bool {
    let pawns = pawns_of(board, leader);
    let Some(file) = [File::A, File::H]
        .into_iter()
        .find(|&file| pawns.is_subset(file))
    else {
        return false;
    };
    let corner = Square::from_coords(file, leader.relative_rank(Rank::Eighth));
    let other_colour = if corner.is_light() {
        Bitboard::DARK_SQUARES
    } else {
        Bitboard::LIGHT_SQUARES
    };
    let pieces = board.by_color(leader) & !pawns & !board.kings();
    pieces.is_subset(board.bishops() & other_colour)
        && king_of(board, !leader).distance(corner) <= 1
}

fn has_opposite_bishops(board: &Board) -> bool {
    let [white, black] =
        [Color::White, Color::Black].map(|side| board.by_piece(side.bishop()).single_square());
    white
        .zip(black)
        .is_some_and(|(white, black)| white.is_light() != black.is_light())
}

/// The worth of a side's pieces, in pawns.
fn force(board: &Board, side: Color) -> i32 {
    let count = |squares: Bitboard| (squares & board.by_color(side)).count() as i32;
    3 * count(board.knights() | board.bishops())
        + 5 * count(board.rooks())
        + 9 * count(board.queens())
}
