//! Playing, annotating and browsing the open game.

use shakmaty::{Chess, Move};

use super::command::{Annotation, Browse, Question};
use super::reply::{Answer, Refusal, Reply};
use crate::coach::review::{Review, Subject};
use crate::model::game::{Game, GameId, GameOver};

use crate::model::notation::{self, MoveError};
use crate::model::tree::{NodeId, Tree};

#[derive(Clone, Debug, Default)]
pub struct Play {
    game: Game,
    question: Option<Question>,
    game_id: GameId,
    revision: u64,
    /// The revision that a file holds, or at which there was nothing to lose.
    saved_revision: u64,
    /// Whether its tags are the user's work, and not only those that a new game gets.
    has_own_tags: bool,
}

impl Play {
    pub fn resumed(game_id: GameId, game: Game, is_unsaved: bool) -> Self {
        Self {
            game,
            game_id,
            revision: is_unsaved.into(),
            has_own_tags: is_unsaved,
            ..Self::default()
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn question(&self) -> Option<Question> {
        self.question
    }

    /// Changes when another game is opened or started.
    pub fn game_id(&self) -> GameId {
        self.game_id
    }

    /// Grows whenever the game changes, so that work derived from it can be kept.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_unsaved(&self) -> bool {
        self.revision != self.saved_revision
    }

    /// Whether anything would be lost with it.
    pub fn holds_work(&self) -> bool {
        let is_bare =
            self.game.is_blank() && *self.game.position() == Chess::new() && !self.has_own_tags;
        self.is_unsaved() && !is_bare
    }

    pub(super) fn mark_saved(&mut self, revision: u64) {
        self.saved_revision = revision;
    }

    /// `is_unsaved` is whether the new game exists nowhere else.
    pub(super) fn replace(&mut self, game: Game, is_unsaved: bool) {
        let (game_id, revision) = (GameId::random(), self.revision + 1);
        let saved_revision = if is_unsaved { self.revision } else { revision };
        *self = Self {
            game,
            question: None,
            game_id,
            revision,
            saved_revision,
            has_own_tags: is_unsaved,
        };
    }

    /// For a game in which nothing has happened yet.
    pub(super) fn restart(&mut self, game: Game) {
        self.game = game;
        self.revision += 1;
        self.saved_revision = self.revision;
    }

    /// Withdraws the open question; `false` if there is none.
    pub(super) fn withdraw_question(&mut self) -> bool {
        self.question.take().is_some()
    }

    /// Makes a change to the course of the game.
    pub(super) fn change(
        &mut self,
        change: impl FnOnce(&mut Game) -> Result<(), GameOver>,
    ) -> Answer {
        let edits = self.game.edit_count();
        change(&mut self.game)?;
        self.question = None;
        self.revision += self.game.edit_count() - edits;
        Ok(Reply::Position)
    }

    /// Undoes, or else redoes, one step.
    pub(super) fn step_history(&mut self, is_back: bool) -> Answer {
        match (is_back, self.game.can_undo(), self.game.can_redo()) {
            (true, false, _) => Err(Refusal::Nothing("nothing to undo")),
            (false, _, false) => Err(Refusal::Nothing("nothing to redo")),
            _ => self.change(|game| {
                let review = Review::stored_in(game).filter(Review::is_complete);
                if is_back {
                    game.undo()
                } else {
                    game.redo()
                };
                // A step that is older than the review brings back notes that lack it.
                if let Some(review) = review.filter(|it| it.subject == Subject::of(game))
                    && Review::stored_in(game).as_ref() != Some(&review)
                {
                    review.write_into(game);
                }
                Ok(())
            }),
        }
    }

    pub(super) fn go_to(&mut self, node: NodeId) {
        self.game.go_to(node);
    }

    pub(super) fn annotate(&mut self, annotation: Annotation) -> Answer {
        let (edits, is_tag) = (
            self.game.edit_count(),
            matches!(annotation, Annotation::Tag(..)),
        );
        match annotation {
            Annotation::Comment(text) => self.game.set_comment(&text),
            Annotation::ToggleGlyph(_) | Annotation::DeleteFromHere
                if self.game.cursor() == Tree::ROOT =>
            {
                return Err(Refusal::Nothing("no move before the first position"));
            }
            Annotation::ToggleGlyph(glyph) => {
                self.game.edit_notes(|notes| notes.toggle_glyph(glyph))
            }
            Annotation::ToggleDrawing(drawing) => {
                self.game.edit_notes(|notes| notes.toggle_drawing(drawing))
            }
            Annotation::Tag(name, value) => self.game.set_tag(&name, &value),
            Annotation::PromoteLine if self.game.promote_line() => {}
            Annotation::PromoteLine => {
                return Err(Refusal::Nothing("no side line here to promote"));
            }
            Annotation::DeleteFromHere => self.game.delete_from_here(),
        }
        self.has_own_tags |= is_tag;
        self.revision += self.game.edit_count() - edits;
        Ok(Reply::Noted)
    }

    pub(super) fn browse(&mut self, step: Browse) -> Reply {
        let (tree, cursor) = (self.game.tree(), self.game.cursor());
        let node = match step {
            Browse::First => Tree::ROOT,
            Browse::Back => tree[cursor].parent().unwrap_or(cursor),
            Browse::Forward => tree[cursor].next().unwrap_or(cursor),
            // At the end of a side line, Last goes on to where the game stands.
            Browse::Last if tree[cursor].next().is_none() => self.game.end(),
            Browse::Last => tree.line_end(cursor),
            Browse::OtherLine => {
                let siblings = tree[cursor]
                    .parent()
                    .map_or(&[][..], |it| tree[it].children());
                let place = siblings.iter().position(|&it| it == cursor);
                place.map_or(cursor, |place| siblings[(place + 1) % siblings.len()])
            }
            Browse::To(node) => node,
        };
        self.game.go_to(node);
        self.question = None;
        Reply::Position
    }

    pub(super) fn ask(&mut self, question: Question) -> Answer {
        if self.game.outcome().is_some() {
            return Err(GameOver.into());
        }
        // The question is about the game as it stands, so that is what the board must show.
        self.game.go_to(self.game.end());
        self.question = Some(question);
        Ok(Reply::Quiet)
    }
}

pub(super) fn read_move(position: &Chess, text: String) -> Result<Move, Refusal> {
    notation::read_move(position, &text).map_err(|error| match error {
        MoveError::Unreadable => Refusal::NotUnderstood(text),
        error => Refusal::TypedMove { text, error },
    })
}
