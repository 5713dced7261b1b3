//! Material as players count it, in centipawns.

use shakmaty::{Chess, Color, Move};

use crate::model::material;

pub const PAWN: i32 = 100;

/// What `m` takes and promotes to, before any reply.
pub fn gain(m: Move) -> i32 {
    PAWN * material::gain_of(m)
}

/// How much more `side` has than its opponent.
pub fn lead(position: &Chess, side: Color) -> i32 {
    PAWN * material::lead(position, side)
}
