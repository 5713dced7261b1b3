//! Undo and redo.
//!
//! An edit holds the value that a part of the game does not have now. Applying it swaps the
//! two, so the same code undoes and redoes, and neither can drift from the other.

use std::mem::swap;

use super::Game;
use super::annotate::Field;
use super::change::Change;
use crate::model::notes::Notes;
use crate::model::suggestion;
use crate::model::tags::Tags;
use crate::model::tree::{Children, NodeId};

#[derive(Clone, Debug)]
pub(super) enum Edit {
    Children(NodeId, Children),
    Notes(NodeId, Notes),
    Tags(Tags),
}

/// The edits of one command, with the cursor before and after it.
#[derive(Clone, Debug)]
struct Step {
    edits: Vec<Edit>,
    before: NodeId,
    after: NodeId,
    typed_in: Option<Field>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
    pub edit_count: u64,
}

impl History {
    pub fn join_last_two(&mut self) {
        if let [.., earlier, last] = self.done.as_mut_slice() {
            earlier.edits.append(&mut last.edits);
            self.done.pop();
        }
    }

    /// Folds the last step into the one before, if both are typing in `field`.
    pub fn merge_typing(&mut self, field: Field) {
        match self.done.as_mut_slice() {
            [.., earlier, _] if earlier.typed_in.as_ref() == Some(&field) => drop(self.done.pop()),
            [.., last] => last.typed_in = Some(field),
            [] => {}
        }
    }
}

impl Game {
    /// Grows with each edit made or taken back, and stays when only the cursor moves.
    pub fn edit_count(&self) -> u64 {
        self.history.edit_count
    }

    pub fn can_undo(&self) -> bool {
        !self.history.done.is_empty() || self.last_inherited_move().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
            || self.is_opened() && self.tree[self.cursor].next().is_some()
    }

    /// Takes back the last change; `false` if there is none.
    pub fn undo(&mut self) -> bool {
        let Some(mut step) = self
            .history
            .done
            .pop()
            .or_else(|| self.last_inherited_move())
        else {
            return false;
        };
        step.edits
            .iter_mut()
            .rev()
            .for_each(|edit| self.apply(edit));
        self.return_to(step.before);
        // Stepping back through an opened game is only looking, which Redo can do by itself.
        let is_look = step.edits.is_empty() && self.is_opened() && self.history.undone.is_empty();
        if !is_look || self.tree[step.before].next() != Some(step.after) {
            self.history.undone.push(step);
        }
        true
    }

    /// Makes the last undone change again; `false` if there is none.
    pub fn redo(&mut self) -> bool {
        let Some(mut step) = self.history.undone.pop() else {
            let next = self.tree[self.cursor].next().filter(|_| self.is_opened());
            self.cursor = next.unwrap_or(self.cursor);
            return next.is_some();
        };
        step.edits.iter_mut().for_each(|edit| self.apply(edit));
        self.return_to(step.after);
        self.history.done.push(step);
        true
    }

    /// Runs `change`, which returns the new cursor, as one step of the history.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Change<'_>) -> NodeId) {
        let before = self.cursor;
        let mut open = Change::new(self);
        let after = change(&mut open);
        let edits = open.into_edits();
        self.history.edit_count += edits.len() as u64;
        self.cursor = after;
        self.history.done.push(Step {
            edits,
            before,
            after,
            typed_in: None,
        });
        self.history.undone.clear();
    }

    /// The step for a move that is older than the history. A game that is still being played
    /// loses its last move; an opened one only steps back.
    fn last_inherited_move(&self) -> Option<Step> {
        let after = if self.is_opened() {
            self.cursor
        } else {
            self.end()
        };
        let before = self.tree[after].parent()?;
        let others = self.tree[before]
            .children()
            .iter()
            .copied()
            .filter(|&id| id != after && !suggestion::is_untouched(&self.tree, id));
        let edits =
            Vec::from_iter((!self.is_opened()).then(|| Edit::Children(before, others.collect())));
        Some(Step {
            edits,
            before,
            after,
            typed_in: None,
        })
    }

    /// A suggested line that the cursor was once in may have been withdrawn since.
    fn return_to(&mut self, node: NodeId) {
        let tree = &self.tree;
        let cut_from = |id: NodeId| {
            tree[id]
                .parent()
                .filter(|&it| !tree[it].children().contains(&id))
        };
        self.cursor = tree
            .ancestry(node)
            .filter_map(cut_from)
            .last()
            .unwrap_or(node);
    }

    fn apply(&mut self, edit: &mut Edit) {
        self.history.edit_count += 1;
        match edit {
            Edit::Children(parent, children) => swap(self.tree.children_mut(*parent), children),
            Edit::Notes(node, notes) => swap(self.tree.notes_mut(*node), notes),
            Edit::Tags(tags) => swap(&mut self.tags, tags),
        }
    }
}
