//! What the position editor takes and answers.

use shakmaty::{CastlingSide, Color, Piece, Square};

use crate::model::setup::Draft;

/// Any but the last three opens the editor on the position shown, if it is not open.
#[derive(Clone, Debug, PartialEq)]
pub enum EditorCommand {
    Open,
    Set(Square, Option<Piece>),
    Clear,
    StartPosition,
    Replace(Box<Draft>),
    Turn(Color),
    ToggleCastling(Color, CastlingSide),
    Choose(Tool),
    /// Starts a game from the position, in the Analyse tab.
    Analyse,
    /// Starts a game from the position. In another tab, it goes back to the open game.
    Finish,
    /// Also leaves an aside.
    Close,
}

/// What the mouse does on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Move,
    Place(Piece),
    Erase,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EditorRefusal {
    NotARole(String),
    NoSetup,
}
