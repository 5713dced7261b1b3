//! What a command answers. The view puts it into words.

use thiserror::Error;

use super::command::Query;
use crate::model::game::GameOver;
use crate::model::legality::Illegal;
use crate::model::notation::MoveError;
use crate::model::tree::NodeId;
use crate::model::words::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Nothing worth a word happened.
    Quiet,
    Moved(NodeId),
    /// The board shows another position, or the game has ended.
    Position,
    NewGame,
    Flipped,
    Show(Query),
    Quit,
}

/// Why a command changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("{} {error}", quoted(text))]
    TypedMove { text: String, error: MoveError },
    #[error("{} is not a move or a command", quoted(.0))]
    NotUnderstood(String),
    #[error(transparent)]
    GameOver(#[from] GameOver),
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
}

pub type Answer = Result<Reply, Refusal>;
