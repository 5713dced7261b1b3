//! Reads the `position` command.

use shakmaty::{CastlingMode, Chess};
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

/// With `is_chess960`, each side may castle from files of its own, as in Double Chess960.
pub fn read(words: &[&str], is_chess960: bool) -> Result<Root, PositionError> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let start = read_start(parts.next().unwrap_or_default(), is_chess960)?;
    let written = parts.next().unwrap_or_default().iter().copied();
    let moves =
        uci_line(&start, written).map_err(|word| PositionError::IllegalMove(word.into()))?;
    Ok(Root::new(&start, &moves))
}

fn read_start(words: &[&str], is_chess960: bool) -> Result<Chess, PositionError> {
    match words.iter().position(|&word| word == "fen") {
        Some(keyword) => {
            let setup = fen::read_setup(&words[keyword + 1..].join(" "))?;
            let is_chess960 = is_chess960 || fen::castling_mode(&setup).is_chess960();
            let mode = CastlingMode::from_chess960(is_chess960);
            Ok(fen::playable(setup, mode).map_err(FenError::from)?)
        }
        None if words.contains(&"startpos") => Ok(Chess::default()),
        None => Err(PositionError::NoStart),
    }
}
