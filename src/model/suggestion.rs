//! A side line that Tabiya suggested. It stays Tabiya's until the user works on it.

use std::iter::once;

use shakmaty::{CastlingMode, Move};

use super::notes::{Notes, checksum};
use super::tree::{NodeId, Tree};

/// On the first move, with the checksum of all the moves.
const COMMAND: &str = "tabiya_line";

/// Whether `node` is the first move of a side line that Tabiya added.
pub fn starts_at(tree: &Tree, node: NodeId) -> bool {
    tree.starts_side_line(node) && is_marked(tree[node].notes())
}

/// Whether a suggestion starts at `first` that has no move, comment or mark of the user's.
pub fn is_untouched(tree: &Tree, first: NodeId) -> bool {
    let line = || once(first).chain(tree.line_after(first));
    let is_as_marked = || {
        let mut as_written = Notes::default();
        let moves: Option<Vec<Move>> = line().map(|id| tree[id].played()).collect();
        mark(&mut as_written, &moves.unwrap_or_default());
        *tree[first].notes() == as_written
    };
    starts_at(tree, first)
        && is_as_marked()
        && line()
            .skip(1)
            .all(|id| *tree[id].notes() == Notes::default())
        && line().all(|id| tree[id].children().len() <= 1)
}

pub(super) fn is_marked(notes: &Notes) -> bool {
    notes.values(COMMAND).next().is_some()
}

pub(super) fn mark(notes: &mut Notes, moves: &[Move]) {
    let uci = |m: &Move| m.to_uci(CastlingMode::Chess960).to_string();
    let words: Vec<String> = moves.iter().map(uci).collect();
    notes.set_value(COMMAND, &checksum(words.iter().map(String::as_str)));
}

pub fn unmark(notes: &mut Notes) {
    notes.set_value(COMMAND, "");
}
