//! Reads the `position` command.

use shakmaty::Chess;
use thiserror::Error;

use crate::engine::search::Root;
use crate::model::fen::{self, FenError};
use crate::model::position::uci_line;
use crate::model::words::quoted;

#[derive(Debug, Error)]
pub enum PositionError {
    #[error("position needs startpos or fen")]
    NoStart,
    #[error(transparent)]
    Fen(#[from] FenError),
    #[error("{} is not a legal move there", quoted(.0))]
    IllegalMove(String),
}

pub fn read(words: &[&str]) -> Result<Root, PositionError> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let start = read_start(parts.next().unwrap_or_default())?;
    let written = parts.next().unwrap_or_default().iter().copied();
    let moves =
        uci_line(&start, written).map_err(|word| PositionError::IllegalMove(word.into()))?;
    Ok(Root::new(&start, &moves))
}

fn read_start(words: &[&str]) -> Result<Chess, PositionError> {
    match words.iter().position(|&word| word == "fen") {
        Some(keyword) => Ok(fen::read(&words[keyword + 1..].join(" "))?),
        None if words.contains(&"startpos") => Ok(Chess::default()),
        None => Err(PositionError::NoStart),
    }
}
