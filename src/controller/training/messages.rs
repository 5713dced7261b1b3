//! What training takes and answers.

use std::path::PathBuf;
use std::sync::Arc;

use crate::coach::repertoire::{Course, Pacing};
use crate::coach::review::{Subject, Verdict};
use crate::coach::train::{Difficulty, Mistake, Progress, ProgressEvent, Puzzles, Theme};
use crate::controller::shared::work::JobResult;
use crate::engine::analyst::Choice;
use crate::storage::training::Imported;

#[derive(Clone, Debug, PartialEq)]
pub enum TrainCommand {
    /// Also starts an exercise of the page's kind, unless one is under way.
    Open(Page),
    /// Starts a puzzle of this theme, or of any.
    Puzzle(Option<Theme>),
    Choose(Difficulty),
    /// Starts a card that is due.
    Card,
    /// These, one after another. With none, a puzzle.
    Practise(Vec<Mistake>),
    /// Shows what is due today or, with nothing due, sets an exercise.
    Enter,
    /// Sets the lines of these courses, one after another. At the daily pace, the cards follow.
    Drill(Vec<Arc<Course>>, Pacing),
    /// Plays on from the end of the exercise, against the computer.
    PlayOn,
    /// Another exercise like the last.
    Next,
    Reveal,
    /// Answers with the progress, and changes nothing.
    Report,
    /// Reads the progress, for a page that shows it.
    Load,
    /// Puts the finished exercise on a scratch board.
    Analyse,
    DropCard,
    Import(PathBuf),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Puzzles,
    Cards,
    Openings,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TrainReply {
    /// One is on the board.
    Exercise,
    /// How a try at it went.
    Attempt,
    /// No exercise is on the board, and the tab says what is due.
    Today,
    Progress,
    Imported(Imported),
}

#[derive(Clone, Debug, PartialEq)]
pub enum TrainRefusal {
    NotATheme(String),
    NoPuzzle,
    NoCardDue,
    NoCardShown,
    NotAtTheEnd,
}

/// All but the first are done in order. A record is tried until it is written.
#[derive(Clone, Debug)]
pub enum TrainJob {
    /// The verdict on the last move.
    Judge(Choice, Box<Subject>),
    Load,
    Record(ProgressEvent),
    Import(PathBuf),
}

#[derive(Clone, Debug)]
pub enum TrainDone {
    Judged(JobResult<Box<Verdict>>),
    Loaded(JobResult<(Progress, Puzzles)>),
    /// So many more events are written. The progress is as stored, with any from another window.
    Recorded(usize, Progress),
    /// With all the puzzles that there now are.
    Imported(JobResult<(Imported, Puzzles)>),
}
