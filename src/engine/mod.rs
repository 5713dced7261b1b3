//! The built-in player, and UCI at both ends.

pub mod eval;
pub mod score;
pub mod search;
