//! What the user has chosen.

pub mod appearance;
mod chosen;
pub mod pieces;
pub mod switch;

pub use self::chosen::{Assignment, LineCount, NewGame, Odds, OwnSide, Settings};
