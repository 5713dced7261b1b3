//! A game in PGN's export format.

mod comment;
mod lines;
mod tags;

use shakmaty::Position;

use self::lines::Lines;
use crate::model::game::Game;
use crate::model::notation;
use crate::model::tree::{NodeId, Tree, Visit};

/// The tags, a blank line, the moves and one line end.
pub fn write(game: &Game) -> String {
    let (tree, result) = (game.tree(), game.result());
    let mut lines = Lines::after(tags::section(game, result) + "\n");
    comment::write_all(&mut lines, &tree[Tree::ROOT].notes().after);
    let mut follows_move = false;
    for visit in tree.walk() {
        match visit {
            Visit::Move(node) => write_move(&mut lines, tree, node, follows_move),
            Visit::EnterSideLine => lines.prefix_next("("),
            Visit::LeaveSideLine => lines.attach(")"),
        }
        follows_move = matches!(visit, Visit::Move(node) if tree[node].notes().after.is_empty());
    }
    lines.word(result);
    lines.finish()
}

fn write_move(lines: &mut Lines, tree: &Tree, node: NodeId, follows_move: bool) {
    let notes = tree[node].notes();
    comment::write_all(lines, &notes.before);
    let is_white = notation::position_before(tree, node).turn().is_white();
    if is_white || !follows_move || !notes.before.is_empty() {
        lines.word(&notation::numbered_san(tree, node));
    } else {
        lines.word(&notation::san(tree, node));
    }
    for glyph in &notes.glyphs {
        lines.word(&format!("${glyph}"));
    }
    comment::write_all(lines, &notes.after);
}
