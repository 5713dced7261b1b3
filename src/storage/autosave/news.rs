//! What the autosave has to tell.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use thiserror::Error;

use crate::storage::game_file::{Home, SaveError};
use crate::storage::reason::reason;
use crate::storage::toml_file::Unusable;

pub type Listener = Box<dyn Fn(News) + Send>;

#[derive(Debug)]
pub enum News {
    /// Of a file that an earlier run left, and that cannot be used.
    Notice(AutosaveError),
    /// Why changes are not being kept, or `None` once they are again.
    Trouble(Option<AutosaveError>),
    /// A game's entry has grown with it.
    Rewritten { old: Home, new: Home },
    /// At closing the data folder took nothing, and the workspace went here.
    Sheltered(PathBuf),
}

#[derive(Debug, Error)]
pub enum AutosaveError {
    #[error("the autosave {0} {1}, and has been left as it is")]
    Unusable(PathBuf, Unusable),
    #[error("a game on its way to My games is damaged, and stays in {0}")]
    DamagedGame(PathBuf),
    #[error("changes are not being kept: {reason} ({0})", reason = reason(.1))]
    Unwritable(PathBuf, Arc<io::Error>),
    #[error("{0}; the game waits in the autosave")]
    NotFiled(SaveError),
}
