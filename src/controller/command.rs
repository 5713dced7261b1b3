//! Everything that a mouse, a key, a button or a typed line can ask for.

use std::path::PathBuf;
use std::time::Duration;

use shakmaty::Square;

use super::analysis::messages::AnalysisCommand;
use super::board::messages::{Annotation, BoardCommand, Browse, Readout, ReplayCommand};
use super::editor::messages::EditorCommand;
use super::files::messages::{FileCommand, Place};
use super::insights::messages::{InsightCommand, Whose};
use super::library::messages::{ChangeCommand, ExplorerCommand, LibraryCommand};
use super::online::messages::{OnlineCommand, Source};
use super::play::messages::PlayCommand;
use super::repertoire::messages::{Change, RepertoireCommand};
use super::review::messages::ReviewCommand;
use super::settings::messages::{Setting, SettingsCommand};
use super::shared::event::Request;
use super::shared::input::Pointer;
use super::shared::places::Tab;
use super::shared::purpose::Purpose;
use super::shared::screen::ScreenCommand;
use super::shared::shown::MoveCommand;
use super::shared::wraps;
use super::training::messages::TrainCommand;
use crate::storage::game_file::Consent;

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
    Online(OnlineCommand),
    Insights(InsightCommand),
    Repertoire(RepertoireCommand),
    Settings(SettingsCommand),
}

wraps!(Command:
    Move(MoveCommand), Pointer(Pointer), Tab(Tab), Screen(ScreenCommand), Board(BoardCommand),
    Play(PlayCommand), Editor(EditorCommand), Analysis(AnalysisCommand), Review(ReviewCommand),
    Training(TrainCommand), Library(LibraryCommand), Files(FileCommand), Settings(SettingsCommand), Online(OnlineCommand), Insights(InsightCommand), Repertoire(RepertoireCommand),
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

impl From<Request> for Command {
    fn from(request: Request) -> Self {
        match request {
            Request::Move(input) => MoveCommand::Play(input).into(),
            Request::Practise(mistakes) => TrainCommand::Practise(mistakes).into(),
            Request::Drill(courses, pacing) => TrainCommand::Drill(courses, pacing).into(),
            Request::OpenTrain => TrainCommand::Enter.into(),
            Request::StudyOpening(color, line) => RepertoireCommand::WorkOn(color, line).into(),
            Request::PlayOn(position, color) => PlayCommand::From(position, color).into(),
            Request::FileChosen(purpose, path) => for_file(purpose, path),
            Request::ShowFile(path) => LibraryCommand::Show(Some(path)).into(),
            Request::ShowGames(path, games) => LibraryCommand::ShowGames(path, games).into(),
            Request::ShowPlayer(file, player) => InsightCommand::Choose(Whose {
                file: Some(file),
                player: Some(player),
            })
            .into(),
            Request::Download(maia) => OnlineCommand::Fetch(Source::Maia(maia)).into(),
            Request::UseTables(folder) => {
                SettingsCommand::Set(Setting::Tables(Some(folder))).into()
            }
            Request::Forget(path) => LibraryCommand::Forget(path).into(),
        }
    }
}

fn for_file(purpose: Purpose, path: PathBuf) -> Command {
    match purpose {
        Purpose::Open => FileCommand::Open(Place::File(path), None).into(),
        Purpose::Save => FileCommand::SaveTo(path, Consent::default()).into(),
        Purpose::Png | Purpose::Gif => FileCommand::SavePicture(purpose, path).into(),
        Purpose::Puzzles => TrainCommand::Import(path).into(),
        Purpose::Collection => LibraryCommand::Add(path).into(),
        Purpose::Relocate => LibraryCommand::Relocate(path).into(),
        Purpose::Import => ChangeCommand::Import(path).into(),
        Purpose::Repertoire => RepertoireCommand::Change(None, Change::Import(path)).into(),
        Purpose::Course => TrainCommand::AddCourse(path).into(),
        Purpose::Network => OnlineCommand::Adopt(path, None).into(),
        Purpose::Tables => SettingsCommand::Set(Setting::Tables(Some(path))).into(),
        Purpose::Export => ChangeCommand::Export(path).into(),
        Purpose::Pieces => SettingsCommand::Set(Setting::Pieces(Some(path))).into(),
        Purpose::Engine => SettingsCommand::Examine(path.into()).into(),
    }
}
