//! Material as players count it.

use shakmaty::{Chess, Color, Move, Position, Role};

pub const PAWN: i32 = 100;

pub fn value(role: Role) -> i32 {
    PAWN * match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => 0,
    }
}

/// What `m` takes and promotes to, before any reply.
pub fn gain(m: Move) -> i32 {
    m.capture().map_or(0, value) + m.promotion().map_or(0, |role| value(role) - PAWN)
}

/// How much more `side` has than its opponent.
pub fn lead(position: &Chess, side: Color) -> i32 {
    let board = position.board();
    let total = |side| -> i32 {
        let worth = |role: Role| value(role) * board.by_piece(role.of(side)).count() as i32;
        Role::ALL.into_iter().map(worth).sum()
    };
    total(side) - total(!side)
}
