//! What training takes and answers.

use std::path::PathBuf;
use std::sync::Arc;

use crate::coach::lessons::{Defence, Lesson};
use crate::coach::repertoire::{Course, Pacing};
use crate::coach::review::{Subject, Verdict};
use crate::coach::train::{Difficulty, Mistake, Progress, ProgressEvent, Puzzles, Theme};
use crate::controller::shared::work::JobResult;
use crate::engine::analyst::Choice;
use crate::engine::tables::Tables;
use crate::storage::training::Imported;

#[derive(Clone, Debug, PartialEq)]
pub enum TrainCommand {
    /// Also starts an exercise of the page's kind, unless one is under way.
    Open(Page),
    /// Starts a puzzle of this theme, or of any.
    Puzzle(Option<Theme>),
    Choose(Difficulty),
    /// The same from the easiest up.
    Climb(Theme),
    /// Starts its first step that has not been done.
    Lesson(Arc<Lesson>),
    LessonNamed(String),
    /// The first lesson that has not been done, of those that suit the user.
    Learn,
    /// Answers with the lessons, and changes nothing.
    ListLessons,
    /// The step on the board, from its start.
    Again,
    AddCourse(PathBuf),
    ForgetCourse(PathBuf),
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
    Lessons,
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
    Lessons,
    /// With so many lessons.
    Course(usize),
    Imported(Imported),
}

#[derive(Clone, Debug, PartialEq)]
pub enum TrainRefusal {
    NotATheme(String),
    NoPuzzle,
    NotALesson(String),
    NoLessonShown,
    NoCardDue,
    NoCardShown,
    NotAtTheEnd,
}

/// All but the first two are done in order. A record is tried until it is written.
#[derive(Clone, Debug)]
pub enum TrainJob {
    /// The verdict on the last move.
    Judge(Choice, Box<Subject>),
    Defend(Tables, Box<Subject>),
    ReadCourse(PathBuf),
    Load,
    Record(ProgressEvent),
    Import(PathBuf),
}

#[derive(Clone, Debug)]
pub enum TrainDone {
    Judged(JobResult<Box<Verdict>>),
    Defended(JobResult<Defence>),
    Course(PathBuf, JobResult<Vec<Arc<Lesson>>>),
    Loaded(JobResult<(Progress, Puzzles)>),
    /// So many more events are written. The progress is as stored, with any from another window.
    Recorded(usize, Progress),
    /// With all the puzzles that there now are.
    Imported(JobResult<(Imported, Puzzles)>),
}
