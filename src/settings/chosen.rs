//! All the settings, and what follows from the names and engines among them.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Color, Role};

use super::Skill;
use super::appearance::Appearance;
use crate::coach::train::{Difficulty, Rating};
use crate::engine::analyst::Choice;
use crate::engine::levels::Level;
use crate::engine::maia::Maia;
use crate::engine::uci::client::Spec;
use crate::index::{Player, Query};
use crate::model::account::Account;
use crate::model::clock::TimeControl;
use crate::model::rules::Rule;
use crate::model::tags::Tags;

const STOCKFISH: &str = "Stockfish";

/// How many lines live analysis shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "usize")]
pub struct LineCount(usize);

#[derive(Debug, thiserror::Error)]
#[error("expected a number from 1 to {}", LineCount::MOST)]
pub struct NotALineCount;

impl LineCount {
    pub const MOST: usize = 5;

    pub fn get(self) -> usize {
        self.0
    }

    /// After the most comes one.
    pub fn next(self) -> Self {
        Self(self.0 % Self::MOST + 1)
    }
}

impl Default for LineCount {
    fn default() -> Self {
        Self(3)
    }
}

impl TryFrom<usize> for LineCount {
    type Error = NotALineCount;

    fn try_from(count: usize) -> Result<Self, NotALineCount> {
        (1..=Self::MOST)
            .contains(&count)
            .then_some(Self(count))
            .ok_or(NotALineCount)
    }
}

/// A new field needs a default, and a line in `docs/formats.md`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub muted: bool,
    /// Whether a blunder against the computer brings the offer of a take-back.
    pub coach: bool,
    /// Whether the built-in engine analyses even where Stockfish is installed.
    pub builtin_analysis: bool,
    pub analysis_lines: LineCount,
    /// Whether the Stockfish that Tabiya found was taken off the list, and is to stay off it.
    pub stockfish_removed: bool,
    pub always_queen: bool,
    /// Whether the side to move is at the bottom, in a game between friends.
    pub turn_board: bool,
    /// Whether the console says moves and positions in words.
    pub words: bool,
    pub puzzles: Difficulty,
    /// `None` until the user has been asked.
    pub skill: Option<Skill>,
    /// The rare moves that have been explained.
    pub explained: Vec<Rule>,
    /// The names under which the user plays.
    pub own_names: Vec<String>,
    /// The files of the library.
    pub collections: Vec<PathBuf>,
    /// The files of the user's own lessons.
    pub courses: Vec<PathBuf>,
    /// Those whose games are fetched.
    pub accounts: Vec<Account>,
    /// What is still to be reviewed in the background, in its order.
    pub reviewing: Vec<Assignment>,
    /// The folder of Syzygy tables.
    pub tablebases: Option<PathBuf>,
    /// The user's, from games with Match me.
    pub rating: Option<Rating>,
    pub appearance: Appearance,
    pub new_game: NewGame,
    pub engines: Vec<Spec>,
}

impl Settings {
    /// The sides that bear one of the user's names, or that faced the computer.
    pub fn own_sides(&self, tags: &Tags) -> ByColor<bool> {
        let [white, black] = Color::ALL.map(|color| tags.player(color).unwrap_or_default());
        self.own_sides_among(white, black)
    }

    pub fn own_sides_among(&self, white: &str, black: &str) -> ByColor<bool> {
        Player::own_sides(ByColor { white, black }.map(|name| self.player(name)))
    }

    pub fn set_own_name(&mut self, name: &str, is_own: bool) {
        self.own_names
            .retain(|own| own.to_lowercase() != name.to_lowercase());
        if is_own && self.could_own(name) {
            self.own_names.push(name.to_owned());
        }
    }

    /// Until a game has been counted, the strength that was chosen last stands for it.
    pub fn own_rating(&self) -> Rating {
        let chosen = || Rating::guessed(self.new_game.level.rating().min(Level::HIGHEST_RATING));
        self.rating
            .filter(|it| it.is_sound())
            .unwrap_or_else(chosen)
    }

    /// The opponent for an even game.
    pub fn even_level(&self) -> Level {
        Level::nearest(self.own_rating().value)
    }

    /// For a review of the game with these tags: the user's there, or else any player's, or else their own here.
    pub fn rating_in(&self, tags: &Tags) -> u16 {
        let (own, rating) = (self.own_sides(tags), |color| {
            tags.rating(color)?.parse().ok()
        });
        let mut sides = Color::ALL.into_iter().filter(|&it| own[it] || !own[!it]);
        sides.find_map(rating).unwrap_or(self.even_level().rating())
    }

    pub fn add_account(&mut self, account: Account, file: &Path) {
        self.add_collection(file);
        if !self.accounts.contains(&account) {
            self.accounts.push(account);
        }
    }

