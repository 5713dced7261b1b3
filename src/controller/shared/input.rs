//! What the user does on the board.

use super::geometry::Point;
use crate::model::notes::Ink;

/// The mouse, in physical pixels of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Press(Point),
    Move(Point),
    Release(Point),
    RightPress(Point, Ink),
    RightRelease(Point),
}

/// Something that waits for a second click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Resign,
    DrawOffer,
}
