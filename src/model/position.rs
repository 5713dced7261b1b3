//! What shakmaty's positions lack.

use shakmaty::{Chess, Move, Position};

/// Where the legal `moves` lead.
pub fn after(start: &Chess, moves: &[Move]) -> Chess {
    let mut position = start.clone();
    moves.iter().for_each(|&m| position.play_unchecked(m));
    position
}

/// Equal positions may still differ in whether they are Chess960, which an engine has to be told.
pub fn is_same_start(one: &Chess, other: &Chess) -> bool {
    one == other && one.castles().mode() == other.castles().mode()
}