    pub fn add_collection(&mut self, file: &Path) {
        if !self.collections.iter().any(|it| it == file) {
            self.collections.push(file.to_owned());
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

    /// The engine of this name, or else the only one whose name starts so, in any letter case.
    pub fn engine(&self, name: &str) -> Option<&Spec> {
        let (engines, start) = (self.engines.iter(), name.to_lowercase());
        let mut starting =
            (engines.clone()).filter(|it| it.name.to_lowercase().starts_with(&start));
        let only = starting.next().filter(|_| starting.next().is_none());
        let alike = engines
            .clone()
            .find(|it| it.name.eq_ignore_ascii_case(name));
        engines
            .clone()
            .find(|it| it.name == name)
            .or(alike)
            .or(only)
    }

    /// The engine that analyses and reviews. Options that weaken an opponent are left behind.
    pub fn analyst(&self) -> Choice {
        match self.stockfish().filter(|_| !self.builtin_analysis) {
            Some(spec) => Choice::External(Spec {
                options: self.table_option().collect(),
                ..spec.clone()
            }),
            None => Choice::Builtin,
        }
    }

    /// The same for live analysis, where one search has the machine to itself.
    pub fn live_analyst(&self) -> Choice {
        let Some(mut spec) = self.stockfish().filter(|_| !self.builtin_analysis).cloned() else {
            return Choice::Builtin;
        };
        spec.options
            .retain(|name, _| ["Threads", "Hash", "SyzygyPath"].contains(&name.as_str()));
        spec.options.extend(self.table_option());
        Choice::External(spec)
    }

    /// What tells Stockfish where the tables are.
    pub fn table_option(&self) -> impl Iterator<Item = (String, String)> {
        let folder = self.tablebases.as_ref().and_then(|it| it.to_str());
        folder
            .map(|it| ("SyzygyPath".to_owned(), it.to_owned()))
            .into_iter()
    }

    /// A Stockfish that has not been told of other tables is told of these.
    pub fn with_tables(&self, mut spec: Spec) -> Spec {
        for (name, value) in self
            .table_option()
            .filter(|_| spec.name.starts_with(STOCKFISH))
            .collect::<Vec<_>>()
        {
            spec.options.entry(name).or_insert(value);
        }
        spec
    }

    pub fn stockfish(&self) -> Option<&Spec> {
        self.engines
            .iter()
            .find(|it| it.name.starts_with(STOCKFISH))
    }

    /// Lists the Stockfish that is `installed`, unless the user has taken it off the list.
    pub fn offer_stockfish(&mut self, installed: Option<&Path>) {
        if let Some(path) = installed.filter(|_| !self.stockfish_removed) {
            self.add_stockfish(Spec::at(path));
        }
    }

    /// The installed one always has the same name, since games played against it bear that.
    pub fn add_stockfish(&mut self, spec: Spec) -> String {
        self.stockfish_removed = false;
        self.add_engine(STOCKFISH, spec)
    }

    /// Returns the name that the engine has in the list, where no two are alike.
    pub fn add_engine(&mut self, name: &str, mut spec: Spec) -> String {
        if let Some(known) = self.engines.iter().find(|it| it.is_same_engine(&spec)) {
            return known.name.clone();
        }
        spec.name = name.to_owned();
        for number in 2.. {
            if self.engines.iter().all(|engine| engine.name != spec.name) {
                break;
            }
            spec.name = format!("{name} ({number})");
        }
        self.engines.push(spec.clone());
        spec.name
    }

    fn player(&self, name: &str) -> Player {
        let engines = self.engines.iter().map(|engine| &engine.name);
        Player::named(name, &self.own_names, engines)
    }
}

/// Games to review in the background.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    pub file: PathBuf,
    /// `None` for the user or, if they played none of the games, for anyone.
    pub player: Option<String>,
    /// Their places in the file, from 0 and in rising order. With none, all of them.
    #[serde(default)]
    pub games: Vec<u32>,
}

impl Assignment {
    pub fn of(file: &Path, player: Option<String>) -> Self {
        Self {
            file: file.to_owned(),
            player,
            games: Vec::new(),
        }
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
    /// In place of the level.
    pub maia: Option<Maia>,
    /// The piece that the computer starts without.
    pub odds: Option<Odds>,
    /// The name of another engine, in place of the built-in one.
    pub engine: Option<String>,
    pub chess960: bool,
    pub time: Option<TimeControl>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Odds {
    Knight,
    Rook,
    Queen,
}

impl Odds {
    pub const ALL: [Self; 3] = [Self::Knight, Self::Rook, Self::Queen];

    pub fn role(self) -> Role {
        match self {
            Self::Knight => Role::Knight,
            Self::Rook => Role::Rook,
            Self::Queen => Role::Queen,
        }
    }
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
            maia: None,
            odds: None,
            engine: None,
            chess960: false,
            time: None,
        }
    }
}
