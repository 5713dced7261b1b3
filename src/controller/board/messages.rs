//! What the board takes and answers.

use shakmaty::{Chess, KnownOutcome, Square};

use crate::model::date::DateError;
use crate::model::notes::Drawing;
use crate::model::tree::NodeId;

#[derive(Clone, Debug, PartialEq)]
pub enum BoardCommand {
    Annotate(Annotation),
    Browse(Browse),
    Replay(ReplayCommand),
    Read(Readout),
    /// Puts another move in place of the one shown: the one given, or else the next that is made.
    Replace(Option<String>),
    /// Starts a game between friends.
    StartFrom(Box<Chess>),
    Flip,
}

/// Changes what the game says about the move shown, or about itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Annotation {
    Comment(String),
    ToggleGlyph(u8),
    ToggleDrawing(Drawing),
    Tag(String, String),
    Result(Option<KnownOutcome>),
    PromoteLine,
    DeleteFromHere,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayCommand {
    FromStart,
    /// Pauses, or goes on from the position shown.
    Toggle,
    NextSpeed,
}

/// A question about what is on the board, which the view can answer by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Readout {
    Board,
    Grid,
    /// The position in words.
    Words,
    /// The same, after the last move and whose turn it is.
    Standing,
    Clocks,
    Fen,
    Pgn,
    Json,
    At(Square),
    Valid(String),
    Moves(Option<Square>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum BoardReply {
    /// A replay has gone on to this move.
    Replayed(NodeId),
    Flipped,
    /// A key has picked up a piece, put it back, or brought it to its promotion.
    Hand,
    PremoveDropped,
    AwaitsReplacement(NodeId),
    /// With the number of later moves that were no longer legal.
    Replaced(usize),
    Read(Readout),
}

#[derive(Clone, Debug, PartialEq)]
pub enum BoardRefusal {
    NobodyMoves,
    /// It is for a game with no computer and no clock.
    NotFree,
    NotAResult(String),
    NoMoveToReplay,
    AtFirstPosition,
    NoSideLine,
    NotATag(String),
    Date(DateError),
}
