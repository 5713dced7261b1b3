//! What is played in the user's own games with one colour.

use std::cmp::Reverse;
use std::collections::HashMap;

use shakmaty::{Chess, Move};

use crate::model::position::PositionKey;
use crate::model::tree::Tree;

/// Deeper than this, hardly two games are alike.
const PLIES: usize = 30;

#[derive(Debug, Default)]
pub struct Habits {
    pub games: u32,
    moves: HashMap<PositionKey, Vec<(Move, u32)>>,
}

impl Habits {
    pub fn add(&mut self, game: &Tree) {
        self.games += 1;
        let mut before = PositionKey::of(game[Tree::ROOT].position());
        for node in game.line_after(Tree::ROOT).take(PLIES) {
            let Some(played) = game[node].played() else {
                break;
            };
            let moves = self.moves.entry(before).or_default();
            match moves.iter_mut().find(|it| it.0 == played) {
                Some((_, count)) => *count += 1,
                None => moves.push((played, 1)),
            }
            before = PositionKey::of(game[node].position());
        }
    }

    /// The most played first.
    pub fn moves_in(&self, position: &Chess) -> Vec<(Move, u32)> {
        let mut moves = self.moves_at(PositionKey::of(position)).to_vec();
        moves.sort_by_key(|it| Reverse(it.1));
        moves
    }

    pub fn count(&self, key: PositionKey, m: Move) -> u32 {
        self.moves_at(key)
            .iter()
            .find(|it| it.0 == m)
            .map_or(0, |it| it.1)
    }

    fn moves_at(&self, key: PositionKey) -> &[(Move, u32)] {
        self.moves.get(&key).map_or(&[], Vec::as_slice)
    }
}
