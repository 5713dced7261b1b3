//! The options that `setoption` can change.

use thiserror::Error;

use crate::engine::levels::Level;
use crate::model::words::quoted;

const HASH: Spin = Spin {
    name: "Hash",
    default: 16,
    most: 16_384,
};
const THREADS: Spin = Spin {
    name: "Threads",
    default: 1,
    most: 128,
};
const MULTI_PV: Spin = Spin {
    name: "MultiPV",
    default: 1,
    most: 256,
};
const LEVEL: Spin = Spin {
    name: "Level",
    default: Level::MAX.number() as usize,
    most: Level::MAX.number() as usize,
};

#[derive(Clone, Copy)]
pub struct Options {
    pub hash_mb: usize,
    pub threads: usize,
    pub lines: usize,
    pub level: Level,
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
}

impl Default for Options {
    fn default() -> Self {
        Self {
            hash_mb: HASH.default,
            threads: THREADS.default,
            lines: MULTI_PV.default,
            level: Level::MAX,
            own_book: false,
            chess960: false,
        }
    }
}

impl Options {
    pub fn declarations() -> Vec<String> {
        let spins = [HASH, THREADS, MULTI_PV, LEVEL].map(Spin::declaration);
        let switches = ["OwnBook", "Ponder", "UCI_Chess960"]
            .map(|name| format!("option name {name} type check default false"));
        spins.into_iter().chain(switches).collect()
    }

    /// Takes the words after `setoption`. Letter case is free.
    pub fn set(&mut self, words: &[&str]) -> Result<(), OptionError> {
        let words = words
            .rsplit(|&word| word == "name")
            .next()
            .unwrap_or_default();
        let mut parts = words
            .splitn(2, |&word| word == "value")
            .map(|part| part.join(" "));
        let (name, value) = (
            parts.next().unwrap_or_default(),
            parts.next().unwrap_or_default(),
        );
        match name.to_lowercase().as_str() {
            "hash" => self.hash_mb = HASH.read(&value)?,
            "threads" => self.threads = THREADS.read(&value)?,
            "multipv" => self.lines = MULTI_PV.read(&value)?,
            "level" => self.level = Level::new(LEVEL.read(&value)? as u8).unwrap_or(Level::MAX),
            "ownbook" => self.own_book = read_switch(&value)?,
            "uci_chess960" => self.chess960 = read_switch(&value)?,
            // Declaring it tells the other end that `go ponder` works. It changes nothing here.
            "ponder" => {}
            _ => return Err(OptionError::Unknown(name)),
        }
        Ok(())
    }
}

/// A whole number from one up.
struct Spin {
    name: &'static str,
    default: usize,
    most: usize,
}

impl Spin {
    fn declaration(self) -> String {
        let Self {
            name,
            default,
            most,
        } = self;
        format!("option name {name} type spin default {default} min 1 max {most}")
    }

    /// A number out of range means the nearest in range.
    fn read(self, value: &str) -> Result<usize, OptionError> {
        let number: i64 = value
            .parse()
            .map_err(|_| OptionError::NotANumber(value.into()))?;
        Ok(number.clamp(1, self.most as i64) as usize)
    }
}

fn read_switch(value: &str) -> Result<bool, OptionError> {
    value
        .to_lowercase()
        .parse()
        .map_err(|_| OptionError::NotASwitch(value.into()))
}
