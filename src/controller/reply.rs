//! What a command answers. The view puts it into words.

use std::path::PathBuf;

use thiserror::Error;

use super::command::Query;
use super::contest::Hint;
use super::parse::ParseError;
use crate::model::fen::Unplayable;
use crate::model::game::GameOver;
use crate::model::legality::Illegal;
use crate::model::notation::MoveError;
use crate::model::tree::NodeId;
use crate::model::words::quoted;
use crate::storage::game_file::SaveError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Nothing worth a word happened, or the answer comes when a job is done.
    Quiet,
    Moved(NodeId),
    /// A replay has gone on to this move.
    Replayed(NodeId),
    Premoved,
    Hint(Hint),
    DrawOffered,
    DrawDeclined,
    /// Declined too, but the user has a move with which to claim it.
    DrawClaimAnnounced,
    Paused(bool),
    Muted(bool),
    CoachMode(bool),
    EngineReady(String),
    Lesson(Lesson),
    /// What came of a job, in its own words.
    Summary(String),
    /// The same, of one that can be taken back.
    Deleted(String),
    /// The library's list.
    Games,
    /// So many games of it are chosen.
    Chosen(usize),
    /// The explorer's moves.
    Branches,
    /// The board shows another position, or the game has ended.
    Position,
    NewGame,
    /// A note or a setting has been changed.
    Noted,
    /// The position editor's board has changed.
    Edited,
    Flipped,
    Opened {
        name: String,
        number: usize,
        has_others: bool,
    },
    /// A game opened as far as it could be read; this says what stopped it.
    OpenedInPart(String),
    /// A game opened with all its text, in spite of this fault.
    OpenedWithFault(String),
    /// A position that cannot be played is in the editor, with its text.
    OpenedDiagram,
    Saved {
        path: PathBuf,
        number: usize,
    },
    PictureSaved(PathBuf),
    Copied,
    Show(Query),
    Quit,
}

/// Something from the coach, which the window shows in place and the console puts into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Analysis,
    Review,
    Verdict,
    /// The board has gone to a mistake.
    Mistake,
    /// Coach mode has seen a blunder.
    Warning,
    /// An exercise is on the board.
    Exercise,
    /// How a try at it went.
    Attempt,
    Progress,
}

impl Reply {
    pub fn changes_board(&self) -> bool {
        matches!(
            self,
            Self::Moved(_)
                | Self::Replayed(_)
                | Self::Position
                | Self::NewGame
                | Self::Lesson(Lesson::Mistake | Lesson::Exercise)
                | Self::Edited
                | Self::Flipped
                | Self::Opened { .. }
                | Self::OpenedInPart(_)
                | Self::OpenedWithFault(_)
                | Self::OpenedDiagram
        )
    }
}

/// Why a command changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Refusal {
    #[error(transparent)]
    Parse(#[from] ParseError),
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("{} {error}", quoted(text))]
    TypedMove { text: String, error: MoveError },
    #[error("{} is not a move or a command; type help for the list", quoted(.0))]
    NotUnderstood(String),
    #[error(transparent)]
    GameOver(#[from] GameOver),
    #[error("there is {0}")]
    Nothing(&'static str),
    #[error("this position cannot be played: {0}")]
    Unplayable(#[from] Unplayable),
    #[error(
        "a position is being set up: make a move or type play to start from it, or type cancel"
    )]
    Editing,
    #[error("it is the computer's move")]
    ComputersMove,
    #[error("this game has a review from a newer version of Tabiya, which is left as it is")]
    NewerReview,
    #[error("none of these games bears one of your names")]
    NoOwnGame,
    #[error("the coach is waiting: type undo to take the move back, or resume to play on")]
    CoachWaits,
    #[error("that is for the open game, which is not on the board; type play to go back to it")]
    GameIsAside,
    #[error("the engine waits until the exercise is solved or its solution is shown")]
    Solving,
    #[error("an exercise is on the board; type play to go back to the game")]
    Exercising,
    #[error("that engine is playing the open game")]
    EngineInUse,
    #[error("no engine is called {}; type engine for the list", quoted(.0))]
    UnknownEngine(String),
    #[error("{0}; the game is kept: type resume, or resume builtin")]
    EngineFailed(String),
    #[error("the last change is still being written")]
    StillSaving,
    /// A save that waits for the user's word.
    #[error("{0}; to go ahead, add \"anyway\" after the file name")]
    NeedsConsent(SaveError),
    /// A job went wrong, in its own words.
    #[error("{0}")]
    Failed(String),
}

pub type Answer = Result<Reply, Refusal>;
