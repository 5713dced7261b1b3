//! Arguments that several subcommands take: a FILE, where `-` is standard input, and SECONDS.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use shakmaty::Color;
use thiserror::Error;

use crate::app::mailbox::print_warning;
use crate::index::Player;
use crate::model::game::Game;
use crate::model::words::{counted, printable, quoted};
use crate::pgn::{Entry, ReadError, Reader};
use crate::storage::pgn_input::{self, PgnInput};

/// Each message names the file.
#[derive(Debug, Error)]
pub enum InputError {
    #[error("cannot read {0}: {1}")]
    Unreadable(String, io::Error),
    #[error("found no game in {0}")]
    NoGame(String),
    #[error("found no player called {0}; give the whole name, as the games have it")]
    NoSuchPlayer(String),
    #[error("found no game {1} in {0}")]
    NoSuchGame(String, NonZeroUsize),
}

/// What messages call the file.
pub fn name(path: &Path) -> String {
    if is_standard_input(path) {
        "standard input".to_owned()
    } else {
        printable(&path.to_string_lossy())
    }
}

/// Whether it can be read only once, as standard input and a shell's `<(…)` can.
pub fn is_stream(path: &Path) -> bool {
    is_standard_input(path) || is_device(path)
}

/// Or a pipe.
pub fn is_device(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|it| !it.is_file() && !it.is_dir())
}

fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn open(path: &Path) -> Result<Box<dyn Read>, InputError> {
    let unreadable = |error| InputError::Unreadable(name(path), error);
    if is_standard_input(path) {
        return pgn_input::unpacked(io::stdin()).map_err(unreadable);
    } else if is_stream(path) {
        return File::open(path)
            .and_then(pgn_input::unpacked)
            .map_err(unreadable);
    }
    Ok(Box::new(PgnInput::open(path).map_err(unreadable)?))
}

/// The games of a file. One that has none gives an error.
pub fn games(path: &Path) -> Result<impl Iterator<Item = Result<Entry, InputError>>, InputError> {
    let mut entries = Reader::new(open(path)?).peekable();
    if entries.peek().is_none() {
        return Err(InputError::NoGame(name(path)));
    }
    Ok(entries.map(|entry| entry.map_err(|error| InputError::Unreadable(name(path), error))))
}

/// Shows `each` the games of `player` that can be played through, with the player's colour.
pub fn each_game_of(
    paths: &[PathBuf],
    player: &str,
    mut each: impl FnMut(Entry, Color),
) -> Result<(), InputError> {
    let (names, mut is_found) = ([player.trim().to_owned()], false);
    for path in paths {
        let mut unread = 0;
        for entry in games(path)? {
            let entry = entry?;
            let is_it = |&color: &Color| {
                entry
                    .game
                    .tags()
                    .player(color)
                    .is_some_and(|it| Player::named(it, &names, []).is_user)
            };
            let color = Color::ALL.into_iter().find(is_it);
            is_found |= color.is_some();
            match color {
                Some(_)
                    if entry
                        .error
                        .as_ref()
                        .is_some_and(ReadError::spoils_main_line) =>
                {
                    unread += 1
                }
                Some(color) => each(entry, color),
                None => {}
            }
        }
        if unread > 0 {
            let (games, file) = (counted(unread, "game"), name(path));
            print_warning(&format!(
                "{file}: {games} left out; tabiya check says what cannot be read"
            ));
        }
    }
    is_found
        .then_some(())
        .ok_or_else(|| InputError::NoSuchPlayer(quoted(player)))
}

/// The game with this number, counted from 1.
pub fn game(path: &Path, number: NonZeroUsize) -> Result<Entry, InputError> {
    let entry = Reader::new(open(path)?).nth(number.get() - 1);
    let entry = entry.ok_or_else(|| InputError::NoSuchGame(name(path), number))?;
    entry.map_err(|error| InputError::Unreadable(name(path), error))
}

/// The game, unless a fault spoils its main line. Any other fault is only told.
pub fn playable(path: &Path, entry: Entry) -> Result<Game, String> {
    match entry.error {
        Some(error) if error.spoils_main_line() => {
            return Err(describe(path, entry.number, &error));
        }
        Some(error) => print_warning(&describe(path, entry.number, &error)),
        None => {}
    }
    Ok(entry.game)
}

/// One line that names the file, game, line, move and cause.
pub fn describe(path: &Path, game: usize, error: &ReadError) -> String {
    format!("{}, game {game}, {error}", name(path))
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    const DAY: Duration = Duration::from_secs(24 * 60 * 60);
    let number = text.parse().ok();
    let time = number.and_then(|number| Duration::try_from_secs_f64(number).ok());
    time.filter(|time| *time <= DAY)
        .ok_or("expected seconds, up to a day, such as 5 or 0.05")
}
