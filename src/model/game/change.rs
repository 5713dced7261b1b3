//! The ways in which a game can be changed, each noting how to take it back.

use shakmaty::Move;

use super::Game;
use super::history::Edit;
use crate::model::notes::Notes;
use crate::model::suggestion;
use crate::model::tags::Tags;
use crate::model::tree::{Children, NodeId};

pub(super) struct Change<'a> {
    game: &'a mut Game,
    edits: Vec<Edit>,
}

impl<'a> Change<'a> {
    pub fn new(game: &'a mut Game) -> Self {
        Self {
            game,
            edits: Vec::new(),
        }
    }

    pub fn into_edits(self) -> Vec<Edit> {
        self.edits
    }

    pub fn game(&self) -> &Game {
        self.game
    }

    /// The child of `parent` that plays `m`, added if it is new.
    pub fn follow(&mut self, parent: NodeId, m: Move) -> NodeId {
        self.find_or_add(parent, Some(m), None).unwrap_or(parent)
    }

    /// A new child, even if `parent` has one that plays `m`.
    pub fn add(&mut self, parent: NodeId, m: Move) -> NodeId {
        self.children(parent);
        self.game.tree.add(parent, m)
    }

    /// A side line that plays the same move as `node`, added if it is new.
    pub fn twin(&mut self, node: NodeId) -> NodeId {
        let original = &self.game.tree[node];
        let (parent, played) = (original.parent(), original.played());
        parent
            .and_then(|parent| self.find_or_add(parent, played, Some(node)))
            .unwrap_or(node)
    }

    pub fn remove(&mut self, parent: NodeId, node: NodeId) {
        self.children(parent).retain(|id| *id != node);
    }

    /// Removes the untouched suggestions at `parent`, so that none becomes the game by accident.
    pub fn drop_suggestions(&mut self, parent: NodeId, which: impl Fn(Option<Move>) -> bool) {
        let tree = &self.game.tree;
        let mut dropped = Children::from_slice(tree[parent].children());
        dropped.retain(|id| which(tree[*id].played()) && suggestion::is_untouched(tree, *id));
        dropped.into_iter().for_each(|id| self.remove(parent, id));
    }

    pub fn notes(&mut self, node: NodeId) -> &mut Notes {
        let notes = self.game.tree.notes_mut(node);
        self.edits.push(Edit::Notes(node, notes.clone()));
        notes
    }

    /// Makes the line that leads to `node` the main line.
    pub fn promote(&mut self, node: NodeId) {
        let tree = &self.game.tree;
        let forks: Vec<(NodeId, NodeId)> = tree
            .ancestry(node)
            .filter(|&id| tree.starts_side_line(id))
            .filter_map(|id| Some((tree[id].parent()?, id)))
            .collect();
        for (parent, child) in forks {
            self.children(parent).sort_by_key(|&id| id != child);
        }
    }

    pub fn tags(&mut self) -> &mut Tags {
        self.edits.push(Edit::Tags(self.game.tags.clone()));
        &mut self.game.tags
    }

    pub(super) fn find_or_add(
        &mut self,
        parent: NodeId,
        played: Option<Move>,
        except: Option<NodeId>,
    ) -> Option<NodeId> {
        let tree = &self.game.tree;
        let mut children = tree[parent].children().iter().copied();
        let known = children.find(|&id| Some(id) != except && tree[id].played() == played);
        known.or_else(|| {
            self.children(parent);
            match played {
                Some(m) => Some(self.game.tree.add(parent, m)),
                None => self.game.tree.add_null(parent),
            }
        })
    }

    fn children(&mut self, parent: NodeId) -> &mut Children {
        let children = self.game.tree.children_mut(parent);
        self.edits.push(Edit::Children(parent, children.clone()));
        children
    }
}
