//! The moves that have been played from the position on the board.

use std::path::PathBuf;

use shakmaty::{Chess, Color, Move};

use super::job::Ticket;
use crate::index::Branch;

#[derive(Clone, Debug, PartialEq)]
pub enum ExplorerCommand {
    Choose(Games),
    /// Answers with the moves, once they are counted.
    Report(Option<Games>),
    Play(Move),
    /// Goes to the Library with this position.
    FindGames,
}

/// What the explorer counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Games {
    #[default]
    Masters,
    /// The user's own with this colour, from every collection.
    Own(Color),
    Collection(PathBuf),
}

#[derive(Clone, Debug, Default)]
pub struct Explorer {
    pub games: Games,
    /// `None` until they have been counted for the position on the board.
    pub branches: Option<Vec<Branch>>,
    /// The file that has most of the games counted.
    pub(super) richest: Option<PathBuf>,
    /// The position, the games and their editions that were asked about last.
    pub(super) asked: Option<(Chess, Games, Vec<Ticket>)>,
    pub(super) counting: Option<Ticket>,
    /// Whether a typed command waits for the moves.
    pub(super) is_awaited: bool,
}
