//! The library's work off the window's thread, and what comes of it.

use std::path::PathBuf;

use shakmaty::ByColor;

use super::Found;
use crate::coach::review::Review;
use crate::coach::train::Mistake;
use crate::controller::job::Ticket;
use crate::engine::analyst::Choice;
use crate::index::{Branch, Query};
use crate::model::game::GameId;
use crate::storage::collection::Collection;
use crate::storage::collection::changes::Deletion;
use crate::storage::game_file::{Home, OpenGame};

#[derive(Clone, Debug)]
pub enum LibraryJob {
    /// With what was read before, which stands if the file is still the same.
    Read(Ticket, PathBuf, Option<Collection>),
    StopReading(Ticket),
    DropCache(PathBuf),
    /// Replaces the files to watch: each as it was read, or `None` if it was missing.
    Watch(Vec<(PathBuf, Option<Collection>)>),
    Search(Ticket, Collection, Query),
    Explore(Ticket, Vec<Collection>, Query),
    /// Answered like the loading of any game.
    Load(Ticket, Collection, usize),
    Change(Change),
    Review(Batch),
    /// Ends a batch of reviews, and an import.
    Stop,
}

#[derive(Clone, Debug)]
pub enum Change {
    AddGame {
        into: PathBuf,
        open: Box<OpenGame>,
        revision: u64,
    },
    Import {
        into: PathBuf,
        from: PathBuf,
    },
    Export(Collection, Vec<u32>, PathBuf),
    Delete(Collection, Vec<u32>),
    Restore(Deletion),
}

/// Games to review one after another.
#[derive(Clone, Debug)]
pub struct Batch {
    pub collection: Collection,
    /// Each with the sides that the user played.
    pub games: Vec<(u32, ByColor<bool>)>,
    pub engine: Choice,
    /// Whether the reviews are written into the file.
    pub is_kept: bool,
}

#[derive(Clone, Debug)]
pub enum LibraryDone {
    Progress(Ticket, Collection, f32),
    /// `Ok(None)` is a file that is not there.
    Read(Ticket, Result<Option<Collection>, String>),
    FileChanged(PathBuf),
    Found(Ticket, Found),
    /// With the file that has most of those games.
    Explored(Ticket, Vec<Branch>, Option<PathBuf>),
    Changed(Result<Changed, String>),
    /// One game of a batch.
    Reviewed(Vec<Mistake>),
    /// One game's review, which has gone into My games.
    ReviewKept {
        review: Box<Review>,
        old: Home,
        new: Home,
    },
    /// With a sentence about it.
    BatchEnded(Result<String, String>),
}

#[derive(Clone, Debug)]
pub struct Changed {
    /// A sentence or two about what was done.
    pub summary: String,
    pub deletion: Option<Deletion>,
    /// Whether it took the last deletion back.
    pub is_restoring: bool,
    /// The game that was added, its revision then, and its entry.
    pub kept: Option<(GameId, u64, Home)>,
}
