//! How features hear of each other. The session hands each event to those that it is for.

use std::path::PathBuf;
use std::sync::Arc;

use shakmaty::{Chess, Color, Move};

use super::boards::Boards;
use super::places::{Pane, Tab};
use super::purpose::Purpose;
use super::screen::Screen;
use super::shown::MoveInput;
use crate::coach::review::Review;
use crate::coach::train::Mistake;
use crate::model::game::GameId;
use crate::model::legality::Attempt;
use crate::model::tree::NodeId;
use crate::settings::{Assignment, Settings};
use crate::storage::collection::Collection;

#[derive(Clone, Debug)]
pub enum Event {
    // A `Watch` notices these, so no feature can forget to say so.
    GameReplaced,
    GameEnded,
    GameChanged,
    /// Another position, tab or pane is in sight.
    BoardChanged,
    SettingsChanged,

    /// What was under way on the board is over.
    Settled,
    /// Asks for the rest of the line on the board to be shown.
    PlayOut,
    Move(MoveInput),
    PremoveDue(Attempt),
    Premove(Option<Attempt>),
    ReviewChanged,
    Mistakes(Vec<Mistake>),
    /// Asks for an exercise on the open game's mistake with this ply.
    Retry(Box<Mistake>, usize),
    RetryAfter(usize),
    /// Asks for exercises on these mistakes, one after another. With none, puzzles.
    Practise(Vec<Mistake>),
    /// Asks for the opening with these first moves to be worked on, for this colour.
    StudyOpening(Color, Vec<Move>),
    /// Asks for a game against the computer from this position, with this colour for the user.
    PlayOn(Box<Chess>, Color),
    /// The open game's review is complete.
    Reviewed(Box<Review>),
    /// This review is among those that are kept apart from their games.
    ReviewKept(Box<Review>),
    ReviewAll(Assignment),
    /// Asks for the open game to be written to its home, with a word only if that fails.
    SaveQuietly,
    FileWritten(PathBuf),
    FileChosen(Purpose, PathBuf),
    /// Asks for a file's games to be listed.
    ShowFile(PathBuf),
    /// The same for those with these numbers.
    ShowGames(PathBuf, Arc<[u32]>),
    /// A new collection has its first games: a player's, or else those of tournaments.
    Fetched(PathBuf, Option<String>),
    /// Asks for a file to be taken off the list of collections.
    Forget(PathBuf),
    /// Asks for a game of a collection to be opened after so many plies, and with Black at the bottom or not.
    OpenListed(Collection, usize, (usize, bool)),
}

/// How things stood when it last looked.
#[derive(Debug, Default)]
pub struct Watch {
    game: (GameId, u64, bool),
    board: Option<(Tab, Pane, GameId, NodeId, bool)>,
    shows_explorer: bool,
    settings: Settings,
}

impl Watch {
    pub fn changes(&mut self, boards: &Boards, screen: &Screen, settings: &Settings) -> Vec<Event> {
        let (open, current) = (&boards.open, boards.current());
        let game = (open.id(), open.revision(), open.game().is_live());
        let (cursor, has_setup) = (current.game().cursor(), boards.setup.is_some());
        let board = Some((boards.tab(), screen.pane, current.id(), cursor, has_setup));
        let (id, _, was_live) = self.game;

        let mut events = Vec::new();
        if id != open.id() {
            events.push(Event::GameReplaced);
        } else if was_live && !open.game().is_live() {
            events.push(Event::GameEnded);
        }
        if std::mem::replace(&mut self.game, game) != game {
            events.push(Event::GameChanged);
        }
        let explores = screen.shows_explorer();
        let is_rearranged = std::mem::replace(&mut self.shows_explorer, explores) != explores;
        if std::mem::replace(&mut self.board, board) != board || is_rearranged {
            events.push(Event::BoardChanged);
        }
        if self.settings != *settings {
            self.settings = settings.clone();
            events.push(Event::SettingsChanged);
        }
        events
    }
}
