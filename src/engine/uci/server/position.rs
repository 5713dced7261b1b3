//! Reads the `position` command.

use shakmaty::uci::UciMove;
use shakmaty::{Chess, Move, Position};
use thiserror::Error;

use crate::engine::search::Root;
use crate::model::fen::{self, FenError};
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
    let mut position = start.clone();
    let mut moves = Vec::new();
    for &word in parts.next().unwrap_or_default() {
        let m =
            legal_move(word, &position).ok_or_else(|| PositionError::IllegalMove(word.into()))?;
        position.play_unchecked(m);
        moves.push(m);
    }
    Ok(Root::new(&start, &moves))
}

fn read_start(words: &[&str]) -> Result<Chess, PositionError> {
    match words.iter().position(|&word| word == "fen") {
        Some(keyword) => Ok(fen::read(&words[keyword + 1..].join(" "))?),
        None if words.contains(&"startpos") => Ok(Chess::default()),
        None => Err(PositionError::NoStart),
    }
}

/// Castling may be written either as the king's move or as the king taking its rook.
pub fn legal_move(word: &str, position: &Chess) -> Option<Move> {
    word.parse::<UciMove>().ok()?.to_move(position).ok()
}
