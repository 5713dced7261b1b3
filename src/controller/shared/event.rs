//! How features hear of each other. The session hands each event to those that it is for.

use std::path::PathBuf;
use std::sync::Arc;

use shakmaty::{Chess, Color, Move};

use super::boards::Boards;
use super::places::{Pane, Tab};
use super::purpose::Purpose;
use super::screen::Screen;
use super::shown::MoveInput;
use crate::coach::repertoire::{Course, Pacing};
use crate::coach::review::Review;
use crate::coach::train::Mistake;
use crate::engine::maia::Maia;
use crate::model::game::GameId;
use crate::model::legality::Attempt;
use crate::model::position::PositionKey;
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
    PremoveDue(Attempt),
    Premove(Option<Attempt>),
    ReviewChanged,
    Mistakes(Vec<Mistake>),
    /// Asks for an exercise on the open game's mistake with this ply.
    Retry(Box<Mistake>, usize),
    RetryAfter(usize),
    /// Both repertoires, as they are now.
    Courses(Vec<Arc<Course>>),
    /// Positions in which the user left the repertoire, each with the start of that game.
    Forgot(Vec<(PositionKey, i64)>),
    /// The open game's review is complete.
    Reviewed(Box<Review>),
    /// This review is among those that are kept apart from their games.
    ReviewKept(Box<Review>),
    ReviewAll(Assignment),
    /// The user has said that they are about so strong.
    Guessed(u16),
    /// One of Maia's networks has come.
    Downloaded,
    /// Asks for the open game to be written to its home, with a word only if that fails.
    SaveQuietly,
    FileWritten(PathBuf),
    /// Asks for a game of a collection to be opened after so many plies, and with Black at the bottom or not.
    OpenListed(Collection, usize, (usize, bool)),
    Request(Request),
}

/// What a feature wants of another. Each becomes a command of that one.
#[derive(Clone, Debug)]
pub enum Request {
    Move(MoveInput),
    /// Exercises on these mistakes, one after another. With none, puzzles.
    Practise(Vec<Mistake>),
    Drill(Vec<Arc<Course>>, Pacing),
    /// The Train tab, now that the repertoires have been read.
    OpenTrain,
    /// Work on the opening with these first moves, for this colour.
    StudyOpening(Color, Vec<Move>),
    /// A game against the computer from this position, with this colour for the user.
    PlayOn(Box<Chess>, Color),
    FileChosen(Purpose, PathBuf),
    /// The list of a file's games.
    ShowFile(PathBuf),
    /// The same for those with these numbers.
    ShowGames(PathBuf, Arc<[u32]>),
    /// The You page, for this player of this file.
    ShowPlayer(PathBuf, String),
    Download(Maia),
    /// Takes a file off the list of collections.
    Forget(PathBuf),
    /// Uses the endgame tables of this folder.
    UseTables(PathBuf),
}

super::wraps!(Event: Request(Request));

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
