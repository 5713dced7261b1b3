//! Everything that a mouse, a key, a button or a typed line can ask for.

use shakmaty::Chess;

use super::geometry::{Point, Rect};
use super::layout::Layout;
use crate::model::legality::Attempt;
use crate::model::tree::NodeId;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Play(PlayCommand),
    Browse(Browse),
    Pointer(Pointer),
    Show(Query),
    Screen(ScreenCommand),
    /// Lets go of whatever is half done: a piece, a question, the drawer.
    Cancel,
    Quit,
}

/// Changes the game.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayCommand {
    Move(Attempt),
    /// A move in any notation; only the position can say what it means.
    TypedMove(String),
    Undo,
    Redo,
    New,
    NewFrom(Box<Chess>),
    Ask(Question),
    Resign,
    Draw,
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
    To(NodeId),
}

/// The main mouse button, in physical pixels of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Press(Point),
    Move(Point),
    Release(Point),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Fen,
    Json,
}

/// Changes how the game is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScreenCommand {
    Flip,
    ToggleDrawer,
    Resized(Layout),
    /// Where a banner with buttons lies over the board, if one does.
    Banner(Option<Rect>),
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

into_command!(
    Play(PlayCommand),
    Browse(Browse),
    Pointer(Pointer),
    Show(Query),
    Screen(ScreenCommand)
);
