//! The built-in player, and UCI at both ends.

pub mod analyst;
pub mod book;
pub mod contest;
pub mod eval;
pub mod levels;
pub mod maia;
pub mod pace;
pub mod players;
pub mod score;
pub mod search;
pub mod tables;
pub mod uci;

/// For a thread that searches: the search recurses, with a list of moves in each frame.
pub const STACK_BYTES: usize = 16 << 20;
