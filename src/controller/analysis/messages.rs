//! What live analysis takes and answers.

use crate::coach::consultant::Effort;
use crate::coach::review::Subject;
use crate::controller::shared::places::Pane;
use crate::controller::shared::work::JobResult;
use crate::engine::analyst::Choice;
use crate::engine::search::Report;
use crate::engine::tables::Exact;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalysisCommand {
    Open(Pane),
    /// Answers with the lines once the search is deep enough.
    Report,
    /// Searches further in this position, or without end in every position.
    Extend(Effort),
    /// Keeps the lines as they are.
    Stop,
    /// While the pointer is on the lines, newer ones wait.
    Hold(bool),
    /// Answers with what the other side would do if it could move again.
    Threat,
    ToggleThreat,
    /// Between the built-in engine and Stockfish.
    SwitchEngine,
    /// Adds the start of a line to the game.
    PlayLine {
        index: usize,
        plies: usize,
    },
    /// Shows the same as a trial.
    TryLine {
        index: usize,
        plies: usize,
    },
    KeepTrial,
    CloseScratch,
}

#[derive(Clone, Debug, PartialEq)]
pub enum AnalysisReply {
    Lines,
    Endless,
}

#[derive(Clone, Debug, PartialEq)]
pub enum AnalysisRefusal {
    NoSuchLine,
    NoScratch,
    NoTrial,
    NoSearch,
    NoStockfish,
    InCheck,
}

/// The best `lines` in the position at the end of `subject`.
#[derive(Clone, Debug)]
pub struct AnalysisJob {
    pub engine: Choice,
    pub subject: Box<Subject>,
    pub lines: usize,
    pub effort: Effort,
}

/// Scores are from the mover's side.
#[derive(Clone, Debug)]
pub enum AnalysisDone {
    Progress(Report),
    Ended(JobResult<Report>),
    Probed(JobResult<Option<Exact>>),
}
