//! What a command answers, as facts. The view puts them into words.

use super::analysis::messages::{AnalysisRefusal, AnalysisReply};
use super::board::messages::{BoardRefusal, BoardReply};
use super::editor::messages::EditorRefusal;
use super::files::messages::{FileRefusal, FileReply};
use super::insights::messages::{InsightRefusal, InsightReply};
use super::library::messages::{LibraryRefusal, LibraryReply};
use super::online::messages::{OnlineRefusal, OnlineReply};
use super::play::messages::{PlayRefusal, PlayReply};
use super::repertoire::messages::{RepertoireRefusal, RepertoireReply};
use super::review::messages::{ReviewRefusal, ReviewReply};
use super::settings::messages::{SettingsRefusal, SettingsReply};
use super::shared::work::Failure;
use super::shared::wraps;
use super::training::messages::{TrainRefusal, TrainReply};
use crate::coach::why::Advice;
use crate::model::fen::{FenError, Unplayable};
use crate::model::game::GameOver;
use crate::model::legality::Illegal;
use crate::model::notation::MoveError;
use crate::model::tree::NodeId;

pub type Answer = Result<Reply, Refusal>;

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// Nothing worth a word happened, or the answer comes when a job is done.
    Quiet,
    Moved(NodeId),
    /// The board shows another position, or the game has ended.
    Position,
    NewGame,
    /// A note or a setting has been changed.
    Noted,
    /// The position that is being set up has changed.
    Edited,
    Hint(Hint),
    EngineReady(String),
    Help,
    Quit,

    Board(BoardReply),
    Play(PlayReply),
    Analysis(AnalysisReply),
    Review(ReviewReply),
    Training(TrainReply),
    Library(LibraryReply),
    Files(FileReply),
    Online(OnlineReply),
    Insights(InsightReply),
    Repertoire(RepertoireReply),
    Settings(SettingsReply),
}

wraps!(Reply:
    Board(BoardReply), Play(PlayReply), Analysis(AnalysisReply), Review(ReviewReply),
    Training(TrainReply), Library(LibraryReply), Files(FileReply), Settings(SettingsReply), Online(OnlineReply), Insights(InsightReply), Repertoire(RepertoireReply),
);

/// Each further one gives more away: the idea, the piece, and then the move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub advice: Advice,
    /// From 1.
    pub number: u8,
}

/// Why a command changed nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    LineTooLong,
    /// How the command is written.
    Usage(&'static str),
    NotASquare(String),
    NotAColor(String),
    OpenQuote,
    NotUnderstood(String),
    TypedMove {
        text: String,
        error: MoveError,
    },
    /// What is wrong with a line of moves, after so many that are right.
    InLine(usize, Box<Refusal>),
    Illegal(Illegal),
    Fen(FenError),
    Unplayable(Unplayable),
    GameOver(GameOver),
    NothingToUndo,
    NothingToRedo,
    ComputersMove,
    Editing,
    GameIsAside,
    NoExercise,
    NothingToSolve,
    Solving,
    Failed(Failure),

    Board(BoardRefusal),
    Play(PlayRefusal),
    Editor(EditorRefusal),
    Analysis(AnalysisRefusal),
    Review(ReviewRefusal),
    Training(TrainRefusal),
    Library(LibraryRefusal),
    Files(FileRefusal),
    Online(OnlineRefusal),
    Insights(InsightRefusal),
    Repertoire(RepertoireRefusal),
    Settings(SettingsRefusal),
}

wraps!(Refusal:
    Illegal(Illegal), Fen(FenError), Unplayable(Unplayable), GameOver(GameOver), Failed(Failure),
    Board(BoardRefusal), Play(PlayRefusal), Editor(EditorRefusal), Analysis(AnalysisRefusal),
    Review(ReviewRefusal), Training(TrainRefusal), Library(LibraryRefusal), Files(FileRefusal),
    Settings(SettingsRefusal), Online(OnlineRefusal), Insights(InsightRefusal), Repertoire(RepertoireRefusal),
);
