//! What PGN does not say about a game in progress: who sits where, and how the clock stands.

use serde::{Deserialize, Serialize};
use shakmaty::Color;

use crate::engine::levels::Level;
use crate::engine::uci::client::Spec;
use crate::index::BUILTIN_NAME;
use crate::model::clock::TimeControl;
use crate::model::tags::Tags;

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

impl Sitting {
    /// As far as the tags tell it, of a game between a person and the computer or one of `engines`.
    pub fn of_tags(tags: &Tags, engines: &[Spec]) -> Option<Self> {
        let seats = Color::ALL.map(|color| Computer::named(tags.player(color)?, color, engines));
        let ([Some(computer), None] | [None, Some(computer)]) = seats else {
            return None;
        };
        Some(Self {
            spent_ms: 0,
            time: tags.get("TimeControl").and_then(TimeControl::from_tag),
            computer: Some(computer),
        })
    }
}

impl Computer {
    /// The reverse of [`Self::name`].
    fn named(name: &str, color: Color, engines: &[Spec]) -> Option<Self> {
        let (level, engine) = match name.strip_prefix(BUILTIN_NAME) {
            Some(number) => (Level::new(number.trim().parse().ok()?)?, None),
            None => (
                Level::MAX,
                Some(engines.iter().find(|it| it.name == name)?.name.clone()),
            ),
        };
        Some(Self {
            plays_white: color.is_white(),
            level,
            engine,
            match_me: false,
            counted: false,
        })
    }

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
