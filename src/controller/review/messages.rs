//! What the review of the open game takes and answers.

use shakmaty::Color;

use crate::coach::review::{Finding, Subject};
use crate::controller::shared::work::JobResult;
use crate::engine::analyst::Choice;
use crate::engine::tables::Tables;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewCommand {
    /// Shows the review, and makes one if the game has none that is whole.
    Open,
    Again,
    Stop,
    NextMistake,
    PreviousMistake,
    /// Answers with the verdict on the move shown.
    Why,
    /// Answers with how the game went.
    Story,
    ShowLine,
    TryAgain,
    /// Says which side, if any, is the user's. Its mistakes then become cards.
    Claim(Option<Color>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReviewReply {
    Summary,
    Story,
    Verdict,
    /// The board has gone to one.
    Mistake,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReviewRefusal {
    NoMoveYet,
    Newer,
    NotRunning,
    NoReview,
    NoVerdict,
    NoMistakeSoFar,
    NoMistake,
    NoMistakeHere,
    NoBetterMove,
}

#[derive(Clone, Debug)]
pub struct ReviewJob {
    pub engine: Choice,
    pub subject: Box<Subject>,
    pub tables: Tables,
    /// That of the player for whom it is.
    pub rating: u16,
}

#[derive(Clone, Debug)]
pub enum ReviewDone {
    Found(Finding),
    Ended(JobResult<()>),
}
