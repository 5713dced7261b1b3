//! The moves that a review is of.

use shakmaty::{Chess, Color, Move, Position};
use xxhash_rust::xxh3::xxh3_64;

use crate::model::fen;
use crate::model::game::{Game, Origin};
use crate::model::position::{after, after_pass};
use crate::model::tags::Tags;
use crate::model::tree::{NodeId, Tree};

#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    pub start: Chess,
    /// All legal. `None` is a null move, which is not judged.
    pub moves: Vec<Option<Move>>,
}

/// The same for the same moves from the same start, in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SubjectKey(pub u64);

impl Subject {
    pub fn key(&self) -> SubjectKey {
        let code = |m: Move| {
            [
                m.from().map_or(0, u8::from),
                m.to().into(),
                m.promotion().map_or(0, u8::from),
            ]
        };
        let mut bytes = fen::write(&self.start).into_bytes();
        bytes.extend(self.moves.iter().flat_map(|m| m.map_or([0; 3], code)));
        SubjectKey(xxh3_64(&bytes))
    }

    /// The moves, with no tags or notes.
    pub fn game(&self) -> Game {
        let mut tree = Tree::with_capacity(self.start.clone(), self.moves.len());
        self.moves.iter().fold(Tree::ROOT, |node, m| match m {
            Some(m) => tree.add(node, *m),
            None => tree
                .add_null(node)
                .expect("a game has only legal null moves"),
        });
        Game::from_parts(tree, Tags::default(), Origin::Opened)
    }

    /// The main line.
    pub fn of(game: &Game) -> Self {
        Self::up_to(game, game.end())
    }

    /// The moves that lead to `node`.
    pub fn up_to(game: &Game, node: NodeId) -> Self {
        let tree = game.tree();
        let nodes = tree.ancestry(node).filter(|&id| id != Tree::ROOT);
        let mut moves: Vec<_> = nodes.map(|id| tree[id].played()).collect();
        moves.reverse();
        Self {
            start: tree[Tree::ROOT].position().clone(),
            moves,
        }
    }

    /// A start, and the moves from it to the position after `ply` moves. Engines know no null
    /// move, so it starts after the last.
    pub fn for_engine(&self, ply: usize) -> (Chess, Vec<Move>) {
        let moves = &self.moves[..ply];
        let first = moves
            .iter()
            .rposition(Option::is_none)
            .map_or(0, |it| it + 1);
        let start = moves[..first]
            .iter()
            .fold(self.start.clone(), |it, &m| next(&it, m));
        (start, moves[first..].iter().flatten().copied().collect())
    }

    pub fn for_engine_at_end(&self) -> (Chess, Vec<Move>) {
        self.for_engine(self.moves.len())
    }

    /// Who is to move after `ply` moves.
    pub fn mover(&self, ply: usize) -> Color {
        self.start.turn() ^ (ply % 2 == 1)
    }

    /// The start, and the position after each move.
    pub fn positions(&self) -> Vec<Chess> {
        let mut positions = vec![self.start.clone()];
        for (ply, &m) in self.moves.iter().enumerate() {
            positions.push(next(&positions[ply], m));
        }
        positions
    }
}

fn next(position: &Chess, m: Option<Move>) -> Chess {
    match m {
        Some(m) => after(position, &[m]),
        None => after_pass(position).expect("a game has only legal null moves"),
    }
}
