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
use crate::settings::appearance::BoardTheme;
use crate::storage::game_file::{Consent, Home, OpenGame, SaveError, Summary};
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
    pub open: OpenGame,
    pub consent: Consent,
}

/// A failure is a message, since all that can be done with it is to show it.
#[derive(Clone, Debug)]
pub enum Done {
    Loaded(Ticket, Result<Box<Opened>, String>),
    Listed(Arc<[u8]>, Arc<[Summary]>),
    Saved(Result<Home, SaveError>),
    /// Tabiya itself has written to the entry of a game, which may be the open one.
    Rewritten {
        old: Home,
        new: Home,
    },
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
    /// Why changes are not being kept, or `None` once they are again.
    SavingTrouble(Stored, Option<String>),
    /// Any other trouble in the background.
    Warning(String),
}

#[derive(Clone, Debug)]
pub struct Opened {
    pub game: Game,
    pub error: Option<ReadError>,
    pub home: Option<Home>,
    pub has_others: bool,
}

/// What is written in the background, and can be in trouble until it works again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stored {
    Games,
    Settings,
    Training,
}

impl From<LibraryDone> for Done {
    fn from(done: LibraryDone) -> Self {
        Self::Library(done)
    }
}
