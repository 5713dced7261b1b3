//! Reading from a file, a game at a time.

use std::path::{self, Path, PathBuf};
use std::{io, iter};

use thiserror::Error;

use super::Home;
use crate::model::game::Game;
use crate::pgn::{Entry, ReadError, Reader};
use crate::storage::fingerprint::Fingerprint;
use crate::storage::pgn_input::PgnInput;
use crate::storage::reason::reason;

/// A game as a list shows it. What the file does not say is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub white: String,
    pub black: String,
    pub event: String,
    pub date: String,
    pub result: String,
    pub error: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Loaded {
    /// As far as it could be read.
    pub game: Game,
    pub error: Option<ReadError>,
    pub home: Home,
    /// Whether the file holds more games than this one.
    pub has_others: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum LoadError {
    #[error("cannot open {path}: {reason}")]
    Unreadable { path: PathBuf, reason: String },
    #[error("there is no game in {path}")]
    NoGames { path: PathBuf },
    #[error("there is no game {number} in {path}: its last is game {count}")]
    NoSuchGame {
        path: PathBuf,
        number: usize,
        count: usize,
    },
}

impl LoadError {
    fn unreadable(path: &Path, error: &io::Error) -> Self {
        Self::Unreadable {
            path: path.to_owned(),
            reason: reason(error),
        }
    }
}

/// A file that has no game gives an error.
fn count(path: &Path) -> Result<usize, LoadError> {
    let unreadable = |error| LoadError::unreadable(path, &error);
    let mut reader = Reader::new(PgnInput::open(path).map_err(unreadable)?);
    let skipped: io::Result<Vec<()>> = iter::from_fn(|| reader.skip_game())
        .map(|game| game.map(drop))
        .collect();
    match skipped.map_err(unreadable)?.len() {
        0 => Err(LoadError::NoGames {
            path: path.to_owned(),
        }),
        count => Ok(count),
    }
}

/// Game `number`, counted from 1. Reading stops at the game after it.
pub fn load(path: &Path, number: usize) -> Result<Loaded, LoadError> {
    let unreadable = |error| LoadError::unreadable(path, &error);
    let input = PgnInput::open(path).map_err(unreadable)?;
    let file = Fingerprint::of_file(input.metadata());
    let mut entries = Reader::new(input);
    let Some(entry) = number
        .checked_sub(1)
        .and_then(|skipped| entries.nth(skipped))
    else {
        return Err(LoadError::NoSuchGame {
            path: path.to_owned(),
            number,
            count: count(path)?,
        });
    };
    let entry = entry.map_err(unreadable)?;
    let path = path::absolute(path).map_err(unreadable)?;
    let has_others = number > 1 || entries.next().is_some();
    Ok(Loaded::new(entry, path, file, has_others))
}

impl Loaded {
    /// `path` is absolute, and `file` is how it stood when `entry` was read.
    pub(in crate::storage) fn new(
        entry: Entry,
        path: PathBuf,
        file: Fingerprint,
        has_others: bool,
    ) -> Self {
        let Entry {
            number,
            game,
            error,
            checksum,
        } = entry;
        let is_whole = !error.as_ref().is_some_and(ReadError::cuts_game_short);
        let home = Home {
            path,
            number,
            is_whole,
            entry: checksum.into(),
            file,
        };
        Self {
            game,
            error,
            home,
            has_others,
        }
    }
}

impl Summary {
    pub fn of(entry: Entry) -> Self {
        let tag = |name| entry.game.tags().known(name).unwrap_or_default().to_owned();
        Self {
            white: tag("White"),
            black: tag("Black"),
            event: tag("Event"),
            date: tag("Date"),
            result: tag("Result"),
            error: entry.error.as_ref().map(ToString::to_string),
        }
    }
}
