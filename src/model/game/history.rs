//! Undo and redo.
//!
//! An edit holds the value that a part of the game does not have now. Applying it swaps the
//! two, so the same code undoes and redoes, and neither can drift from the other.

use std::mem::swap;

use super::Game;
use super::change::Change;
use crate::model::tags::Tags;
use crate::model::tree::{Children, NodeId};

#[derive(Clone, Debug)]
pub(super) enum Edit {
    Children(NodeId, Children),
    Tags(Tags),
}

/// The edits of one command, with the cursor before and after it.
#[derive(Clone, Debug)]
struct Step {
    edits: Vec<Edit>,
    before: NodeId,
    after: NodeId,
}

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
}

impl Game {
    pub fn can_undo(&self) -> bool {
        !self.history.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
    }

    /// Takes back the last change; `false` if there is none.
    pub fn undo(&mut self) -> bool {
        let Some(mut step) = self.history.done.pop() else {
            return false;
        };
        step.edits
            .iter_mut()
            .rev()
            .for_each(|edit| self.apply(edit));
        self.cursor = step.before;
        self.history.undone.push(step);
        true
    }

    /// Makes the last undone change again; `false` if there is none.
    pub fn redo(&mut self) -> bool {
        let Some(mut step) = self.history.undone.pop() else {
            return false;
        };
        step.edits.iter_mut().for_each(|edit| self.apply(edit));
        self.cursor = step.after;
        self.history.done.push(step);
        true
    }

    /// Runs `change`, which returns the new cursor, as one step of the history.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Change<'_>) -> NodeId) {
        let before = self.cursor;
        let mut open = Change::new(self);
        let after = change(&mut open);
        let edits = open.into_edits();
        self.cursor = after;
        self.history.done.push(Step {
            edits,
            before,
            after,
        });
        self.history.undone.clear();
    }

    fn apply(&mut self, edit: &mut Edit) {
        match edit {
            Edit::Children(parent, children) => swap(self.tree.children_mut(*parent), children),
            Edit::Tags(tags) => swap(&mut self.tags, tags),
        }
    }
}
