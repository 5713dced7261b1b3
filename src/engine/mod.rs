//! The built-in player, and UCI at both ends.

pub mod contest;
pub mod eval;
pub mod score;
pub mod search;
pub mod uci;
