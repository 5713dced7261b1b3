//! Tells checking moves before they are made, since they are the last that should be pruned.

use shakmaty::{Bitboard, ByRole, Chess, Move, Position, attacks};

/// For each role, the squares from which it would attack the enemy king.
#[derive(Clone, Copy, Default)]
pub struct CheckingSquares(ByRole<Bitboard>);

impl CheckingSquares {
    pub fn of(position: &Chess) -> Self {
        let (board, them) = (position.board(), !position.turn());
        let Some(king) = board.king_of(them) else {
            return Self::default();
        };
        let bishop = attacks::bishop_attacks(king, board.occupied());
        let rook = attacks::rook_attacks(king, board.occupied());
        Self(ByRole {
            pawn: attacks::pawn_attacks(them, king),
            knight: attacks::knight_attacks(king),
            bishop,
            rook,
            queen: bishop | rook,
            king: Bitboard::EMPTY,
        })
    }

    /// Discovered checks are not seen.
    pub fn include(&self, m: Move) -> bool {
        self.0[m.promotion().unwrap_or(m.role())].contains(m.to())
    }
}
