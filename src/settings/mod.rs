//! What the user has chosen.

pub mod appearance;
mod chosen;
pub mod pieces;
mod skill;
pub mod switch;

pub use self::chosen::{Assignment, LineCount, NewGame, Odds, OwnSide, Settings};
pub use self::skill::Skill;
