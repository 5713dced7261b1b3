//! Notes and side lines written all over a game at once.

use shakmaty::Move;

use super::Game;
use super::change::Change;
use crate::model::notes::Notes;
use crate::model::tree::{NodeId, Tree};

/// It can neither change the main line nor take away the position being looked at.
pub struct Annotator<'a, 'game>(&'a mut Change<'game>);

impl Game {
    /// Runs `annotate` as one step of the history.
    pub fn annotate(&mut self, annotate: impl FnOnce(&mut Annotator)) {
        let cursor = self.cursor;
        self.change(|change| {
            annotate(&mut Annotator(change));
            cursor
        });
    }
}

impl Annotator<'_, '_> {
    pub fn tree(&self) -> &Tree {
        self.0.game().tree()
    }

    pub fn notes(&mut self, node: NodeId) -> &mut Notes {
        self.0.notes(node)
    }

    /// Adds the legal `moves` in place of `node`, and returns the first. A line that starts with
    /// the same move is not doubled.
    pub fn add_side_line(&mut self, node: NodeId, moves: &[Move]) -> Option<NodeId> {
        let tree = self.tree();
        let (parent, (&m, rest)) = (tree[node].parent()?, moves.split_first()?);
        let mut siblings = tree[parent].children().iter();
        if siblings.any(|&id| tree[id].played() == Some(m)) {
            return None;
        }
        let first = self.0.follow(parent, m);
        rest.iter().fold(first, |last, &m| self.0.follow(last, m));
        Some(first)
    }

    /// Removes the side line that starts with `first`, unless the cursor is in it.
    pub fn remove_side_line(&mut self, first: NodeId) {
        let (tree, cursor) = (self.tree(), self.0.game().cursor());
        if let Some(parent) = tree[first].parent()
            && tree.starts_side_line(first)
            && !tree.ancestry(cursor).any(|id| id == first)
        {
            self.0.remove(parent, first);
        }
    }
}
