//! King and rook against king, worked out backwards from the mates.
//!
//! Players know this ending by heart. A short search does not, and can wander for fifty moves.

use std::sync::LazyLock;

use shakmaty::attacks::{king_attacks, rook_attacks};
use shakmaty::{Bitboard, Chess, Move, Position, Square};

/// For each place of the stronger side's king and rook, a set of squares of the lone king.
type Table = [[Bitboard; 64]; 64];

const LONGEST_MATE: usize = 16;

/// At index `n`, where the lone king is to move and is mated in at most `n`.
static LOSSES: LazyLock<Vec<Table>> = LazyLock::new(|| {
    let mut losses = Vec::new();
    let mut won = table(|_, _| Bitboard::EMPTY);
    for _ in 0..=LONGEST_MATE {
        let lost = table(|king, rook| lost_by_the_lone_king(king, rook, &won));
        won = table(|king, rook| won_by_the_rook(king, rook, &lost));
        losses.push(lost);
    }
    losses
});

/// The moves that mate soonest, if the mover has just a rook against a lone king.
pub fn quickest_moves(position: &Chess) -> Option<Vec<Move>> {
    let delay = |m: Move| moves_to_mate(&position.clone().play(m).ok()?);
    let mut moves = position.legal_moves().to_vec();
    let least = moves.iter().copied().filter_map(delay).min()?;
    moves.retain(|&m| delay(m) == Some(least));
    Some(moves)
}

/// How long the lone king, which is to move, can hold out. `None` in any other ending, or a draw.
pub fn moves_to_mate(position: &Chess) -> Option<usize> {
    let board = position.board();
    if board.occupied().count() != 3 {
        return None;
    }
    let rook = (board.rooks() & position.them()).first()?;
    let (king, prey) = (
        board.king_of(!position.turn())?,
        board.king_of(position.turn())?,
    );
    LOSSES
        .iter()
        .position(|lost| at(lost, king, rook).contains(prey))
}

fn lost_by_the_lone_king(king: Square, rook: Square, won: &Table) -> Bitboard {
    let checks = rook_attacks(rook, king.into());
    let open = !(king_attacks(king) | checks).with(king);
    let escapes = open & !at(won, king, rook);
    let stalemates = !checks & !next_to(open);
    !(next_to(escapes) | stalemates | king_attacks(king))
        .with(king)
        .with(rook)
}

fn won_by_the_rook(king: Square, rook: Square, lost: &Table) -> Bitboard {
    let king_moves = king_attacks(king).without(rook).into_iter();
    let rook_moves = rook_attacks(rook, king.into()).without(king).into_iter();
    let wins = king_moves
        .map(|to| at(lost, to, rook))
        .chain(rook_moves.map(|to| at(lost, king, to)))
        .fold(Bitboard::EMPTY, |all, wins| all | wins);
    wins & !(king_attacks(king) | rook_attacks(rook, king.into()))
        .with(king)
        .with(rook)
}

fn next_to(squares: Bitboard) -> Bitboard {
    let all = squares.into_iter().map(king_attacks);
    all.fold(Bitboard::EMPTY, |all, near| all | near)
}

fn table(entry: impl Fn(Square, Square) -> Bitboard) -> Table {
    Square::ALL.map(|king| Square::ALL.map(|rook| entry(king, rook)))
}

fn at(table: &Table, king: Square, rook: Square) -> Bitboard {
    table[usize::from(king)][usize::from(rook)]
}
