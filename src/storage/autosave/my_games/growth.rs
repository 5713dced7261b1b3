//! Whether writing a game over an entry would lose anything.

use super::{TAG, as_read};
use crate::model::game::Game;
use crate::model::notes::Notes;
use crate::model::position::is_same_start;
use crate::model::tree::Tree;

/// Whether `game` has every tag, line, mark and word of `entry`, and its main line goes on from that.
pub fn has_all_of(game: &Game, entry: &Game) -> bool {
    let game = as_read(game);
    let (new, old) = (game.tree(), entry.tree());
    let main_line = |tree: &Tree| -> Vec<_> {
        let nodes = tree.line_after(Tree::ROOT);
        nodes.map(|node| tree[node].played()).collect()
    };
    let has_tag = |(name, value): (&str, &str)| {
        let is_open = entry.tags().known(name).is_none() || (name, value) == ("Result", "*");
        name == TAG || is_open || game.tags().get(name) == Some(value)
    };
    entry.tags().iter().all(has_tag)
        && is_same_start(new[Tree::ROOT].position(), old[Tree::ROOT].position())
        && main_line(new).starts_with(&main_line(old))
        && has_all_lines(new, old)
}

fn has_all_lines(new: &Tree, old: &Tree) -> bool {
    let mut pairs = vec![(Tree::ROOT, Tree::ROOT)];
    while let Some((in_new, in_old)) = pairs.pop() {
        if !has_all_notes(new[in_new].notes(), old[in_old].notes()) {
            return false;
        }
        // Two lines can start with the same move.
        let mut unpaired = new[in_new].children().to_vec();
        for &child in old[in_old].children() {
            let is_alike = |&other: &_| new[other].played() == old[child].played();
            let Some(place) = unpaired.iter().position(is_alike) else {
                return false;
            };
            pairs.push((unpaired.remove(place), child));
        }
    }
    true
}

/// Word by word, since new words and arrows go in among the old ones.
fn has_all_notes(new: &Notes, old: &Notes) -> bool {
    let comments = |notes: &Notes| [notes.before.join(" "), notes.after.join(" ")].join(" ");
    let (text, old_text) = (comments(new), comments(old));
    let mut words = old_text.split(|it: char| it.is_whitespace() || matches!(it, ',' | ']'));
    old.glyphs.iter().all(|glyph| new.glyphs.contains(glyph)) && words.all(|it| text.contains(it))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::game_file::read_whole;

    const ENTRY: &str =
        "[White \"Ada\"] [Black \"?\"] 1. e4! {[%csl Ga1] Best by test} (1. d4 d5) e5 *";

    fn is_growth(old: &str, new: &str) -> bool {
        assert!(ENTRY.contains(old), "{old}");
        let changed = ENTRY.replace(old, new);
        has_all_of(&read_whole(&changed).unwrap(), &read_whole(ENTRY).unwrap())
    }

    #[test]
    fn whatever_is_added_loses_nothing() {
        for (old, new) in [
            ("*", "2. Nf3 1-0"),
            ("\"?\"", "\"Bob\""),
            ("Ga1", "Ga1,Rb2"),
            ("by test", "by every test"),
            ("d5)", "d5 2. c4) (1. c4)"),
            ("e5", "e5?"),
        ] {
            assert!(is_growth(old, new), "{new}");
        }
    }

    #[test]
    fn whatever_is_taken_away_or_replaced_is_a_loss() {
        for (old, new) in [
            ("Ada", "Eve"),
            ("e4!", "e4"),
            ("[%csl Ga1]", ""),
            (" by test", ""),
            (" d5", ""),
            ("e5", "c5 (1... e5)"),
            ("e5", ""),
        ] {
            assert!(!is_growth(old, new), "{old}");
        }
    }
}
