//! The user's PGN files: listing their games, loading one, and saving one among the others.

mod document;
mod load;
mod places;
mod rewrite;
mod save;
mod seam;
#[cfg(test)]
mod tests;
mod text_format;

use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub(super) use self::document::{Document, read_whole};
pub use self::load::{Loaded, Summary, load};
pub(super) use self::rewrite::Rewrite;
pub use self::save::{Consent, SaveError, save};
pub(super) use self::save::{find_original, is_same_file, put};
use super::fingerprint::Fingerprint;

/// Where a game came from, and how things stood there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    /// Absolute.
    pub path: PathBuf,
    /// Counted from 1.
    pub number: usize,
    file: Fingerprint,
    /// `None` for a game that was read only in part, which must never be replaced.
    game: Option<Fingerprint>,
}

impl Source {
    /// Whether all of the game was read, so that saving it takes its place in the file.
    pub fn is_whole(&self) -> bool {
        self.game.is_some()
    }

    /// As if the game had been read from the file that is there now.
    pub fn as_of_now(&self) -> Self {
        let file = fs::metadata(&self.path).map(|it| Fingerprint::of_file(&it));
        Self {
            file: file.unwrap_or_default(),
            ..self.clone()
        }
    }

    /// Whether both are of one game in one file, whatever became of its other games between.
    pub fn is_same_entry(&self, other: &Self) -> bool {
        self.is_whole() && (&self.path, &self.game) == (&other.path, &other.game)
    }
}
