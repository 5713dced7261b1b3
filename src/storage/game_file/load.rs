//! Reading from a file, a game at a time.

use std::io;
use std::path::{self, Path, PathBuf};

use thiserror::Error;

use super::Home;
use crate::model::game::Game;
use crate::pgn::{Entry, ReadError, Reader};
use crate::storage::fingerprint::Fingerprint;
use crate::storage::pgn_input::PgnInput;
use crate::storage::reason::reason;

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

/// Game `number`, counted from 1. Reading stops at the game after it.
pub fn load(path: &Path, number: usize) -> Result<Loaded, LoadError> {
    let unreadable = |error| LoadError::unreadable(path, &error);
    let input = PgnInput::open(path).map_err(unreadable)?;
    let file = Fingerprint::of_file(input.metadata());
    let mut entries = Reader::new(input);
    let mut count = 0;
    while count + 1 != number
        && let Some(skipped) = entries.skip_game()
    {
        skipped.map_err(unreadable)?;
        count += 1;
    }
    let Some(entry) = entries.next() else {
        let path = path.to_owned();
        return Err(match count {
            0 => LoadError::NoGames { path },
            count => LoadError::NoSuchGame {
                path,
                number,
                count,
            },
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
