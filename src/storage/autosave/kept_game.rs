//! A game in the autosave's care, and whether "My games" should have it.

use std::hash::{BuildHasher, RandomState};
use std::iter::once;
use std::time::SystemTime;

use super::format::{GameRecord, Unusable};
use crate::model::game::{Game, Origin};
use crate::model::tree::{NodeId, Tree, Visit};
use crate::pgn;
use crate::storage::fingerprint::Fingerprint;
use crate::storage::game_file::{Source, read_whole};

#[derive(Clone, Debug)]
pub struct KeptGame {
    /// The same through every change and restart.
    pub id: String,
    pub game: Game,
    pub is_unsaved: bool,
    pub source: Option<Source>,
    /// The game as it last went to "My games".
    pub filed: Option<Fingerprint>,
    /// It was over when it came from its file, so a note added to it does not make it the user's.
    came_finished: bool,
}

impl KeptGame {
    pub fn new(game: Game, is_unsaved: bool, source: Option<Source>) -> Self {
        Self {
            id: new_id(),
            came_finished: source.is_some() && game.is_opened() && game.outcome().is_some(),
            game,
            is_unsaved,
            source,
            filed: None,
        }
    }

    /// Whether dropping it would lose anything.
    pub fn is_only_copy(&self) -> bool {
        self.is_unsaved && self.filed != Some(Fingerprint::of_game(&self.game))
    }

    /// Whether it goes to "My games" without waiting to be replaced.
    pub fn is_due(&self) -> bool {
        let is_the_users = !self.came_finished || self.filed.is_some();
        is_the_users && self.game.outcome().is_some() && self.is_only_copy()
    }

    pub fn to_record(&self) -> GameRecord {
        let cursor = nodes(self.game.tree()).position(|node| node == self.game.cursor());
        GameRecord {
            id: self.id.clone(),
            cursor: cursor.unwrap_or_default(),
            opened: self.game.is_opened(),
            unsaved: self.is_unsaved,
            filed: self.filed.clone(),
            pgn: pgn::write(&self.game),
            source: self.source.clone(),
        }
    }

    pub fn from_record(record: GameRecord) -> Result<Self, Unusable> {
        let read = read_whole(&record.pgn).ok_or(Unusable::Damaged)?;
        let origin = if record.opened || read.outcome().is_some() {
            Origin::Opened
        } else {
            Origin::Played
        };
        let mut game = Game::from_parts(read.tree().clone(), read.tags().clone(), origin);
        game.go_to(nodes(read.tree()).nth(record.cursor).unwrap_or(read.end()));
        let kept = Self::new(game, record.unsaved, record.source);
        Ok(Self {
            id: record.id,
            filed: record.filed,
            came_finished: kept.came_finished && record.opened,
            ..kept
        })
    }
}

pub fn new_id() -> String {
    // Each `RandomState` has random keys of its own.
    format!("{:016x}", RandomState::new().hash_one(SystemTime::now()))
}

/// The start, then every move in the order that PGN writes them.
fn nodes(tree: &Tree) -> impl Iterator<Item = NodeId> {
    once(Tree::ROOT).chain(tree.walk().filter_map(|visit| match visit {
        Visit::Move(node) => Some(node),
        Visit::EnterSideLine | Visit::LeaveSideLine => None,
    }))
}
