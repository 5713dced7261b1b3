//! What the user has chosen.

pub mod appearance;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use shakmaty::ByColor;

use self::appearance::Appearance;
use crate::coach::train::Difficulty;
use crate::engine::levels::Level;
use crate::engine::uci::client::Spec;
use crate::index::{Player, Query};
use crate::model::clock::TimeControl;
use crate::model::tags::Tags;

/// A new field needs a default, and a line in `docs/formats.md`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub muted: bool,
    /// Whether a blunder against the computer brings the offer of a take-back.
    pub coach: bool,
    /// Whether the built-in engine analyses even where Stockfish is installed.
    pub builtin_analysis: bool,
    /// Whether the Stockfish that Tabiya found was taken off the list, and is to stay off it.
    pub stockfish_removed: bool,
    pub always_queen: bool,
    /// Whether the side to move is at the bottom, in a game between friends.
    pub turn_board: bool,
    /// Whether the console says moves and positions in words.
    pub words: bool,
    pub puzzles: Difficulty,
    /// The names under which the user plays.
    pub own_names: Vec<String>,
    /// The files of the library.
    pub collections: Vec<PathBuf>,
    pub appearance: Appearance,
    pub new_game: NewGame,
    pub engines: Vec<Spec>,
}

impl Settings {
    /// The sides that bear one of the user's names, or that faced the computer.
    pub fn own_sides(&self, tags: &Tags) -> ByColor<bool> {
        let name = |color| tags.player(color).unwrap_or_default();
        Player::own_sides(ByColor::new_with(|color| self.player(name(color))))
    }

    pub fn set_own_name(&mut self, name: &str, is_own: bool) {
        self.own_names
            .retain(|own| own.to_lowercase() != name.to_lowercase());
        if is_own && self.could_own(name) {
            self.own_names.push(name.to_owned());
        }
    }

    /// Whether `name` is new, and stands neither for anyone nor for an engine.
    pub fn could_own(&self, name: &str) -> bool {
        const ANYONE: [&str; 6] = ["anonymous", "anon", "nn", "guest", "white", "black"];
        let player = self.player(name);
        !player.is_user && !player.is_engine && !ANYONE.contains(&name.to_lowercase().as_str())
    }

    /// `query`, with what it takes to tell the user's games.
    pub fn personalised(&self, query: Query) -> Query {
        let engine_names = self.engines.iter().map(|it| it.name.clone()).collect();
        Query {
            own_names: self.own_names.clone(),
            engine_names,
            ..query
        }
    }

    fn player(&self, name: &str) -> Player {
        let engines = self.engines.iter().map(|engine| &engine.name);
        Player::named(name, &self.own_names, engines)
    }
}

/// The new-game sheet, as it was last filled in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct NewGame {
    pub computer: bool,
    pub side: OwnSide,
    pub level: Level,
    pub match_me: bool,
    /// The name of another engine, in place of the built-in one.
    pub engine: Option<String>,
    pub chess960: bool,
    pub time: Option<TimeControl>,
}

/// The colour that the user plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OwnSide {
    #[default]
    White,
    Black,
    Random,
}

impl Default for NewGame {
    fn default() -> Self {
        let level = Level::new(2).expect("there are ten levels");
        Self {
            computer: true,
            side: OwnSide::White,
            level,
            match_me: false,
            engine: None,
            chess960: false,
            time: None,
        }
    }
}
