//! Notes and side lines written all over a game at once.

use shakmaty::Move;

use super::Game;
use super::change::Change;
use crate::model::notes::Notes;
use crate::model::suggestion;
use crate::model::tags::Tags;
use crate::model::tree::{NodeId, Tree};

/// It can neither change the main line nor take away the position being looked at.
pub struct Annotator<'a, 'game>(&'a mut Change<'game>);

impl Game {
    /// This is no step of the history, which is the user's. Undo and redo may take some of it away.
    pub fn annotate(&mut self, annotate: impl FnOnce(&mut Annotator)) {
        let mut change = Change::new(self);
        annotate(&mut Annotator(&mut change));
        let edits = change.into_edits().len();
        self.history.edit_count += edits as u64;
    }
}

impl Annotator<'_, '_> {
    pub fn tree(&self) -> &Tree {
        self.0.game().tree()
    }

    pub fn tags(&mut self) -> &mut Tags {
        self.0.tags()
    }

    pub fn notes(&mut self, node: NodeId) -> &mut Notes {
        self.0.notes(node)
    }

    /// Suggests the legal `moves` in place of `node`, unless a line starts with that move already.
    pub fn suggest(&mut self, node: NodeId, moves: &[Move]) {
        let tree = self.tree();
        let (Some(parent), Some((&m, rest))) = (tree[node].parent(), moves.split_first()) else {
            return;
        };
        if (tree[parent].children().iter()).all(|&id| tree[id].played() != Some(m)) {
            let first = self.0.follow(parent, m);
            rest.iter().fold(first, |last, &m| self.0.follow(last, m));
            suggestion::mark(self.0.notes(first), moves);
        }
    }

    /// Removes a suggestion that starts at `node`, unless the user has worked on it or is in it.
    pub fn withdraw_suggestion(&mut self, node: NodeId) {
        let (tree, cursor) = (self.tree(), self.0.game().cursor());
        let Some(parent) = tree[node].parent() else {
            return;
        };
        if suggestion::is_untouched(tree, node) && !tree.ancestry(cursor).any(|id| id == node) {
            self.0.remove(parent, node);
        } else if !tree.starts_side_line(node) && suggestion::is_marked(tree[node].notes()) {
            suggestion::unmark(self.0.notes(node));
        }
    }
}
