//! What the controller cannot find out by itself.

use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::civil::{Date, date};

use crate::coach::train::Day;
use crate::engine::maia::Maia;
use crate::engine::tables::Tables;

#[derive(Clone, Debug, Default)]
pub struct World {
    /// Reads the local date. It is asked each time, since a window outlasts nights and sleeps.
    pub calendar: Option<fn() -> Date>,
    pub luck: fastrand::Rng,
    /// Whether a script is playing, which wants no pause before the computer's move.
    pub is_scripted: bool,
    /// A terminal has no tabs, and shows nothing by itself.
    pub is_terminal: bool,
    /// The time since the program started.
    pub now: Duration,
    /// `None` with no data folder.
    pub my_games: Option<PathBuf>,
    pub drafts: Option<PathBuf>,
    /// Those that have been downloaded.
    pub networks: Vec<Maia>,
    /// As they were read from the folder that the settings name.
    pub tables: Tables,
    /// Where that engine is installed, if it is.
    pub stockfish: Option<PathBuf>,
}

impl World {
    pub fn day(&self) -> Day {
        let since_1970 =
            |today: fn() -> Date| today().duration_since(date(1970, 1, 1)).as_hours() / 24;
        Day(self.calendar.map_or(0, since_1970) as i32)
    }

    /// As PGN writes a date.
    pub fn today(&self) -> Option<String> {
        Some(self.calendar?().strftime("%Y.%m.%d").to_string())
    }

    /// The data folder.
    pub fn folder(&self) -> Option<&Path> {
        self.my_games.as_deref()?.parent()
    }

    /// These do not exist until a game goes there.
    pub fn is_own_file(&self, path: &Path) -> bool {
        self.is_my_games(path) || self.drafts.as_deref() == Some(path)
    }

    pub fn is_my_games(&self, path: &Path) -> bool {
        self.my_games.as_deref() == Some(path)
    }
}
