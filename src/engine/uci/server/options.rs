//! The options that `setoption` can change.

use std::path::Path;
use std::sync::Arc;

use thiserror::Error;

use crate::engine::levels::Level;
use crate::engine::maia::{Network, NetworkError, USUAL_VARIETY};
use crate::engine::tables::{TableError, Tables};
use crate::model::words::{printable, quoted};

const HASH: Spin = Spin {
    name: "Hash",
    default: 16,
    least: 1,
    most: 16_384,
};
const THREADS: Spin = Spin {
    name: "Threads",
    default: 1,
    least: 1,
    most: 128,
};
const MULTI_PV: Spin = Spin {
    name: "MultiPV",
    default: 1,
    least: 1,
    most: 256,
};
const LEVEL: Spin = Spin {
    name: "Level",
    default: 10,
    least: 1,
    most: 10,
};
const ELO: Spin = Spin {
    name: "UCI_Elo",
    default: 1500,
    least: Level::LOWEST_RATING as usize,
    most: Level::HIGHEST_RATING as usize,
};
const VARIETY: Spin = Spin {
    name: "MaiaVariety",
    default: USUAL_VARIETY as usize,
    least: 0,
    most: 100,
};
/// What the protocol has for no text.
const EMPTY: &str = "<empty>";

#[derive(Clone)]
pub struct Options {
    pub hash_mb: usize,
    pub threads: usize,
    pub lines: usize,
    level: Level,
    rating: u16,
    is_limited: bool,
    pub maia: Option<Arc<Network>>,
    pub variety: u8,
    pub tables: Tables,
    pub own_book: bool,
    pub chess960: bool,
}

#[derive(Debug, Error)]
pub enum OptionError {
    #[error("there is no option {}", quoted(.0))]
    Unknown(String),
    #[error("{} is not a whole number", quoted(.0))]
    NotANumber(String),
    #[error("{} is neither true nor false", quoted(.0))]
    NotASwitch(String),
    #[error("cannot use {}: {}", printable(.0), .1)]
    Network(String, NetworkError),
    #[error("{}", printable(&.0.to_string()))]
    Tables(#[from] TableError),
}

impl Default for Options {
    fn default() -> Self {
        Self {
            hash_mb: HASH.default,
            threads: THREADS.default,
            lines: MULTI_PV.default,
            level: Level::MAX,
            rating: ELO.default as u16,
            is_limited: false,
            maia: None,
            variety: USUAL_VARIETY,
            tables: Tables::default(),
            own_book: false,
            chess960: false,
        }
    }
}

impl Options {
    pub fn declarations() -> Vec<String> {
        let spins = [HASH, THREADS, MULTI_PV, LEVEL, ELO, VARIETY].map(Spin::declaration);
        let switches = ["OwnBook", "Ponder", "UCI_Chess960", "UCI_LimitStrength"]
            .map(|name| format!("option name {name} type check default false"));
        let paths = ["MaiaFile", "SyzygyPath"]
            .map(|name| format!("option name {name} type string default {EMPTY}"));
        spins.into_iter().chain(switches).chain(paths).collect()
    }

    pub fn level(&self) -> Level {
        Level::rated(self.rating)
            .filter(|_| self.is_limited)
            .unwrap_or(self.level)
    }

    /// Takes a `setoption` line. Letter case is free, and a path keeps its spaces.
    pub fn set(&mut self, line: &str) -> Result<(), OptionError> {
        let words = line
            .split_whitespace()
            .skip_while(|&it| it != "name")
            .skip(1);
        let name = Vec::from_iter(words.take_while(|&it| it != "value")).join(" ");
        let mut parts = line.split_inclusive(char::is_whitespace);
        parts.find(|it| it.trim() == "value");
        let value = String::from_iter(parts).trim().to_owned();
        let path = Some(Path::new(&value)).filter(|_| !value.is_empty() && value != EMPTY);
        match name.to_lowercase().as_str() {
            "hash" => self.hash_mb = HASH.read(&value)?,
            "threads" => self.threads = THREADS.read(&value)?,
            "multipv" => self.lines = MULTI_PV.read(&value)?,
            "level" => self.level = Level::new(LEVEL.read(&value)? as u8).unwrap_or(Level::MAX),
            "uci_elo" => self.rating = ELO.read(&value)? as u16,
            "uci_limitstrength" => self.is_limited = read_switch(&value)?,
            "maiavariety" => self.variety = VARIETY.read(&value)? as u8,
            "maiafile" => {
                let network = path.map(Network::open).transpose();
                self.maia = network
                    .map_err(|it| OptionError::Network(value.clone(), it))?
                    .map(Arc::new);
            }
            "syzygypath" => self.tables = path.map(Tables::open).transpose()?.unwrap_or_default(),
            "ownbook" => self.own_book = read_switch(&value)?,
            "uci_chess960" => self.chess960 = read_switch(&value)?,
            // Declaring it tells the other end that `go ponder` works. It changes nothing here.
            "ponder" => {}
            _ => return Err(OptionError::Unknown(name)),
        }
        Ok(())
    }
}

/// A whole number.
struct Spin {
    name: &'static str,
    default: usize,
    least: usize,
    most: usize,
}

impl Spin {
    fn declaration(self) -> String {
        let Self {
            name,
            default,
            least,
            most,
        } = self;
        format!("option name {name} type spin default {default} min {least} max {most}")
    }

    /// A number out of range means the nearest in range.
    fn read(self, value: &str) -> Result<usize, OptionError> {
        let number: i64 = value
            .parse()
            .map_err(|_| OptionError::NotANumber(value.into()))?;
        Ok(number.clamp(self.least as i64, self.most as i64) as usize)
    }
}

fn read_switch(value: &str) -> Result<bool, OptionError> {
    value
        .to_lowercase()
        .parse()
        .map_err(|_| OptionError::NotASwitch(value.into()))
}
