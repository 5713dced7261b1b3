//! What the You page takes and answers.

use std::path::PathBuf;
use std::sync::Arc;

use crate::coach::insights::{Filter, Games, Played, Practice, Report, Spot};
use crate::coach::train::Mistake;
use crate::controller::shared::work::JobResult;
use crate::index::Query;
use crate::storage::collection::Collection;

#[derive(Clone, Debug, PartialEq)]
pub enum InsightCommand {
    /// Shows the page as it is, and answers with its findings.
    Report,
    /// The same for this player, in the collection that the library shows.
    ReportOn(String),
    Choose(Whose),
    Filter(Filter),
    /// Lists these games in the library.
    Games(Games),
    Practise(Practice),
    /// Either of those for the finding with this place, from 0.
    GamesOfFinding(usize),
    PractiseFinding(usize),
    ReviewAll,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Whose {
    /// `None` for the first that has games of the user's.
    pub file: Option<PathBuf>,
    /// `None` for the user or, if they have no game in `file`, its commonest player.
    pub player: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum InsightReply {
    Report,
}

#[derive(Clone, Debug, PartialEq)]
pub enum InsightRefusal {
    NoGames,
    NoSuchFinding,
}

#[derive(Clone, Debug)]
pub enum InsightJob {
    Gather(Box<Gathering>),
    Count(Arc<Gathered>, Filter),
    /// Makes exercises of these errors.
    Fetch(Collection, Vec<Spot>),
}

#[derive(Clone, Debug)]
pub struct Gathering {
    /// The first that has games of the player's is taken.
    pub files: Vec<PathBuf>,
    pub player: Option<String>,
    /// Finds the user's own games.
    pub own: Query,
    /// Whether the commonest player will do.
    pub takes_anyone: bool,
    /// It stands if its file is still the same.
    pub before: Option<Arc<Gathered>>,
}

/// One player's finished games in one collection.
#[derive(Debug)]
pub struct Gathered {
    pub collection: Collection,
    /// `None` for the user.
    pub player: Option<String>,
    pub games: Vec<Played>,
}

#[derive(Clone, Debug)]
pub enum InsightDone {
    Gathered(JobResult<Option<Arc<Gathered>>>),
    /// What needs no review, while the reviews are being read.
    Sketched(Arc<Report>),
    Counted(JobResult<Arc<Report>>),
    Fetched(JobResult<Vec<Mistake>>),
}
