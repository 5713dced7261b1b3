//! Everything that a mouse, a key, a button or a typed line can ask for.

use std::time::Duration;

use shakmaty::Square;

use super::analysis::messages::AnalysisCommand;
use super::board::messages::{Annotation, BoardCommand, Browse, Readout, ReplayCommand};
use super::editor::messages::EditorCommand;
use super::files::messages::FileCommand;
use super::library::messages::{ChangeCommand, ExplorerCommand, LibraryCommand};
use super::play::messages::PlayCommand;
use super::review::messages::ReviewCommand;
use super::settings::messages::SettingsCommand;
use super::shared::input::Pointer;
use super::shared::places::Tab;
use super::shared::screen::ScreenCommand;
use super::shared::shown::MoveCommand;
use super::shared::wraps;
use super::training::messages::TrainCommand;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A line for the parser, from a console or the command box.
    Typed(String),
    Move(MoveCommand),
    Pointer(Pointer),
    /// Enter on a square: picks up its piece, or puts down the one in hand.
    Choose(Square),
    Tab(Tab),
    Screen(ScreenCommand),
    /// The time since the program started.
    Tick(Duration),
    /// Lets go of whatever is half done: a piece, a question, a sheet, the drawer.
    Cancel,
    Help,
    Quit,

    Board(BoardCommand),
    Play(PlayCommand),
    Editor(EditorCommand),
    Analysis(AnalysisCommand),
    Review(ReviewCommand),
    Training(TrainCommand),
    Library(LibraryCommand),
    Files(FileCommand),
    Settings(SettingsCommand),
}

wraps!(Command:
    Move(MoveCommand), Pointer(Pointer), Tab(Tab), Screen(ScreenCommand), Board(BoardCommand),
    Play(PlayCommand), Editor(EditorCommand), Analysis(AnalysisCommand), Review(ReviewCommand),
    Training(TrainCommand), Library(LibraryCommand), Files(FileCommand), Settings(SettingsCommand),
);

/// For a feature's commands that come in groups.
macro_rules! groups {
    ($($group:ty => $wrap:path),* $(,)?) => {$(
        impl From<$group> for Command {
            fn from(command: $group) -> Self {
                $wrap(command).into()
            }
        }
    )*};
}

groups!(
    Annotation => BoardCommand::Annotate,
    Browse => BoardCommand::Browse,
    ReplayCommand => BoardCommand::Replay,
    Readout => BoardCommand::Read,
    ChangeCommand => LibraryCommand::Change,
    ExplorerCommand => LibraryCommand::Explore,
);
