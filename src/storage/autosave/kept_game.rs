//! A game in the autosave's care, and how it gets to My games.

use std::iter::once;
use std::path::{Path, PathBuf};

use super::format::{Filed, GameRecord};
use crate::model::game::{Game, Origin};
use crate::model::tree::{NodeId, Tree, Visit};
use crate::pgn;
use crate::storage::collection::changes::was_deleted;
use crate::storage::fingerprint::Fingerprint;
use crate::storage::game_file::{Kept, OpenGame, SaveError, is_at_home, keep, read_whole};
use crate::storage::{drafts, is_same_file, my_games};

#[derive(Clone, Debug)]
pub struct KeptGame {
    pub open: OpenGame,
    pub is_unsaved: bool,
    pub filed: Option<Filed>,
    /// It was over when it came from its file, so a note added to it does not make it the user's.
    came_finished: bool,
}

impl KeptGame {
    pub fn new(open: OpenGame, is_unsaved: bool) -> Self {
        let came_finished =
            open.home.is_some() && open.game.is_opened() && open.game.outcome().is_some();
        Self {
            open,
            is_unsaved,
            filed: None,
            came_finished,
        }
    }

    /// Whether it goes to My games while it is still on the board.
    pub fn is_due(&self) -> bool {
        let has_news = || match &self.filed {
            None => !self.came_finished,
            Some(filed) => filed.own && filed.version != self.version(),
        };
        self.is_unsaved && self.open.game.outcome().is_some() && has_news()
    }

    /// My games, unless it is only a game of another file with unsaved notes.
    pub fn destination(&self, data_dir: &Path) -> PathBuf {
        let (game, own) = (&self.open.game, my_games(data_dir));
        let is_from_elsewhere =
            (self.open.home.as_ref()).is_some_and(|it| !is_same_file(&it.path, &own));
        let was_played_out =
            game.outcome().is_some() && game.has_ended_in_play() && !self.came_finished;
        match self.is_unsaved && game.is_opened() && is_from_elsewhere && !was_played_out {
            true => drafts(data_dir),
            false => own,
        }
    }

    /// Makes sure that the game is stored, at its destination if nowhere else. `None` if it was.
    pub fn file(&self, data_dir: &Path) -> Result<Option<Filed>, SaveError> {
        let (path, version) = (self.destination(data_dir), self.version());
        let stored = match &self.filed {
            _ if !self.is_unsaved => self.open.home.as_ref(),
            filed => filed
                .as_ref()
                .filter(|it| it.version == version)
                .map(|it| &it.entry),
        };
        if !self.is_unsaved && is_at_home(&self.open)
            || stored.is_some_and(|it| was_deleted(data_dir, it, &self.open.game))
        {
            return Ok(None);
        }
        // What the user has saved is no longer the autosave's, and a game that was taken back and
        // left unfinished must not replace its finished entry.
        let is_own = |filed: &&Filed| {
            let is_saved = self
                .open
                .home
                .as_ref()
                .is_some_and(|it| it.is_same_entry(&filed.entry));
            filed.own && !is_saved && self.open.game.outcome().is_some()
        };
        let own = self.filed.as_ref().filter(is_own).map(|filed| &filed.entry);

        let (kept, entry) = keep(&path, &self.open, own)?;
        Ok(Some(Filed {
            version,
            own: kept == Kept::Added,
            entry,
        }))
    }

    pub fn version(&self) -> Fingerprint {
        Fingerprint::of(pgn::write(&self.open.game))
    }

    pub fn to_record(&self) -> GameRecord {
        let OpenGame { id, game, home } = &self.open;
        GameRecord {
            id: *id,
            cursor: nodes(game.tree())
                .position(|node| node == game.cursor())
                .unwrap_or_default(),
            opened: game.is_opened(),
            unsaved: self.is_unsaved,
            pgn: pgn::write(game),
            home: home.clone(),
            filed: self.filed.clone(),
        }
    }

    /// `None` if its PGN cannot be read.
    pub fn from_record(record: GameRecord) -> Option<Self> {
        let read = read_whole(&record.pgn)?;
        let with = |origin| Game::from_parts(read.tree().clone(), read.tags().clone(), origin);
        let mut game = with(Origin::Played);
        if record.opened || game.is_closed() {
            game = with(Origin::Opened);
        }
        game.go_to(nodes(read.tree()).nth(record.cursor).unwrap_or(read.end()));
        let kept = Self::new(
            OpenGame {
                id: record.id,
                game,
                home: record.home,
            },
            record.unsaved,
        );
        Some(Self {
            filed: record.filed,
            came_finished: kept.came_finished && record.opened,
            ..kept
        })
    }
}

/// The start, then every move in the order that PGN writes them.
fn nodes(tree: &Tree) -> impl Iterator<Item = NodeId> {
    once(Tree::ROOT).chain(tree.walk().filter_map(|visit| match visit {
        Visit::Move(node) => Some(node),
        Visit::EnterSideLine | Visit::LeaveSideLine => None,
    }))
}
