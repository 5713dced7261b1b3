//! A game's moves as a tree.
//!
//! Nodes live in one list and point to each other by index, so that nothing recurses on the
//! depth of a game, not even dropping it.

use std::iter::successors;
use std::ops::Index;

use shakmaty::{Chess, Move, Position};
use smallvec::SmallVec;

use super::notes::Notes;
use super::position::after_pass;
use super::setup::Draft;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

/// The moves that follow a node. The first continues its line; the others are side lines.
pub type Children = SmallVec<[NodeId; 2]>;

/// A position, and the move that led to it.
#[derive(Clone, Debug)]
pub struct Node {
    parent: Option<NodeId>,
    children: Children,
    played: Option<Move>,
    position: Chess,
    notes: Notes,
}

impl Node {
    pub fn parent(&self) -> Option<NodeId> {
        self.parent
    }

    pub fn children(&self) -> &[NodeId] {
        &self.children
    }

    /// The next move of this node's line.
    pub fn next(&self) -> Option<NodeId> {
        self.children.first().copied()
    }

    /// `None` at the root, and for a null move.
    pub fn played(&self) -> Option<Move> {
        self.played
    }

    pub fn position(&self) -> &Chess {
        &self.position
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }
}

#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    diagram: Option<Box<Draft>>,
}

/// One step of reading a tree in the order that PGN writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    Move(NodeId),
    EnterSideLine,
    LeaveSideLine,
}

impl Tree {
    pub const ROOT: NodeId = NodeId(0);

    pub fn new(start: Chess) -> Self {
        Self::with_capacity(start, 0)
    }

    /// A tree with room for `moves` moves.
    pub fn with_capacity(start: Chess, moves: usize) -> Self {
        let mut tree = Self {
            nodes: Vec::with_capacity(moves + 1),
            diagram: None,
        };
        tree.push(None, None, start);
        tree
    }

    /// For a position that cannot be played, such as one with no kings. The root only has its notes.
    pub fn of_diagram(diagram: Draft) -> Self {
        Self {
            diagram: Some(Box::new(diagram)),
            ..Self::new(Chess::new())
        }
    }

    /// What the root stands for, as long as no move has been made from it.
    pub fn diagram(&self) -> Option<&Draft> {
        let is_unplayed = self[Self::ROOT].next().is_none();
        self.diagram.as_deref().filter(|_| is_unplayed)
    }

    /// Adds the legal move `m` as the last child of `parent`.
    pub fn add(&mut self, parent: NodeId, m: Move) -> NodeId {
        let mut position = self[parent].position.clone();
        position.play_unchecked(m);
        self.push(Some(parent), Some(m), position)
    }

    /// Adds a pass, as annotators use to show a threat. A side in check cannot pass.
    pub fn add_null(&mut self, parent: NodeId) -> Option<NodeId> {
        let position = after_pass(&self[parent].position)?;
        Some(self.push(Some(parent), None, position))
    }

    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        &mut self.nodes[node.0].notes
    }

    fn push(&mut self, parent: Option<NodeId>, played: Option<Move>, position: Chess) -> NodeId {
        let id = NodeId(self.nodes.len());
        let children = Children::new();
        self.nodes.push(Node {
            parent,
            children,
            played,
            position,
            notes: Notes::default(),
        });
        if let Some(parent) = parent {
            self.children_mut(parent).push(id);
        }
        id
    }

    /// A node taken out of this list leaves the game but keeps its id, so it can be put back.
    pub(super) fn children_mut(&mut self, parent: NodeId) -> &mut Children {
        &mut self.nodes[parent.0].children
    }

    /// `node`, its parent, and so on up to the root.
    pub fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&id| self[id].parent)
    }

    /// The moves that lead to `node`, first move first.
    pub fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = self.ancestry(node).filter(|&id| id != Self::ROOT).collect();
        path.reverse();
        path
    }

    /// The moves after `node`, to the end of its line.
    pub fn line_after(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self[node].next(), |&id| self[id].next())
    }

    pub fn line_end(&self, node: NodeId) -> NodeId {
        self.line_after(node).last().unwrap_or(node)
    }

    /// Whether `node` is the first move of a side line.
    pub fn starts_side_line(&self, node: NodeId) -> bool {
        self[node]
            .parent
            .is_some_and(|parent| self[parent].next() != Some(node))
    }

    pub fn is_on_main_line(&self, node: NodeId) -> bool {
        !self.ancestry(node).any(|id| self.starts_side_line(id))
    }

    /// Every move: each one, then the side lines that replace it, then the moves after it.
    pub fn walk(&self) -> impl Iterator<Item = Visit> {
        let mut pending = Vec::from_iter(self[Self::ROOT].next().map(Visit::Move));
        std::iter::from_fn(move || {
            let visit = pending.pop()?;
            if let Visit::Move(id) = visit {
                pending.extend(self[id].next().map(Visit::Move));
                for &other in self.side_lines_replacing(id).iter().rev() {
                    pending.extend([
                        Visit::LeaveSideLine,
                        Visit::Move(other),
                        Visit::EnterSideLine,
                    ]);
                }
            }
            Some(visit)
        })
    }

    fn side_lines_replacing(&self, node: NodeId) -> &[NodeId] {
        match self[node].parent.map(|parent| self[parent].children()) {
            Some([first, others @ ..]) if *first == node => others,
            _ => &[],
        }
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }
}
