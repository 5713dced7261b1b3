//! The user's collections of games: which is shown, what is looked for, and what is chosen.

mod job;
mod selection;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use shakmaty::Color;

pub use self::job::{Batch, Change, Changed, LibraryDone, LibraryJob};
pub use self::selection::{Pick, Selection};
use super::aside::Aside;
use super::job::Ticket;
use crate::index::{Ending, Hit, Query, Sort};
use crate::storage::collection::Collection;
use crate::storage::collection::changes::Deletion;

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryCommand {
    /// Shows a file's games. `None` is My games.
    Show(Option<PathBuf>),
    /// The same, and keeps the file in the list.
    Add(PathBuf),
    /// Takes a file off the list, and leaves it as it is.
    Forget(PathBuf),
    /// Says where the missing file of the shown collection is now.
    Relocate(PathBuf),
    /// Reads the shown collection again, or on from where it was stopped.
    Reread,
    /// Ends a reading or a batch of reviews.
    Stop,
    Refine(Refinement),
    /// Looks for the position on the board, or no longer does.
    TogglePosition,
    Pick(Pick),
    /// Makes the game that is shown the open game.
    Open,
    AddOpenGame,
    Import(PathBuf),
    Export(PathBuf),
    Delete,
    Restore,
    Review,
    OwnNames(Vec<String>),
}

/// A change to one part of the query.
#[derive(Clone, Debug, PartialEq)]
pub enum Refinement {
    Text(String),
    Result(Option<Ending>),
    Color(Option<Color>),
    LeastRating(Option<u16>),
    OnlyOwn(bool),
    OnlyFaulty(bool),
    /// The order in use again turns it round.
    Sort(Sort),
    /// All but the text, the position and the order.
    NoFilters,
}

impl Refinement {
    pub(super) fn apply(self, query: &mut Query) {
        match self {
            Self::Text(text) => query.text = text,
            Self::Result(result) => query.result = result,
            Self::Color(color) => query.color = color,
            Self::LeastRating(rating) => query.least_rating = rating,
            Self::OnlyOwn(is_on) => query.only_own = is_on,
            Self::OnlyFaulty(is_on) => query.only_faulty = is_on,
            Self::Sort(sort) => {
                (query.is_reversed, query.sort) = (query.sort == sort && !query.is_reversed, sort)
            }
            Self::NoFilters => {
                (query.result, query.color, query.least_rating) = (None, None, None);
                (query.only_own, query.only_faulty) = (false, false);
            }
        }
    }
}

/// A file, as far as it has been read.
#[derive(Clone, Debug, Default)]
pub struct Shelf {
    pub collection: Option<Collection>,
    pub state: ShelfState,
    /// Changes with `collection`.
    pub(super) edition: Ticket,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum ShelfState {
    /// With the share that is done.
    Reading(Ticket, f32),
    #[default]
    Read,
    Stopped,
    Missing,
    Failed(String),
}

impl Shelf {
    /// Why it has no games, if there is a fault.
    pub(super) fn fault(&self, path: &Path) -> Option<String> {
        match &self.state {
            ShelfState::Failed(problem) => Some(problem.clone()),
            ShelfState::Missing => Some(format!("{} is not there", path.display())),
            _ => None,
        }
    }

    pub fn is_being_read(&self) -> bool {
        matches!(self.state, ShelfState::Reading(..))
    }
}

/// The answer to a search, with the very index that its numbers refer to.
#[derive(Clone, Debug)]
pub struct Found {
    pub collection: Collection,
    pub hits: Arc<[Hit]>,
    pub commonest_player: Option<String>,
}

/// A game of the list, on the board.
#[derive(Clone, Debug)]
pub struct Preview {
    pub(super) aside: Aside,
    pub game: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Library {
    /// `None` is My games.
    pub shown: Option<PathBuf>,
    pub query: Query,
    pub found: Option<Found>,
    pub selection: Selection,
    pub preview: Option<Preview>,
    /// Those that can be taken back, the latest last.
    pub deletions: Vec<Deletion>,
    /// The move that led to the position looked for, such as `2. Nf3`.
    pub position_after: Option<String>,
    /// How many games of a batch of reviews are done, and of how many.
    pub reviews: Option<(usize, usize)>,
    /// Only those in use, since a big one takes much memory.
    pub(super) shelves: BTreeMap<PathBuf, Shelf>,
    /// The edition and the query of the last search.
    pub(super) searched: Option<(Ticket, Query)>,
    pub(super) searching: Option<Ticket>,
    /// The edition that `found` is of.
    pub(super) found_in: Ticket,
    /// The editions that are being watched for changes.
    pub(super) watched: Vec<Ticket>,
    pub(super) is_changing: bool,
    /// Whether the list has yet to show the last change, so that a script must not act on it.
    pub(super) is_behind: bool,
    /// Whether a typed command waits for the list.
    pub(super) is_awaited: bool,
}

impl Library {
    pub fn shelf(&self, path: &Path) -> Option<&Shelf> {
        self.shelves.get(path)
    }

    pub fn hits(&self) -> &[Hit] {
        self.found.as_ref().map_or(&[], |found| &found.hits)
    }

    pub fn is_changing(&self) -> bool {
        self.is_changing
    }

    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    pub fn is_searching(&self) -> bool {
        self.searching.is_some()
    }

    pub(super) fn is_working(&self) -> bool {
        self.reviews.is_some() || self.is_updating()
    }

    pub(super) fn is_updating(&self) -> bool {
        self.is_searching() || self.shelves.values().any(Shelf::is_being_read)
    }

    pub fn filter_count(&self) -> usize {
        let query = &self.query;
        let filters = [
            query.result.is_some(),
            query.color.is_some(),
            query.least_rating.is_some(),
            query.only_own,
            query.only_faulty,
        ];
        filters.into_iter().filter(|&is_on| is_on).count()
    }
}
