//! The `--openings` file of `tabiya match`: games in PGN, or a position a line.

use std::error::Error;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use crate::cli::input::{self, InputError};
use crate::engine::contest::openings::Opening;
use crate::model::fen;
use crate::pgn::Reader;
use crate::platform::lines;

/// A position takes a hundred bytes, and what EPD puts after it is not used.
const LONGEST_LINE: usize = 1024;

/// The first `count` openings of the file, or all if it has fewer.
pub fn read(path: &Path, count: usize, plies: usize) -> Result<Vec<Opening>, Box<dyn Error>> {
    let unreadable = |error| InputError::Unreadable(input::name(path), error);
    let (mut rest, mut start) = (input::open(path)?, Vec::new());
    // One read may give only a few bytes.
    let read = rest
        .by_ref()
        .take(LONGEST_LINE as u64)
        .read_to_end(&mut start);
    read.map_err(unreadable)?;
    let file = BufReader::new(start.as_slice().chain(rest));
    let head = String::from_utf8_lossy(&start);
    let first_word = head.split_whitespace().next().unwrap_or_default();
    let openings = if first_word.matches('/').count() == 7 {
        from_positions(path, file, count)?
    } else {
        from_games(path, file, count, plies)?
    };
    if openings.is_empty() {
        return Err(InputError::NoGame(input::name(path)).into());
    }
    Ok(openings)
}

fn from_games(
    path: &Path,
    file: impl Read,
    count: usize,
    plies: usize,
) -> Result<Vec<Opening>, Box<dyn Error>> {
    let mut openings = Vec::new();
    for entry in Reader::new(file).take(count) {
        let entry = entry.map_err(|error| InputError::Unreadable(input::name(path), error))?;
        let opening = Opening::of(&entry.game, plies);
        // A fault later in the game does not touch its opening.
        if let Some(error) = entry
            .error
            .filter(|it| it.spoils_main_line() && opening.moves.len() < plies)
        {
            return Err(input::describe(path, entry.number, &error).into());
        }
        openings.push(opening);
    }
    Ok(openings)
}

fn from_positions(
    path: &Path,
    file: impl BufRead,
    count: usize,
) -> Result<Vec<Opening>, Box<dyn Error>> {
    let mut openings = Vec::new();
    for (number, line) in (1..).zip(lines::bounded(file, LONGEST_LINE)) {
        let line = line.map_err(|error| InputError::Unreadable(input::name(path), error))?;
        if line.trim().is_empty() {
            continue;
        }
        let start = fen::read(&line)
            .map_err(|error| format!("{}, line {number}: {error}", input::name(path)))?;
        let moves = Vec::new();
        openings.push(Opening { start, moves });
        if openings.len() == count {
            break;
        }
    }
    Ok(openings)
}
