//! Changing collections. Each change blocks, and is made whole or not at all.

mod adding;
mod deleting;
mod duplicates;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use thiserror::Error;

pub use self::adding::{Added, add_game, export, import};
pub use self::deleting::{Deletion, delete, restore, was_deleted};
pub use self::duplicates::standard_form;
use super::opening::OpenError;
use crate::storage::game_file::SaveError;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ChangeError {
    #[error(transparent)]
    Save(#[from] SaveError),
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("cannot copy games from {0} into itself")]
    IntoItself(PathBuf),
    #[error("there is no game in {0}")]
    NoGames(PathBuf),
    #[error("there is no game {1} in {0}")]
    NoSuchGame(PathBuf, usize),
}
