//! The names of openings, from Lichess's list (CC0).

use std::collections::HashMap;
use std::sync::LazyLock;

use shakmaty::san::SanPlus;
use shakmaty::zobrist::Zobrist64;
use shakmaty::{Chess, EnPassantMode, Position};

use super::tree::{NodeId, Tree};

/// A line an opening: its code, name and moves, separated by tabs.
const LIST: &str = include_str!("../../assets/openings.tsv");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    /// In the Encyclopaedia of Chess Openings, such as `C54`.
    pub code: &'static str,
    pub name: &'static str,
}

static BY_POSITION: LazyLock<HashMap<Zobrist64, Opening>> =
    LazyLock::new(|| LIST.lines().filter_map(entry).collect());

/// The last named position on the way to `node`, by whatever order of moves it was reached.
pub fn at(tree: &Tree, node: NodeId) -> Option<Opening> {
    let mut played = tree.ancestry(node).filter(|&id| id != Tree::ROOT);
    played.find_map(|id| BY_POSITION.get(&key(tree[id].position())).copied())
}

pub fn is_named(position: &Chess) -> bool {
    BY_POSITION.contains_key(&key(position))
}

fn key(position: &Chess) -> Zobrist64 {
    position.zobrist_hash(EnPassantMode::Legal)
}

fn entry(line: &'static str) -> Option<(Zobrist64, Opening)> {
    let mut fields = line.split('\t');
    let opening = Opening {
        code: fields.next()?,
        name: fields.next()?,
    };
    let mut position = Chess::new();
    for word in fields
        .next()?
        .split(' ')
        .filter(|word| !word.ends_with('.'))
    {
        position.play_unchecked(word.parse::<SanPlus>().ok()?.san.to_move(&position).ok()?);
    }
    Some((key(&position), opening))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::game::tests::game_of;

    #[test]
    fn every_line_of_the_list_is_used() {
        assert_eq!(BY_POSITION.len(), LIST.lines().count());
    }

    #[test]
    fn a_name_is_found_through_a_transposition_and_outlasts_the_list() {
        let game = game_of("Nf3 Nc6 e4 e5 Bc4 a5 h4");
        assert_eq!(
            at(game.tree(), game.cursor()),
            Some(Opening {
                code: "C50",
                name: "Italian Game"
            })
        );
    }
}
