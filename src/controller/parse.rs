//! From a typed line to a [`Command`].

use thiserror::Error;

use super::command::{Command, PlayCommand, Query, ScreenCommand};
use crate::model::fen::{self, FenError};

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ParseError {
    #[error("{0} takes nothing after it")]
    ExtraWords(String),
    #[error(transparent)]
    Fen(#[from] FenError),
}

/// `None` for a blank line. A line that starts with no command word is taken for a move.
pub fn parse(line: &str) -> Result<Option<Command>, ParseError> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let Some((first, rest)) = words.split_first() else {
        return Ok(None);
    };
    let name = first.to_lowercase();
    let command = match name.as_str() {
        "fen" if !rest.is_empty() => {
            return Ok(Some(
                PlayCommand::NewFrom(fen::read(&rest.join(" "))?.into()).into(),
            ));
        }
        "fen" => Query::Fen.into(),
        "json" => Query::Json.into(),
        "undo" => PlayCommand::Undo.into(),
        "redo" => PlayCommand::Redo.into(),
        "new" => PlayCommand::New.into(),
        "flip" => ScreenCommand::Flip.into(),
        "quit" => Command::Quit,
        _ => return Ok(Some(PlayCommand::TypedMove(words.join(" ")).into())),
    };
    if rest.is_empty() {
        Ok(Some(command))
    } else {
        Err(ParseError::ExtraWords(name))
    }
}
