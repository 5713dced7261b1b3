//! The built-in player, and UCI at both ends.

pub mod analyst;
pub mod book;
pub mod contest;
pub mod eval;
pub mod levels;
pub mod pace;
pub mod score;
pub mod search;
pub mod service;
pub mod uci;
pub mod worker;
