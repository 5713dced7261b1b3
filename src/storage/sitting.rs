//! What PGN does not say about a game in progress: who sits where, and how the clock stands.

use serde::{Deserialize, Serialize};
use shakmaty::Color;

use crate::engine::levels::Level;
use crate::library::BUILTIN_NAME;
use crate::model::clock::TimeControl;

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
    /// The name of another engine, in place of the built-in one.
    pub engine: Option<String>,
    #[serde(default)]
    pub match_me: bool,
    /// Whether the result has moved the user's level already.
    #[serde(default)]
    pub counted: bool,
}

impl Computer {
    pub fn color(&self) -> Color {
        Color::from_white(self.plays_white)
    }

    /// As the game's tags name it.
    pub fn name(&self) -> String {
        self.engine
            .clone()
            .unwrap_or_else(|| format!("{BUILTIN_NAME} {}", self.level.number()))
    }
}
