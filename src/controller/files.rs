//! Which file the game came from, and the requests for files that are under way.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::job::Ticket;
use crate::model::game::GameId;
use crate::model::setup::Draft;
use crate::model::words::printable;
use crate::storage::game_file::{Consent, Home, SaveError, Summary};

const MOST_RECENT_FILES: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum FileCommand {
    /// Opens the game with this number; with none, the first, and the list if there are more.
    Open(Place, Option<usize>),
    /// Shows the list of games, and opens none.
    List(Place),
    /// Saves to the game's own file, or asks for one.
    Save,
    SaveTo(PathBuf, Consent),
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

impl Place {
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => file_name(path),
            Self::Text(_) => "the text".to_owned(),
        }
    }
}

pub fn file_name(path: &Path) -> String {
    printable(
        &path
            .file_name()
            .unwrap_or(path.as_os_str())
            .to_string_lossy(),
    )
}

/// What a file is being chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
    Png,
    Gif,
    Puzzles,
    Collection,
    Relocate,
    Import,
    Export,
    Pieces,
    Engine,
}

impl Purpose {
    /// The first is the one that a new file gets. With none, any file will do.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Open | Self::Collection | Self::Relocate | Self::Import => {
                &["pgn", "txt", "epd", "zip", "gz", "zst", "xz", "bz2"]
            }
            Self::Save | Self::Export => &["pgn", "txt"],
            Self::Pieces => &["svg", "png"],
            Self::Engine => &[],
            Self::Png => &["png"],
            Self::Gif => &["gif"],
            Self::Puzzles => &["csv", "txt", "zip", "gz", "zst", "xz", "bz2"],
        }
    }

    /// Whether the file is to be read, and not written.
    pub fn reads(self) -> bool {
        !matches!(self, Self::Save | Self::Export | Self::Png | Self::Gif)
    }

    pub fn fits(self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        let known = self.extensions();
        known.is_empty() || known.iter().any(|it| extension.eq_ignore_ascii_case(it))
    }

    /// `path`, with the extension added if a file is to be written and it has none that fits.
    pub fn with_extension(self, path: PathBuf) -> PathBuf {
        if self.reads() || self.fits(&path) {
            path
        } else {
            path.with_added_extension(self.extensions()[0])
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Open => "Open a game",
            Self::Puzzles => "Import Lichess puzzles",
            Self::Collection => "Add a file to the library",
            Self::Relocate => "Find the missing file",
            Self::Import => "Import games",
            Self::Export => "Export the games",
            Self::Pieces => "Choose any piece of the set",
            Self::Engine => "Choose a UCI engine",
            Self::Save => "Save the game",
            Self::Png => "Save the position as a picture",
            Self::Gif => "Save the game as an animation",
        }
    }
}

/// A folder in the dialog inside the window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folder {
    pub path: PathBuf,
    pub folders: Vec<PathBuf>,
    pub files: Vec<PathBuf>,
}

#[derive(Clone, Debug)]
pub struct Listing {
    pub place: Place,
    /// `None` while the file is being read.
    pub games: Option<Arc<[Summary]>>,
    /// The number of the open game, if it is one of these.
    pub current: Option<usize>,
}

/// A save that waits for the user's word.
#[derive(Clone, Debug)]
pub struct SaveQuestion {
    pub problem: SaveError,

    /// The save, with that word given.
    pub retry: FileCommand,
}

#[derive(Clone, Debug)]
pub(super) struct Loading {
    pub ticket: Ticket,
    pub place: Place,
    pub number: Option<usize>,
    /// From the library: the ply that the board showed, and whether Black was at the bottom.
    pub view: Option<(usize, bool)>,
}

#[derive(Clone, Debug)]
pub(super) struct PendingSave {
    pub path: PathBuf,
    pub consent: Consent,
    pub game_id: GameId,
    pub revision: u64,
    pub draft: Option<Draft>,
    /// Whether nobody asked for it, so that only a failure is worth a word.
    pub is_silent: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Files {
    pub home: Option<Home>,
    /// The latest first.
    pub recent: Vec<PathBuf>,
    pub my_games: Option<PathBuf>,
    pub listing: Option<Listing>,
    pub browser: Option<(Purpose, Folder)>,
    pub question: Option<SaveQuestion>,
    /// How often the home has been written, so that the autosave hears of it.
    pub(super) saves: u64,
    last_ticket: Ticket,
    pub(super) loading: Option<Loading>,
    pub(super) saving: Option<PendingSave>,
}

impl Files {
    /// Whether a load or a save has yet to answer.
    pub fn is_busy(&self) -> bool {
        self.loading.is_some() || self.saving.is_some()
    }

    /// Where the open game came from, if there are other games there.
    pub fn list_of_open_game(&self) -> Option<Place> {
        let listed = self.listing.as_ref().filter(|it| it.current.is_some());
        let later_game = self.home.as_ref().filter(|home| home.number > 1);
        listed
            .map(|it| it.place.clone())
            .or(later_game.map(|it| Place::File(it.path.clone())))
    }

    /// Waits for this game, and for no earlier one.
    pub(super) fn begin_loading(
        &mut self,
        place: Place,
        number: Option<usize>,
        view: Option<(usize, bool)>,
    ) -> Ticket {
        self.last_ticket += 1;
        let ticket = self.last_ticket;
        self.loading = Some(Loading {
            ticket,
            place,
            number,
            view,
        });
        ticket
    }

    pub(super) fn remember(&mut self, path: &Path) {
        if self.my_games.as_deref() != Some(path) {
            self.recent.retain(|other| other != path);
            self.recent.insert(0, path.to_owned());
            self.recent.truncate(MOST_RECENT_FILES);
        }
    }
}
