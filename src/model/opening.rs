//! The names of openings, from Lichess's list (CC0).

use std::collections::HashMap;
use std::sync::LazyLock;

use shakmaty::san::SanPlus;
use shakmaty::{Chess, Position};

use super::position::PositionKey;
use super::tree::{NodeId, Tree};

/// A line an opening: its code, name and moves, separated by tabs.
const LIST: &str = include_str!("../../assets/openings.tsv");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    /// In the Encyclopaedia of Chess Openings, such as `C54`.
    pub code: &'static str,
    pub name: &'static str,
}

const SIEVE_BITS: u32 = 18;

struct Names {
    by_position: HashMap<PositionKey, Opening>,
    /// Rules out most positions by their occupied squares, which is far cheaper than a key.
    sieve: Vec<u8>,
}

static NAMES: LazyLock<Names> = LazyLock::new(|| {
    let mut names = Names {
        by_position: HashMap::new(),
        sieve: vec![0; (1 << SIEVE_BITS) / 8],
    };
    for (position, opening) in LIST.lines().filter_map(entry) {
        names
            .by_position
            .insert(PositionKey::of(&position), opening);
        let slot = sieve_slot(&position);
        names.sieve[slot / 8] |= 1 << (slot % 8);
    }
    names
});

/// The last named position on the way to `node`, by whatever order of moves it was reached.
pub fn at(tree: &Tree, node: NodeId) -> Option<Opening> {
    let mut played = tree.ancestry(node).filter(|&id| id != Tree::ROOT);
    played.find_map(|id| of(tree[id].position()))
}

pub fn is_named(position: &Chess) -> bool {
    of(position).is_some()
}

/// The name of this very position.
pub fn of(position: &Chess) -> Option<Opening> {
    may_be_named(position).then(|| NAMES.by_position.get(&PositionKey::of(position)).copied())?
}

/// Quick, and wrong for about one nameless position in seventy.
pub fn may_be_named(position: &Chess) -> bool {
    let slot = sieve_slot(position);
    NAMES.sieve[slot / 8] & 1 << (slot % 8) != 0
}

fn sieve_slot(position: &Chess) -> usize {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    (position.board().occupied().0.wrapping_mul(GOLDEN_RATIO) >> (u64::BITS - SIEVE_BITS)) as usize
}

fn entry(line: &'static str) -> Option<(Chess, Opening)> {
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
    Some((position, opening))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::game::tests::game_of;

    #[test]
    fn every_line_of_the_list_is_used() {
        assert_eq!(NAMES.by_position.len(), LIST.lines().count());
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
