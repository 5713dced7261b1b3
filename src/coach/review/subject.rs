//! The moves that a review is of.

use shakmaty::{Chess, Color, Move, Position};

use crate::model::game::Game;
use crate::model::position::along;
use crate::model::tree::{NodeId, Tree};

#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    pub start: Chess,
    /// All legal.
    pub moves: Vec<Move>,
}

impl Subject {
    /// The main line, as far as its first null move.
    pub fn of(game: &Game) -> Self {
        let tree = game.tree();
        let main_line = tree.line_after(Tree::ROOT);
        Self {
            start: tree[Tree::ROOT].position().clone(),
            moves: main_line.map_while(|id| tree[id].played()).collect(),
        }
    }

    /// The moves that lead to `node`. Engines know no null move, so it starts after the last.
    pub fn up_to(game: &Game, node: NodeId) -> Self {
        let tree = game.tree();
        let mut moves: Vec<Move> = (tree.ancestry(node))
            .map_while(|id| tree[id].played())
            .collect();
        moves.reverse();
        let start = tree.ancestry(node).nth(moves.len()).unwrap_or(Tree::ROOT);
        Self {
            start: tree[start].position().clone(),
            moves,
        }
    }

    /// Who is to move after `ply` moves.
    pub fn mover(&self, ply: usize) -> Color {
        self.start.turn() ^ (ply % 2 == 1)
    }

    /// The start, and the position after each move.
    pub fn positions(&self) -> Vec<Chess> {
        along(&self.start, &self.moves)
    }
}
