//! Where the games of a match begin.

use std::iter;

use shakmaty::{Chess, Move, Position};

use crate::engine::book;
use crate::model::game::Game;
use crate::model::tree::Tree;

/// A small book runs out of new lines, and then some have to repeat.
const TRIES_FOR_A_NEW_LINE: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    pub start: Chess,
    pub moves: Vec<Move>,
}

impl Opening {
    /// The first `plies` of the main line.
    pub fn of(game: &Game, plies: usize) -> Self {
        let tree = game.tree();
        let moves = tree
            .line_after(Tree::ROOT)
            .map_while(|node| tree[node].played());
        Self {
            start: tree[Tree::ROOT].position().clone(),
            moves: moves.take(plies).collect(),
        }
    }

    fn walk(plies: usize, random: &mut fastrand::Rng) -> Self {
        let mut position = Chess::new();
        let moves = iter::from_fn(|| {
            let m = book::pick(&position, random.u64(..))?;
            position.play_unchecked(m);
            Some(m)
        });
        Self {
            moves: moves.take(plies).collect(),
            start: Chess::new(),
        }
    }
}

/// `count` lines of the opening book, each up to `plies` long.
pub fn from_book(count: usize, plies: usize, seed: u64) -> Vec<Opening> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut openings = Vec::new();
    for _ in 0..count {
        let mut walk = || Opening::walk(plies, &mut random);
        let new = iter::repeat_with(&mut walk)
            .take(TRIES_FOR_A_NEW_LINE)
            .find(|opening| !openings.contains(opening));
        openings.push(new.unwrap_or_else(walk));
    }
    openings
}
