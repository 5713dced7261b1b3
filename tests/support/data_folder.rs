//! A data folder that lasts through several launches, read as `docs/formats.md` describes it.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::App;
use super::desktop::wait_for;

pub struct DataFolder(TempDir);

impl DataFolder {
    pub fn empty() -> Self {
        Self(TempDir::new().expect("a temporary folder"))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn launch(&self) -> App {
        App::resume(self.path())
    }

    pub fn autosave(&self, number: u32) -> PathBuf {
        self.path().join(format!("autosave/{number}.toml"))
    }

    /// The moves of each game in "My games", such as `e4 e5`.
    pub fn my_games(&self) -> Vec<String> {
        let text = fs::read_to_string(self.path().join("My games.pgn")).unwrap_or_default();
        text.split("[Event ").skip(1).map(moves_in).collect()
    }

    /// Waits until an autosave has these moves, and no game is waiting for "My games".
    #[track_caller]
    pub fn expect_autosaved(&self, number: u32, moves: &str) {
        wait_for(|| {
            let text = fs::read_to_string(self.autosave(number)).map_err(|it| it.to_string())?;
            let record: toml::Table = text.parse().expect("an autosave is never half written");
            let pgn = record["game"]["pgn"].as_str().expect("the game is text");
            let is_settled = moves_in(pgn) == moves && !record.contains_key("waiting");
            is_settled
                .then_some(())
                .ok_or_else(|| format!("expected the moves [{moves}], found {text}"))
        });
    }
}

/// For a game with no comments or side lines.
fn moves_in(pgn: &str) -> String {
    let movetext = pgn.rsplit(']').next().unwrap_or_default();
    let words = movetext.split_whitespace();
    let moves = words.filter(|word| word.starts_with(char::is_alphabetic));
    moves.collect::<Vec<_>>().join(" ")
}
