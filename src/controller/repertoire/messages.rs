//! What the repertoires take and answer.

use std::path::PathBuf;
use std::sync::Arc;

use shakmaty::{ByColor, Chess, Color, Move};

use crate::coach::repertoire::{Course, Gap, Leaver};
use crate::controller::shared::work::JobResult;
use crate::index::Query;
use crate::model::position::PositionKey;
use crate::online::Link;
use crate::storage::Stamp;

#[derive(Clone, Debug, PartialEq)]
pub enum RepertoireCommand {
    /// Answers with how both stand.
    Report,
    /// Answers with the gaps, conflicts or chapters of the one that is shown.
    List(Listed),
    /// Makes it the one that Train shows.
    Show(Color),
    /// `None` is the one that is shown.
    Change(Option<Color>, Change),
    /// Adds the line on the board, or takes its last move out, for the side at the bottom.
    Line(bool),
    /// Fills the gap with this place, from 0, with the answer that is suggested.
    Fill(usize),
    /// Puts a line on a board of its own in Analyse.
    Study(Color, Box<Chess>, Vec<Move>),
    /// Drills from the end of these moves, or studies them if there is nothing to drill.
    WorkOn(Color, Vec<Move>),
    Drill(Drill),
    /// Goes to Train, once it is known what is due.
    OpenTrain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listed {
    Gaps,
    Conflicts,
    Chapters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    /// What is due, and then the cards that are.
    Today,
    /// `None` is both.
    Whole(Option<Color>),
    /// Of the one that is shown, by its number in the file.
    Chapter(usize),
    /// From the position on the board, for the side at the bottom.
    Here,
}

/// Lines are from the usual start.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Import(PathBuf),
    Fetch(Link),
    FromOwnGames,
    Add(Vec<Move>),
    TakeOut(Vec<Vec<Move>>),
    /// Whether the chapter with this number counts.
    Choose(usize, bool),
}

#[derive(Clone, Debug, PartialEq)]
pub enum RepertoireReply {
    Report,
    List(Listed),
    Changed(Color, Changed),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Changed {
    /// So many chapters were new.
    Imported(usize),
    /// With how many of the habits are unsound. `None` if there are too few games.
    Started(Option<usize>),
    Edited,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RepertoireRefusal {
    StillChanging,
    NoLine,
    MarkedAsBad(String),
    NotInIt,
    NoSuchGap,
    NoSuchChapter,
    NothingToDrill,
}

#[derive(Clone, Debug)]
pub struct RepertoireJob {
    pub change: Option<(Color, Change)>,
    pub collections: Vec<PathBuf>,
    /// Finds the user's own games.
    pub own: Box<Query>,
    /// Nothing is read if the files are still so.
    pub stamp: Option<Stamp>,
}

#[derive(Clone, Debug)]
pub enum RepertoireDone {
    Changed(JobResult<(Color, Changed)>),
    /// Before the user's games have been looked through.
    Read(Courses),
    /// `None` if nothing has changed.
    Surveyed(JobResult<Option<Box<Survey>>>),
}

pub type Courses = ByColor<Arc<Course>>;

/// The repertoires beside the user's games.
#[derive(Clone, Debug)]
pub struct Survey {
    pub courses: Courses,
    pub gaps: ByColor<Vec<Gap>>,
    /// For each collection, its games by who left the repertoire.
    pub departures: Vec<(PathBuf, Vec<(u32, Leaver)>)>,
    /// Where the user left it, each with the start of the last game in which they did.
    pub forgotten: Vec<(PositionKey, i64)>,
    pub stamp: Stamp,
}
