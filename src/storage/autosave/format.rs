//! The autosave file, field by field.
//!
//! Every release reads what an earlier one wrote. So give a new field a default, never rename one,
//! and add it to `docs/formats.md`.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::version_1;
use crate::engine::levels::Level;
use crate::engine::maia::Maia;
use crate::model::clock::TimeControl;
use crate::model::game::GameId;
use crate::storage::fingerprint::Fingerprint;
use crate::storage::game_file::Home;
use crate::storage::toml_file::{self, Unusable};

/// Raise it when an older release, which drops the fields it does not know, would lose a game.
pub const VERSION: u32 = 2;

#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    pub version: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reported: Vec<String>,
    #[serde(default, rename = "desk")]
    pub workspace: Surroundings,
    pub game: GameRecord,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waiting: Vec<GameRecord>,
}

/// All of a workspace but its game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Surroundings {
    pub flipped: bool,
    pub size: Option<(i32, i32)>,
    /// The FEN in the position editor.
    pub setup: Option<String>,
    /// Whether a file has that position.
    pub setup_stored: bool,
    pub recent: Vec<PathBuf>,
    pub sitting: Sitting,
}

/// What PGN does not say about a game in progress: who sits where, and how the clock stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sitting {
    /// On the move being thought about.
    pub spent_ms: u64,
    pub time: Option<TimeControl>,
    pub computer: Option<Computer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Computer {
    pub plays_white: bool,
    pub level: Level,
    /// In place of the level.
    pub maia: Option<Maia>,
    /// The name of another engine, in place of the built-in one.
    pub engine: Option<String>,
    #[serde(default)]
    pub match_me: bool,
    /// Whether the result has moved the user's rating already.
    #[serde(default)]
    pub counted: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameRecord {
    pub id: GameId,
    #[serde(default)]
    pub cursor: usize,
    #[serde(default)]
    pub opened: bool,
    pub unsaved: bool,
    pub pgn: String,
    pub home: Option<Home>,
    pub filed: Option<Filed>,
}

/// How a game last went to My games.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Filed {
    /// Of the game's PGN at the time.
    pub version: Fingerprint,
    /// Whether the entry holds only what the autosave wrote, and so may follow any change.
    pub own: bool,
    pub entry: Home,
}

impl Record {
    pub fn read(path: &Path) -> Result<Self, Unusable> {
        let mut table = toml_file::read(path, VERSION)?;
        if table["version"].as_integer() == Some(1) {
            version_1::migrate(&mut table);
        }
        table.try_into().map_err(|_| Unusable::Damaged)
    }

    pub fn into_text(mut self) -> io::Result<String> {
        // TOML holds only Unicode. Better to forget such a path than to lose the game with it.
        let is_unicode = |path: &PathBuf| path.to_str().is_some();
        self.workspace.recent.retain(is_unicode);
        for game in self.waiting.iter_mut().chain([&mut self.game]) {
            game.home.take_if(|home| !is_unicode(&home.path));
            game.filed.take_if(|filed| !is_unicode(&filed.entry.path));
        }
        toml::to_string(&self).map_err(io::Error::other)
    }
}
