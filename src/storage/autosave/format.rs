//! The autosave file, field by field.
//!
//! Every release reads what an earlier one wrote. So give a new field a default, never rename one,
//! and add it to `docs/files.md`.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::storage::fingerprint::Fingerprint;
use crate::storage::game_file::Source;
use crate::storage::sitting::Sitting;
use crate::storage::versioned;
pub use crate::storage::versioned::Unusable;

/// Raise it when an older release, which drops the fields it does not know, would lose a game.
pub const VERSION: u32 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    pub version: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reported: Vec<String>,
    #[serde(default)]
    pub desk: Surroundings,
    pub game: GameRecord,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waiting: Vec<GameRecord>,
}

/// All of a desk but its game.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Surroundings {
    pub flipped: bool,
    pub size: Option<(i32, i32)>,
    pub setup: Option<String>,
    pub recent: Vec<PathBuf>,
    pub sitting: Sitting,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameRecord {
    pub id: String,
    #[serde(default)]
    pub cursor: usize,
    #[serde(default)]
    pub opened: bool,
    pub unsaved: bool,
    pub filed: Option<Fingerprint>,
    pub pgn: String,
    pub source: Option<Source>,
}

impl Record {
    pub fn read(path: &Path) -> Result<Self, Unusable> {
        versioned::read(path, VERSION)
    }

    pub fn into_text(mut self) -> io::Result<String> {
        // TOML holds only Unicode. Better to forget such a path than to lose the game with it.
        let is_unicode = |path: &PathBuf| path.to_str().is_some();
        self.desk.recent.retain(is_unicode);
        for game in self.waiting.iter_mut().chain([&mut self.game]) {
            game.source.take_if(|source| !is_unicode(&source.path));
        }
        toml::to_string(&self).map_err(io::Error::other)
    }
}
