//! A position in the search tree, with its hash keys.

use shakmaty::zobrist::{Zobrist64, ZobristValue};
use shakmaty::{ByColor, Chess, Move, Piece, Position, Role, Square};

#[derive(Clone, Debug)]
pub struct Node {
    pub position: Chess,
    pub key: u64,
    pub parts: PartKeys,
    pub in_check: bool,
    /// How many plies back the same position could have stood.
    pub reversible_plies: usize,
}

/// Keys of parts of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PartKeys {
    pub pawns: u64,
    pub pieces: ByColor<u64>,
}

impl Node {
    pub fn new(position: Chess) -> Self {
        let mut parts = PartKeys::default();
        for (square, piece) in position.board() {
            parts.toggle(piece, square);
        }
        Self::assemble(position, parts, 0)
    }

    pub fn after(&self, m: Move) -> Self {
        let mut position = self.position.clone();
        position.play_unchecked(m);
        let mut parts = self.parts;
        parts.play(&self.position, m);
        let reversible_plies = if m.is_zeroing() {
            0
        } else {
            self.reversible_plies + 1
        };
        Self::assemble(position, parts, reversible_plies)
    }

    /// The same board with the other side to move.
    pub fn after_pass(&self) -> Option<Self> {
        let position = self.position.clone().swap_turn().ok()?;
        Some(Self::assemble(position, self.parts, 0))
    }

    /// With only pawns, having to move is often a burden.
    pub fn mover_has_pieces(&self) -> bool {
        let board = self.position.board();
        (self.position.us() & !board.pawns()).more_than_one()
    }

    fn assemble(position: Chess, parts: PartKeys, reversible_plies: usize) -> Self {
        Self {
            key: parts.pawns ^ parts.pieces.white ^ parts.pieces.black ^ rights_key(&position),
            in_check: position.is_check(),
            position,
            parts,
            reversible_plies,
        }
    }
}

impl PartKeys {
    fn toggle(&mut self, piece: Piece, square: Square) {
        let part = match piece.role {
            Role::Pawn => &mut self.pawns,
            _ => &mut self.pieces[piece.color],
        };
        *part ^= Zobrist64::zobrist_for_piece(square, piece).0;
    }

    fn play(&mut self, before: &Chess, m: Move) {
        let us = before.turn();
        match m {
            Move::Normal {
                role,
                from,
                capture,
                to,
                promotion,
            } => {
                self.toggle(role.of(us), from);
                self.toggle(promotion.unwrap_or(role).of(us), to);
                if let Some(victim) = capture {
                    self.toggle(victim.of(!us), to);
                }
            }
            Move::EnPassant { from, to } => {
                self.toggle(us.pawn(), from);
                self.toggle(us.pawn(), to);
                self.toggle((!us).pawn(), Square::from_coords(to.file(), from.rank()));
            }
            Move::Castle { king, rook } => {
                let side = shakmaty::CastlingSide::from_king_side(king < rook);
                self.toggle(us.king(), king);
                self.toggle(us.king(), side.king_to(us));
                self.toggle(us.rook(), rook);
                self.toggle(us.rook(), side.rook_to(us));
            }
            Move::Put { role, to } => self.toggle(role.of(us), to),
        }
    }
}

/// The key of all that is not on the board: the turn, castling and en passant.
fn rights_key(position: &Chess) -> u64 {
    const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;
    let rooks = position.castles().castling_rights().0;
    let mut key = (rooks ^ (rooks >> 48)).wrapping_mul(SCATTER);
    if position.turn().is_white() {
        key ^= Zobrist64::zobrist_for_white_turn().0;
    }
    if let Some(square) = position.legal_ep_square() {
        key ^= Zobrist64::zobrist_for_en_passant_file(square.file()).0;
    }
    key
}
