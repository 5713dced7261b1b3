//! What is on disk: game files and their indexes, the autosave, settings and training progress.
//!
//! `docs/formats.md` describes each format.

mod atomic;
pub mod autosave;
pub mod bookmark;
pub mod collection;
pub mod course;
pub mod crash_log;
pub mod fetched;
mod fingerprint;
pub mod game_file;
pub mod inbox;
pub mod networks;
pub mod partial;
pub mod pgn_input;
pub mod piece_folder;
pub mod reason;
mod refuge;
pub mod repertoire;
pub mod reviews;
pub mod settings_file;
#[cfg(test)]
mod testing;
pub mod token;
mod toml_file;
pub mod training;

use std::path::{self, Path, PathBuf};
use std::time::Duration;

pub use atomic::{is_same_file, keep_original, write_atomically};
use directories::ProjectDirs;

use self::fingerprint::Fingerprint;

/// How soon a write that failed is tried again.
pub const RETRY_INTERVAL: Duration = Duration::from_secs(1);

const MY_GAMES: &str = "My games.pgn";
const DRAFTS: &str = "Drafts.pgn";

/// Where games go that have no other home. It does not exist until one does.
pub fn my_games(data_dir: &Path) -> PathBuf {
    data_dir.join(MY_GAMES)
}

/// Where unsaved notes on the games of other files wait.
pub fn drafts(data_dir: &Path) -> PathBuf {
    data_dir.join(DRAFTS)
}

/// Tells whether any of some files, or of the names that they are read with, has changed.
#[derive(Clone, Debug, PartialEq)]
pub struct Stamp(Vec<(PathBuf, Option<Fingerprint>)>, Vec<String>);

impl Stamp {
    pub fn of<'a>(files: impl Iterator<Item = &'a PathBuf>, names: &[String]) -> Self {
        let state = |it: &PathBuf| {
            (
                it.clone(),
                it.metadata().ok().as_ref().map(Fingerprint::of_file),
            )
        };
        Self(files.map(state).collect(), names.to_vec())
    }
}

fn is_my_games(path: &Path) -> bool {
    path.file_name() == Some(MY_GAMES.as_ref())
}

/// `chosen`, or else the user's own. `None` on a system that has none.
pub fn data_dir(chosen: Option<PathBuf>) -> Option<PathBuf> {
    let users = || ProjectDirs::from("", "", "Tabiya").map(|folders| folders.data_dir().to_owned());
    path::absolute(chosen.or_else(users)?).ok()
}

/// A path as the user typed it, with `~` expanded as a shell would, that holds from any folder.
pub fn full_path(path: &Path) -> PathBuf {
    let path = match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    };
    path::absolute(&path).unwrap_or(path)
}
