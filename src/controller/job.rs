//! Work that waits on a disk, a dialog, an engine or a device, and what comes of it.

use std::path::PathBuf;
use std::sync::Arc;

use super::files::{Folder, Place, Purpose};
use super::library::{LibraryDone, LibraryJob};
use super::training::{TrainingDone, TrainingJob};
use crate::coach::service::{Lane, News, Task};
use crate::engine::analyst::Choice;
use crate::engine::service::{Decision, Request};
use crate::engine::uci::client::{Description, Invocation, Spec};
use crate::model::game::Game;
use crate::pgn::ReadError;
use crate::storage::appearance::BoardTheme;
use crate::storage::game_file::{Consent, Source, Summary};
use crate::storage::piece_set::PieceSet;

/// The id of a request. The answer to any but the latest of its kind is dropped.
pub type Ticket = u64;

#[derive(Clone, Debug)]
pub enum Job {
    Disk(DiskJob),
    /// Asks the system's dialog for a file.
    Pick {
        purpose: Purpose,
        suggested: PathBuf,
    },
    Copy(String),
    Paste,
    /// Replaces whatever an engine was thinking about.
    Think(Box<Request>),
    /// The same for a hint, which leaves the opponent's engine running.
    Suggest(Box<Request>),
    StopThinking,
    /// Replaces the last task of its kind.
    Coach(Ticket, Choice, Box<Task>),
    StopCoach(Lane),
    Training(TrainingJob),
    Library(Box<LibraryJob>),
    /// Starts an engine to learn its name and options.
    Examine(Ticket, Invocation),
    Sound(Cue),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move,
    Capture,
    Check,
    End,
    LowTime,
}

#[derive(Clone, Debug)]
pub enum DiskJob {
    Load {
        ticket: Ticket,
        place: Place,
        number: usize,
    },
    /// The games of a pasted text.
    List(Arc<[u8]>),
    Save(Box<Saving>),
    Pieces(Ticket, PathBuf),
    Picture {
        path: PathBuf,
        purpose: Purpose,
        game: Box<Game>,
        flipped: bool,
        board: BoardTheme,
        pieces: Option<Arc<PieceSet>>,
    },
    /// Lists a folder, or chooses a file, in the dialog inside the window.
    Visit {
        purpose: Purpose,
        path: PathBuf,
    },
}

#[derive(Clone, Debug)]
pub struct Saving {
    pub path: PathBuf,
    pub game: Game,
    pub source: Option<Source>,
    pub consent: Consent,
    /// Where My games is, which has rules of its own.
    pub data_dir: Option<PathBuf>,
}

/// A failure is a message, since all that can be done with it is to show it.
#[derive(Clone, Debug)]
pub enum Done {
    Loaded(Ticket, Result<Box<Opened>, String>),
    Listed(Arc<[u8]>, Arc<[Summary]>),
    Saved(Result<Source, SaveFailure>),
    PictureSaved(Result<PathBuf, String>),
    Picked(Purpose, PathBuf),
    Pieces(Ticket, Result<Arc<PieceSet>, String>),
    Folder(Purpose, Result<Folder, String>),
    Thought(Ticket, Result<Decision, String>),
    /// Whether the engine that was asked for a move is still starting up.
    EngineLoading(Ticket, bool),
    Examined(Ticket, Result<(Spec, Description), String>),
    Coached(Ticket, News),
    Training(TrainingDone),
    Library(LibraryDone),
    Copied(Result<(), String>),
    Pasted(Result<String, String>),
    /// Something about the autosave that the user needs to know, or `None` once it works again.
    SavingTrouble(Option<String>),
    /// Any other trouble in the background.
    Warning(String),
}

#[derive(Clone, Debug)]
pub struct Opened {
    pub game: Game,
    pub error: Option<ReadError>,
    pub source: Option<Source>,
    pub has_others: bool,
}

#[derive(Clone, Debug)]
pub enum SaveFailure {
    ChangedOnDisk(String),
    NeedsUtf8(String),
    Other(String),
}

impl From<LibraryDone> for Done {
    fn from(done: LibraryDone) -> Self {
        Self::Library(done)
    }
}
