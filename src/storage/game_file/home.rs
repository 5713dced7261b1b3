//! A game's identity, and where it is stored.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::model::game::{Game, GameId, ID_TAG};
use crate::storage::fingerprint::Fingerprint;
use crate::storage::is_same_file;

/// A game that is on a board, or has just left it.
#[derive(Clone, Debug, Default)]
pub struct OpenGame {
    pub id: GameId,
    pub game: Game,
    pub home: Option<Home>,
}

/// The entry that a game was read from, or last saved as.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Home {
    /// Absolute.
    pub path: PathBuf,
    /// Counted from 1. The entry may have moved since.
    pub number: usize,
    /// False for a game that was read only in part, whose entry must never be replaced.
    #[serde(rename = "whole")]
    pub is_whole: bool,
    /// Of the entry's bytes, by which it is found again.
    pub(in crate::storage) entry: Fingerprint,
    pub(in crate::storage) file: Fingerprint,
}

impl OpenGame {
    pub fn homeless(game: Game) -> Self {
        Self {
            id: GameId::random(),
            game,
            home: None,
        }
    }

    /// A game that is opened again goes on under the id that its entry has.
    pub(super) fn entry_id(&self) -> String {
        self.game
            .tags()
            .known(ID_TAG)
            .map_or_else(|| self.id.to_string(), str::to_owned)
    }

    pub(super) fn home_in(&self, path: &Path) -> Option<&Home> {
        self.home
            .as_ref()
            .filter(|home| is_same_file(&home.path, path))
    }
}

impl Home {
    pub fn has_checksum(&self, checksum: u64) -> bool {
        self.entry.checksum() == Some(checksum)
    }

    /// Whether both are of one game in one file, whatever became of its other games between.
    pub fn is_same_entry(&self, other: &Self) -> bool {
        (&self.path, &self.entry) == (&other.path, &other.entry)
    }
}
