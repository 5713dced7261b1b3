//! The user's own changes. They go into two chapters of their own, so that no author's text is
//! rewritten, and whatever was taken out comes back whole if it is added again.

use shakmaty::{Chess, Move};

use crate::model::game::{Game, Origin};
use crate::model::notation::position_before;
use crate::model::notes::Notes;
use crate::model::position::along;
use crate::model::tags::Tags;
use crate::model::tree::{NodeId, Tree, Visit};

/// Marks those two chapters, with one of the values below.
pub const ROLE_TAG: &str = "TabiyaRepertoire";
pub const ADDED: &str = "My lines";
pub const TAKEN_OUT: &str = "Taken out";
/// On the first move of what is taken out.
const MARK: (&str, &str) = ("drill", "no");

pub fn empty_chapter(role: &str) -> Game {
    let mut tags = Tags::default();
    tags.set("Event", role);
    tags.set(ROLE_TAG, role);
    Game::from_parts(Tree::new(Chess::new()), tags, Origin::Opened)
}

/// `line` is from the usual start.
pub fn with_line(chapter: &Game, line: &[Move]) -> Game {
    edited(chapter, |tree| {
        follow(tree, line);
    })
}

pub fn with_last_move_marked(chapter: &Game, line: &[Move]) -> Game {
    edited(chapter, |tree| {
        let last = follow(tree, line);
        tree.notes_mut(last).set_value(MARK.0, MARK.1);
    })
}

/// Also where a move of `line` was marked after another order of moves.
pub fn with_line_unmarked(chapter: &Game, line: &[Move]) -> Game {
    let positions = along(&Chess::new(), line);
    edited(chapter, |tree| {
        for visit in Vec::from_iter(tree.walk()) {
            let Visit::Move(node) = visit else { continue };
            let is_it = |(position, &m)| {
                position == position_before(tree, node) && Some(m) == tree[node].played()
            };
            if positions.iter().zip(line).any(is_it) {
                tree.notes_mut(node).set_value(MARK.0, "");
            }
        }
    })
}

pub(super) fn is_taken_out(notes: &Notes) -> bool {
    notes.values(MARK.0).any(|it| it == MARK.1)
}

fn edited(chapter: &Game, edit: impl FnOnce(&mut Tree)) -> Game {
    let mut tree = chapter.tree().clone();
    edit(&mut tree);
    Game::from_parts(tree, chapter.tags().clone(), Origin::Opened)
}

fn follow(tree: &mut Tree, line: &[Move]) -> NodeId {
    line.iter().fold(Tree::ROOT, |node, &m| {
        let known = tree[node]
            .children()
            .iter()
            .find(|&&it| tree[it].played() == Some(m));
        known.copied().unwrap_or_else(|| tree.add(node, m))
    })
}
