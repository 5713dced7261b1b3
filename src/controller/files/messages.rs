//! What files and the clipboard take and answer.

use std::path::PathBuf;
use std::sync::Arc;

use crate::controller::shared::purpose::Purpose;
use crate::controller::shared::work::JobResult;
use crate::model::game::Game;
use crate::model::tags::Tags;
use crate::online::Link;
use crate::pgn::ReadError;
use crate::settings::appearance::BoardTheme;
use crate::settings::pieces::PieceSet;
use crate::storage::collection::Collection;
use crate::storage::game_file::{Consent, Home, OpenGame, SaveError};

#[derive(Clone, Debug, PartialEq)]
pub enum FileCommand {
    /// Opens the game with this number; with none, the first, and the list if there are more.
    Open(Place, Option<usize>),
    /// Opens what a link leads to.
    Fetch(Link),
    /// Shows the list of games, and opens none.
    List(Place),
    /// Saves to the game's own file, or asks for one.
    Save,
    SaveTo(PathBuf, Consent),
    SavePicture(Purpose, PathBuf),
    Pick(Purpose),
    Visit(PathBuf),
    CopyFen,
    CopyPgn,
    CopyText(String),
    Paste,
}

/// Where games are read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    File(PathBuf),
    /// Pasted or piped in.
    Text(Arc<[u8]>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileReply {
    /// With its number, if there are other games.
    Opened(Place, Option<usize>),
    /// As far as it could be read, or else with the fault as a comment.
    OpenedWithFault(Box<FaultyGame>),
    /// A position that cannot be played is in the editor, with its text.
    OpenedDiagram,
    /// As the game with this number.
    Saved(PathBuf, usize),
    PictureSaved(PathBuf),
    Copied,
    Fetching,
    /// The game that has left the board had unsaved notes.
    Drafted,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FaultyGame {
    pub place: Place,
    pub number: usize,
    pub error: ReadError,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileRefusal {
    NotAGameNumber(String),
    Unreadable(Box<FaultyGame>),
    StillSaving,
    /// With the save that goes ahead in spite of it.
    NeedsConsent(SaveError, Box<FileCommand>),
}

#[derive(Clone, Debug)]
pub enum FileJob {
    Load(Place, usize),
    LoadListed(Collection, usize),
    Fetch(Link),
    /// The games of a pasted text.
    List(Arc<[u8]>),
    Save(PathBuf, Box<OpenGame>, Consent),
    Picture(Box<PictureRequest>),
    /// Asks the system's dialog for a file, and suggests this one.
    Pick(Purpose, PathBuf),
    /// Lists a folder, or chooses a file, in the dialog inside the window.
    Visit(Purpose, PathBuf),
    Copy(String),
    Paste,
}

#[derive(Clone, Debug)]
pub struct PictureRequest {
    pub path: PathBuf,
    pub purpose: Purpose,
    pub game: Game,
    pub flipped: bool,
    pub board: BoardTheme,
    pub pieces: Option<Arc<PieceSet>>,
}

/// What a list shows of a game.
pub type Summary = (Tags, Option<ReadError>);

#[derive(Clone, Debug)]
pub enum FileDone {
    Loaded(JobResult<Box<Opened>>),
    Fetched(JobResult<Arc<[u8]>>),
    Listed(JobResult<Arc<[Summary]>>),
    Saved(JobResult<Result<Home, SaveError>>),
    /// The autosave has changed the one entry into the other, which may be the open game's.
    Rewritten(Home, Home),
    PictureSaved(JobResult<PathBuf>),
    Picked(JobResult<Picked>),
    Copied(JobResult<()>),
    Pasted(JobResult<String>),
}

#[derive(Clone, Debug)]
pub struct Opened {
    pub game: Game,
    pub error: Option<ReadError>,
    pub home: Option<Home>,
    pub has_others: bool,
}

#[derive(Clone, Debug)]
pub enum Picked {
    File(Purpose, PathBuf),
    Folder(Folder),
    Nothing,
}

/// A folder in the dialog inside the window.
#[derive(Clone, Debug)]
pub struct Folder {
    pub purpose: Purpose,
    pub path: PathBuf,
    pub folders: Vec<PathBuf>,
    pub files: Vec<PathBuf>,
}
