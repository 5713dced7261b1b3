//! The ways in which an engine can fail.

use std::io::{self, ErrorKind};

use thiserror::Error;

use super::last_words::LastWords;
use crate::model::words::quoted;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("the engine {} {fault}", quoted(.engine))]
pub struct EngineError {
    pub engine: String,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Fault {
    #[error("cannot be started: {0}")]
    CannotStart(&'static str),
    #[error("did not answer \"{0}\" in time")]
    NoAnswer(&'static str),
    #[error("did not move in time")]
    NoMove,
    #[error("stopped running{0}")]
    Exited(LastWords),
    #[error("played the illegal move {}", quoted(.0))]
    IllegalMove(String),
    #[error("gave no evaluation")]
    NoEvaluation,
    #[error("answers without searching, whether it is given nodes or time")]
    NoSearch,
    #[error("does not play Chess960")]
    NoChess960,
    /// Not the engine's doing: the caller no longer wanted the answer.
    #[error("was interrupted")]
    Cancelled,
}

impl Fault {
    pub(super) fn cannot_start(error: io::Error) -> Self {
        Self::CannotStart(match error.kind() {
            ErrorKind::NotFound => "there is no such file",
            ErrorKind::PermissionDenied => "it is not a program that may be run",
            _ => "this computer cannot run it",
        })
    }
}
