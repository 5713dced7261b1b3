//! Everything that a mouse, a key, a button, a typed line or a worker can ask for.

use std::time::Duration;

use shakmaty::{Chess, Square};

use super::analysis::AnalysisCommand;
use super::contest::{ContestCommand, Terms};
use super::editor::EditorCommand;
use super::explorer::ExplorerCommand;
use super::files::FileCommand;
use super::geometry::Point;
use super::library::LibraryCommand;
use super::preferences::PreferenceCommand;
use super::replay::ReplayCommand;
use super::reviewing::ReviewCommand;
use super::screen::{ScreenCommand, Tab};
use super::training::TrainCommand;
use crate::model::legality::Attempt;
use crate::model::notes::{Drawing, Ink};
use crate::model::tree::NodeId;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A line for the parser, from a console or the command box.
    Typed(String),
    New(Start, Terms),
    Contest(ContestCommand),
    Prefer(PreferenceCommand),
    Play(PlayCommand),
    Annotate(Annotation),
    Browse(Browse),
    Replay(ReplayCommand),
    Editor(EditorCommand),
    File(FileCommand),
    Tab(Tab),
    Analyse(AnalysisCommand),
    Review(ReviewCommand),
    Train(TrainCommand),
    Library(LibraryCommand),
    Explore(ExplorerCommand),
    Pointer(Pointer),
    Show(Query),
    Screen(ScreenCommand),
    /// The time since the program started.
    Tick(Duration),
    /// Lets go of whatever is half done: a piece, a question, a sheet, the drawer.
    Cancel,
    Quit,
}

/// Where a new game starts.
#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    Standard,
    Chess960,
    From(Box<Chess>),
    /// The position shown.
    Here,
}

/// Changes the course of the game.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayCommand {
    Move(Attempt),
    /// A move in any notation; only the position can say what it means.
    TypedMove(String),
    Undo,
    Redo,
    Ask(Question),
    Resign,
    Draw,
}

/// Changes what the game says about the move shown, or about itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Annotation {
    Comment(String),
    ToggleGlyph(u8),
    ToggleDrawing(Drawing),
    Tag(String, String),
    PromoteLine,
    DeleteFromHere,
}

/// Something that waits for a second click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Resign,
    DrawOffer,
}

/// Looks at another position of the game, and changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Browse {
    First,
    Back,
    Forward,
    Last,
    /// The next of the moves that stand in this one's place.
    OtherLine,
    To(NodeId),
}

/// The mouse, in physical pixels of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Press(Point),
    Move(Point),
    Release(Point),
    RightPress(Point, Ink),
    RightRelease(Point),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Query {
    Board,
    Grid,
    /// The position in words.
    Words,
    Settings,
    Fen,
    Pgn,
    Json,
    Help,
    Engines,
    Collections,
    OwnNames,
    At(Square),
    Valid(String),
    Moves(Option<Square>),
}

macro_rules! into_command {
    ($($variant:ident($inner:ty)),*) => {$(
        impl From<$inner> for Command {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )*};
}

impl From<Start> for Command {
    fn from(start: Start) -> Self {
        Self::New(start, Terms::default())
    }
}

into_command!(
    Contest(ContestCommand),
    Prefer(PreferenceCommand),
    Play(PlayCommand),
    Annotate(Annotation),
    Browse(Browse),
    Replay(ReplayCommand),
    Editor(EditorCommand),
    File(FileCommand),
    Pointer(Pointer),
    Show(Query),
    Screen(ScreenCommand),
    Tab(Tab),
    Analyse(AnalysisCommand),
    Review(ReviewCommand),
    Train(TrainCommand),
    Library(LibraryCommand),
    Explore(ExplorerCommand)
);
