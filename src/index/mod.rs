//! The index of a file of games, and the questions that it answers. Nothing here touches a disk.
//!
//! `docs/index.md` describes the method and the format.

mod fold;
mod player;
mod query;
mod search;
mod store;
#[cfg(test)]
pub mod tests;

pub use self::player::{LEVEL_NAME, MAIA_NAME, Player, RATED_NAME, is_builtin};
pub use self::query::{Ending, Query, Sort};
pub use self::search::summary::{Crosstable, Entrant, Pairing, crosstable, names};
pub use self::search::{Branch, Hit, explore, search};
pub use self::store::{Index, Row};
pub use crate::model::speed::Speed;
