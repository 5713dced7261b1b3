//! The better line, as a variation that stays ours until the user works on it.

use std::iter::once;

use shakmaty::Move;

use super::record::uci;
use crate::model::game::Annotator;
use crate::model::notes::{Notes, checksum};
use crate::model::tree::{NodeId, Tree};

/// On the first move, with the checksum of all the moves.
const COMMAND: &str = "tabiya_line";

/// Whether `node` is the first move of a side line that a review added.
pub fn is_our_line(tree: &Tree, node: NodeId) -> bool {
    tree.starts_side_line(node) && is_marked(tree, node)
}

/// Suggests `moves` in place of `node`.
pub fn add(annotator: &mut Annotator, node: NodeId, moves: &[Move]) {
    if let Some(first) = annotator.add_side_line(node, moves) {
        mark(annotator.notes(first), moves);
    }
}

/// Removes a suggestion that starts at `node`, unless the user has made it their own.
pub fn withdraw(annotator: &mut Annotator, node: NodeId) {
    let tree = annotator.tree();
    if !is_marked(tree, node) {
        return;
    }
    if !tree.starts_side_line(node) {
        annotator.notes(node).set_value(COMMAND, "");
    } else if is_untouched(tree, node) {
        annotator.remove_side_line(node);
    }
}

fn mark(notes: &mut Notes, moves: &[Move]) {
    let words: Vec<String> = moves.iter().copied().map(uci).collect();
    notes.set_value(COMMAND, &checksum(words.iter().map(String::as_str)));
}

fn is_marked(tree: &Tree, node: NodeId) -> bool {
    tree[node].notes().values(COMMAND).next().is_some()
}

fn is_untouched(tree: &Tree, first: NodeId) -> bool {
    let line = || once(first).chain(tree.line_after(first));
    let Some(moves) = line()
        .map(|id| tree[id].played())
        .collect::<Option<Vec<_>>>()
    else {
        return false;
    };
    let mut as_written = Notes::default();
    mark(&mut as_written, &moves);
    *tree[first].notes() == as_written
        && line()
            .skip(1)
            .all(|id| *tree[id].notes() == Notes::default())
        && line().all(|id| tree[id].children().len() <= 1)
}
