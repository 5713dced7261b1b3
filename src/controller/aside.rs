//! A game that is on the board in place of the open one, which waits meanwhile.

use super::play::Play;
use crate::model::game::Game;
use crate::model::game::GameId;

/// An exercise, or a line being shown. Nothing in it is saved.
#[derive(Clone, Debug)]
pub struct Aside {
    pub(super) play: Play,
    /// Whether it starts with Black at the bottom.
    pub(super) flipped: bool,
}

impl Aside {
    /// No two asides may share an `id`.
    pub(super) fn new(id: u64, game: Game, flipped: bool) -> Self {
        Self {
            play: Play::resumed(GameId(id), game, false),
            flipped,
        }
    }

    pub fn game(&self) -> &Game {
        self.play.game()
    }
}

/// Tells one game on the board from any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoardId {
    Open(GameId),
    Aside(GameId),
}
