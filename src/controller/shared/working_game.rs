//! A game on a board, with where it is stored and whether it has changed since.

use shakmaty::{Chess, KnownOutcome};

use super::seats::Terms;
use crate::coach::review::{Review, Subject};
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::model::game::{Game, GameId};
use crate::model::tree::NodeId;
use crate::storage::game_file::{Home, OpenGame};

#[derive(Clone, Debug, Default)]
pub struct WorkingGame {
    game: Game,
    id: GameId,
    revision: u64,
    /// The revision that a file holds, or at which there was nothing to lose.
    saved_revision: u64,
    /// Whether its tags are the user's work, and not only those that a new game gets.
    has_own_tags: bool,
    pub home: Option<Home>,
    pub terms: Terms,
    /// Whether Black is at the bottom.
    pub flipped: bool,
}

impl WorkingGame {
    /// `is_unsaved` is whether the game exists nowhere else.
    pub fn new(OpenGame { id, game, home }: OpenGame, is_unsaved: bool) -> Self {
        Self {
            game,
            id,
            home,
            revision: is_unsaved.into(),
            has_own_tags: is_unsaved,
            ..Self::default()
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    /// Grows whenever the game changes, so that work derived from it can be kept.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_unsaved(&self) -> bool {
        self.revision != self.saved_revision
    }

    /// Whether it is no longer as its file has it.
    pub fn is_edited(&self) -> bool {
        self.home.is_some() && self.is_unsaved()
    }

    /// Whether anything would be lost with it.
    pub fn holds_work(&self) -> bool {
        let is_bare = self.game.is_blank() && *self.game.position() == Chess::new();
        self.is_unsaved() && (!is_bare || self.has_own_tags)
    }

    pub fn snapshot(&self) -> OpenGame {
        OpenGame {
            id: self.id,
            game: self.game.snapshot(),
            home: self.home.clone(),
        }
    }

    pub fn mark_saved(&mut self) {
        self.saved_revision = self.revision;
    }

    /// `home` has this revision of the game with this id, which may be another one.
    pub fn move_home(&mut self, id: GameId, revision: u64, home: Home) {
        if id == self.id {
            (self.saved_revision, self.home) = (revision, Some(home));
        }
    }

    /// Tabiya itself has written to the entry of a game, which may be this one.
    pub fn follow_rewrite(&mut self, old: &Home, new: Home) {
        if let Some(home) = self.home.as_mut().filter(|it| it.is_same_entry(old)) {
            *home = new;
        }
    }

    /// For a game in which nothing has happened yet.
    pub fn restart(&mut self, game: Game) {
        (self.game, self.revision) = (game, self.revision + 1);
        self.mark_saved();
    }

    pub fn edit<T>(&mut self, edit: impl FnOnce(&mut Game) -> T) -> T {
        let edits = self.game.edit_count();
        let result = edit(&mut self.game);
        self.revision += self.game.edit_count() - edits;
        result
    }

    pub fn set_tag(&mut self, name: &str, value: &str) {
        self.has_own_tags = true;
        self.edit(|game| game.set_tag(name, value));
    }

    pub fn set_result(&mut self, result: Option<KnownOutcome>) {
        self.has_own_tags = true;
        self.edit(|game| game.set_result(result));
    }

    pub fn go_to(&mut self, node: NodeId) {
        self.game.go_to(node);
    }

    pub fn go_to_end(&mut self) {
        self.game.go_to(self.game.end());
    }

    /// Undoes, or else redoes, one step.
    pub fn step_history(&mut self, is_back: bool) -> Answer {
        let review = Review::stored_in(&self.game).filter(Review::is_complete);
        if is_back && !self.edit(Game::undo) {
            return Err(Refusal::NothingToUndo);
        } else if !is_back && !self.edit(Game::redo) {
            return Err(Refusal::NothingToRedo);
        }
        // A step that is older than the review brings back notes that lack it.
        if let Some(review) = review.filter(|it| it.subject == Subject::of(&self.game))
            && Review::stored_in(&self.game).as_ref() != Some(&review)
        {
            self.edit(|game| review.write_into(game));
        }
        Ok(Reply::Position)
    }
}
