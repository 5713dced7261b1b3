//! All that can be on the board: the open game, a set-up in front of it, and an aside for each tab.

use std::collections::BTreeMap;

use shakmaty::Square;
use shakmaty::{Chess, Color, Position};

use super::places::Tab;
use super::setup::Setup;
use super::shown::{Mover, Shown, Target};
use super::working_game::WorkingGame;
use crate::controller::reply::Refusal;
use crate::model::fen;
use crate::model::game::Game;
use crate::model::setup::Draft;
use crate::storage::game_file::OpenGame;

/// A game that is on the board in place of the open one, which waits. Nothing in it is saved.
#[derive(Debug)]
pub struct Aside {
    pub board: WorkingGame,
    pub topic: Topic,
    /// The tab that it was opened from.
    pub origin: Tab,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    Exercise(Solving),
    /// One that is over, to try moves in.
    Explored,
    /// An empty board, to go through what a player opens with.
    Openings,
    /// The open game, with moves that it does not have until they are kept.
    Trial,
    /// The game of the library's list that has this number.
    Listed(u32),
    /// What follows a reviewed move, or else what was better.
    Line {
        played: String,
        is_better: bool,
        why: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solving {
    Asked,
    Waiting,
    Over,
}

#[derive(Debug, Default)]
pub struct Boards {
    tab: Tab,
    pub open: WorkingGame,
    /// Only in the Play tab.
    pub setup: Option<Setup>,
    pub asides: BTreeMap<Tab, Aside>,
    /// Each game that was replaced, as it was left, until the autosave takes it.
    pub replaced: Vec<(WorkingGame, Option<Setup>)>,
}

impl Boards {
    pub fn tab(&self) -> Tab {
        self.tab
    }

    /// The one on the board.
    pub fn aside(&self) -> Option<&Aside> {
        self.asides.get(&self.tab)
    }

    /// The game on the board.
    pub fn current(&self) -> &WorkingGame {
        self.aside().map_or(&self.open, |aside| &aside.board)
    }

    pub fn current_mut(&mut self) -> &mut WorkingGame {
        let aside = self.asides.get_mut(&self.tab);
        aside.map_or(&mut self.open, |aside| &mut aside.board)
    }

    /// Where the keyboard's cursor starts: on the king of the side at the bottom.
    pub fn home_square(&self) -> Square {
        let king = self.shown().pieces.king_of(self.bottom());
        king.unwrap_or(Square::E1)
    }

    /// The side whose pieces start at the bottom.
    pub fn bottom(&self) -> Color {
        Color::from_black(self.current().flipped)
    }

    pub fn shown(&self) -> Shown<'_> {
        let (game, terms) = (self.current().game(), &self.current().terms);
        let topic = self.aside().map(|aside| &aside.topic);
        let target = match (topic, self.tab) {
            _ if self.setup.is_some() => Target::Setup,
            (Some(Topic::Exercise(_)), _) => Target::Exercise,
            (None, Tab::Play) => Target::Game,
            // A file of many games opens with their list, and its first game is played as any other.
            (None, Tab::Library) if game.is_opened() => Target::Game,
            _ => Target::Study,
        };
        let mover = match target {
            Target::Setup => Mover::Nobody,
            _ if game.check_can_move().is_err() => Mover::Nobody,
            _ if topic == Some(&Topic::Exercise(Solving::Waiting)) => Mover::Nobody,
            Target::Game if game.cursor() == game.end() && terms.is_computers_turn(game) => {
                Mover::Ahead(terms.own_side(game))
            }
            _ => Mover::SideToMove,
        };
        let (position, draft) = (game.position(), self.setup.as_ref().map(Setup::draft));
        Shown {
            pieces: draft.map_or(position.board(), Draft::board),
            position,
            mover,
            target,
        }
    }

    pub fn fen(&self) -> String {
        match &self.setup {
            Some(setup) => setup.draft().fen(),
            None => fen::write(self.current().game().position()),
        }
    }

    /// The position that the next move would be played in.
    pub fn position_to_play(&self) -> Result<Chess, Refusal> {
        if let Some(setup) = &self.setup {
            return Ok(setup.draft().position()?);
        }
        self.current().game().check_can_move()?;
        Ok(self.current().game().position().clone())
    }

    pub fn check_no_setup(&self) -> Result<(), Refusal> {
        match self.setup {
            Some(_) => Err(Refusal::Editing),
            None => Ok(()),
        }
    }

    /// Leaving the Play tab would drop such a one.
    pub fn check_no_touched_setup(&self) -> Result<(), Refusal> {
        let touched = self.setup.as_ref().filter(|setup| setup.is_touched());
        touched.map_or(Ok(()), |_| Err(Refusal::Editing))
    }

    pub fn check_open_game_is_shown(&self) -> Result<(), Refusal> {
        self.check_no_setup()?;
        self.aside().map_or(Ok(()), |_| Err(Refusal::GameIsAside))
    }

    pub fn put_aside(&mut self, tab: Tab, game: Game, topic: Topic, flipped: bool) {
        let mut board = WorkingGame::new(OpenGame::homeless(game), false);
        board.flipped = flipped;
        let aside = Aside {
            board,
            topic,
            origin: self.tab,
        };
        self.asides.insert(tab, aside);
    }

    pub(super) fn show(&mut self, tab: Tab) {
        self.tab = tab;
        self.setup.take_if(|_| tab != Tab::Play);
        if tab != Tab::Analyse {
            self.asides.remove(&Tab::Analyse);
        }
    }

    /// The next game stands the same way up.
    pub(super) fn replace(&mut self, mut next: WorkingGame) {
        next.flipped = self.open.flipped;
        let setup = self.setup.take().filter(Setup::is_touched);
        let left = std::mem::replace(&mut self.open, next);
        self.replaced.push((left, setup));
    }
}
