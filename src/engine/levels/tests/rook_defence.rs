//! Black's best defence against king and rook, worked out backwards from the mates.

use std::sync::LazyLock;

use shakmaty::attacks::{king_attacks, rook_attacks};
use shakmaty::{Bitboard, Chess, Color, Move, Position, Square};

/// For each place of White's king and rook, a set of squares of Black's king.
type Table = [[Bitboard; 64]; 64];

const LONGEST_MATE: usize = 16;

/// At index `n`, where White moves and mates in at most `n`.
static MATES: LazyLock<Vec<Table>> = LazyLock::new(|| {
    let mut mates = vec![[[Bitboard::EMPTY; 64]; 64]];
    for n in 0..LONGEST_MATE {
        let lost = table(|king, rook| lost_with_black_to_move(king, rook, &mates[n]));
        mates.push(table(|king, rook| {
            won_with_white_to_move(king, rook, &lost)
        }));
    }
    mates
});

/// The move that puts mate off longest.
pub fn best_defence(position: &Chess) -> Move {
    let delay = |&m: &Move| moves_to_mate(&position.clone().play(m).unwrap()).unwrap_or(usize::MAX);
    position
        .legal_moves()
        .into_iter()
        .max_by_key(delay)
        .unwrap()
}

fn moves_to_mate(position: &Chess) -> Option<usize> {
    let board = position.board();
    let (king, rook) = (board.king_of(Color::White)?, board.rooks().first()?);
    let prey = board.king_of(Color::Black)?;
    MATES
        .iter()
        .position(|mates| at(mates, king, rook).contains(prey))
}

fn lost_with_black_to_move(king: Square, rook: Square, won: &Table) -> Bitboard {
    let checks = rook_attacks(rook, king.into());
    let open = !(king_attacks(king) | checks).with(king);
    let escapes = open & !at(won, king, rook);
    let stalemates = !checks & !next_to(open);
    !(next_to(escapes) | stalemates | king_attacks(king))
        .with(king)
        .with(rook)
}

fn won_with_white_to_move(king: Square, rook: Square, lost: &Table) -> Bitboard {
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

#[test]
fn the_table_agrees_with_the_known_longest_mate() {
    let longest = super::position("8/8/8/8/8/2k5/1R6/K7 w - - 0 1");
    assert_eq!(moves_to_mate(&longest), Some(LONGEST_MATE));
}
