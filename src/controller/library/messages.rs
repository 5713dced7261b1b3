//! What the library and its explorer take and answer.

use std::path::PathBuf;
use std::sync::Arc;

use shakmaty::{Color, Move};

use super::selection::Pick;
use crate::coach::review::{Digests, Review, Subject};
use crate::coach::train::Mistake;
use crate::controller::shared::work::{Failure, JobResult};
use crate::engine::tables::Tables;
use crate::index::{Branch, Crosstable, Ending, Hit, Query, Sort, Speed};
use crate::model::date::{Date, DateError};
use crate::model::game::GameId;
use crate::settings::{Assignment, Settings};
use crate::storage::collection::Collection;
use crate::storage::collection::changes::{Added, Deletion};
use crate::storage::game_file::{Home, Kept, OpenGame};

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryCommand {
    /// Answers with the files of the library.
    List,
    /// Shows a file's games. `None` is My games.
    Show(Option<PathBuf>),
    /// Only those with these numbers, the newest first.
    ShowGames(PathBuf, Arc<[u32]>),
    ShowDrafts,
    /// The same, and keeps the file in the list.
    Add(PathBuf),
    /// Takes a file off the list, and leaves it as it is.
    Forget(PathBuf),
    /// Says where the missing file of the shown collection is now.
    Relocate(PathBuf),
    /// Reads the shown collection again, or on from where it was stopped.
    Reread,
    /// Ends a reading, an import or a batch of reviews.
    Stop,
    Refine(Refinement),
    /// Looks for the position on the board, or no longer does.
    TogglePosition,
    Pick(Pick),
    /// Makes the game that is shown the open game.
    Open,
    /// Opens the game so many rows from the open game.
    OpenNeighbour(isize),
    /// Shows the standings in place of the games, or no longer does.
    ToggleCrosstable,
    /// The chosen games, or else the whole list.
    Review,
    Change(ChangeCommand),
    Explore(ExplorerCommand),
}

/// These write to a file.
#[derive(Clone, Debug, PartialEq)]
pub enum ChangeCommand {
    AddOpenGame,
    Import(PathBuf),
    /// The chosen games, or else the whole list.
    Export(PathBuf),
    Delete,
    Restore,
}

/// A change to one part of the query.
#[derive(Clone, Debug, PartialEq)]
pub enum Refinement {
    Text(String),
    /// It takes the place of the text.
    WholeName(Option<String>),
    /// All its games, by round, in place of any other search.
    Event(Option<String>),
    HasWon(Option<bool>),
    Speed(Option<Speed>),
    Since(Option<Date>),
    Until(Option<Date>),
    Result(Option<Ending>),
    Color(Option<Color>),
    LeastRating(Option<u16>),
    /// No longer just those behind a figure of the You page.
    AllGames,
    OnlyOwn(bool),
    OnlyFaulty(bool),
    /// The order in use again turns it round.
    Sort(Sort),
    /// All but the text, the position and the order.
    NoFilters,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExplorerCommand {
    Choose(Games),
    /// Counts this file, and makes it the one that the library shows.
    ChooseCollection(PathBuf),
    /// Answers with the moves, once they are counted.
    Report(Option<Games>),
    Play(Move),
    /// Shows what the games of the search start with, when its player has this colour.
    Prepare(Color),
    /// Opens one of the games that the explorer lists.
    OpenGame(usize),
    /// Goes to the Library with this position.
    FindGames,
}

/// What the explorer counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Games {
    #[default]
    Masters,
    /// The user's own with this colour, from every collection.
    Own(Color),
    /// Whichever the library shows.
    Collection,
    /// Those of them that its search finds.
    Search,
    /// One that was typed, until the library shows another.
    File(PathBuf),
}

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryReply {
    Collections,
    /// The list.
    Games,
    Crosstable,
    /// So many games of it are chosen.
    Chosen(usize),
    /// The explorer's moves.
    Branches,
    Kept(PathBuf, Kept),
    Imported(PathBuf, Added),
    Exported(PathBuf, usize),
    Deleted(PathBuf, usize),
    Restored(usize),
    Reviewed {
        games: usize,
        mistakes: usize,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryRefusal {
    NotARow(String),
    NoCollection,
    NotInLibrary,
    Missing(PathBuf),
    NotReadToTheEnd,
    NoList,
    NoSuchRow,
    NoTournament,
    Date(DateError),
    NothingChosen,
    NoMoveInGame,
    NoDeletion,
    NothingToStop,
    StillChanging,
    /// After so many games.
    ReviewsFailed(Failure, usize),
    Exercising,
    NoSuchMove,
}

#[derive(Clone, Debug)]
pub enum LibraryJob {
    /// With what was read before, which stands if the file is still the same.
    Read(PathBuf, Option<Collection>),
    DropCache(PathBuf),
    /// Waits for one of the files to change: each as it was read, or `None` if it was missing.
    Watch(Vec<(PathBuf, Option<Collection>)>),
    Search(Collection, Box<Query>),
    Explore(Vec<Collection>, Box<Query>),
    Change(Change),
    Review(Box<Batch>),
    /// Of all the reviews that are kept.
    Digests,
    Recall(Box<Subject>),
    Keep(Box<Review>),
}

#[derive(Clone, Debug)]
pub enum Change {
    /// With the game's revision.
    AddGame(PathBuf, Box<OpenGame>, u64),
    Import {
        into: PathBuf,
        from: PathBuf,
    },
    Export(Collection, Vec<u32>, PathBuf),
    Delete(Collection, Vec<u32>),
    Restore(Deletion),
}

#[derive(Clone, Debug)]
pub struct Batch {
    pub assignment: Assignment,
    /// They tell which sides were the user's, and their rating.
    pub settings: Settings,
    pub tables: Tables,
}

#[derive(Clone, Debug)]
pub enum LibraryDone {
    /// With the share that is done.
    Progress(PathBuf, Collection, f32),
    /// `Ok(None)` is a file that is not there.
    Read(PathBuf, JobResult<Option<Collection>>),
    FileChanged(PathBuf),
    Found(JobResult<Found>),
    Explored(JobResult<Explored>),
    Changed(JobResult<Changed>),
    Reviews(ReviewNews),
}

#[derive(Clone, Debug)]
pub enum ReviewNews {
    Digests(JobResult<Digests>),
    /// The one that was kept for the open game.
    Recalled(Box<Review>),
    Kept(Box<Review>),
    /// So many games of a batch.
    Left(usize),
    /// One game of it, with its cards.
    Reviewed(Vec<Mistake>),
    Ended(JobResult<()>),
}

/// The answer to a search, with the very index that its numbers refer to.
#[derive(Clone, Debug)]
pub struct Found {
    pub collection: Collection,
    pub hits: Arc<[Hit]>,
    pub commonest_player: Option<String>,
    /// The players that the text could mean, each with their number of games.
    pub names: Vec<(String, usize)>,
    pub crosstable: Option<Arc<Crosstable>>,
}

#[derive(Clone, Debug, Default)]
pub struct Explored {
    pub branches: Vec<Branch>,
    /// The collection that has most of those games, and the newest of them there.
    pub games: Option<(Collection, Vec<Hit>)>,
}

#[derive(Clone, Debug)]
pub enum Changed {
    /// With the game's id and revision, and its entry.
    Kept(Kept, GameId, u64, Home),
    Imported(PathBuf, Added),
    Exported(PathBuf, usize),
    Deleted(Deletion),
    Restored(usize),
}
