//! Whether one game has all of another. Only then is the other written over unasked.

use shakmaty::Move;

use super::{Game, ID_TAG};
use crate::model::notes::{Notes, commands_of, words_of};
use crate::model::position::is_same_start;
use crate::model::tree::Tree;

/// When a comment counts as being there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wording {
    Same,
    /// Its words are there in order, perhaps among new ones.
    Extended,
}

impl Game {
    /// `None` is a null move.
    pub fn main_line(&self) -> Vec<Option<Move>> {
        let nodes = self.tree.line_after(Tree::ROOT);
        nodes.map(|node| self.tree[node].played()).collect()
    }

    /// Whether this has every tag, line, mark and comment of `other`, and goes on from its main line.
    pub fn has_all_of(&self, other: &Self, wording: Wording) -> bool {
        let has_tag = |(name, value): (&str, &str)| {
            let is_open = other.tags.known(name).is_none() || (name, value) == ("Result", "*");
            name == ID_TAG || is_open || self.tags.get(name) == Some(value)
        };
        let (whole, part) = (&self.tree, &other.tree);
        other.tags.iter().all(has_tag)
            && is_same_start(whole[Tree::ROOT].position(), part[Tree::ROOT].position())
            && self.main_line().starts_with(&other.main_line())
            && has_all_lines(whole, part, wording)
    }
}

fn has_all_lines(whole: &Tree, part: &Tree, wording: Wording) -> bool {
    let mut pairs = vec![(Tree::ROOT, Tree::ROOT)];
    while let Some((in_whole, in_part)) = pairs.pop() {
        if !has_all_notes(whole[in_whole].notes(), part[in_part].notes(), wording) {
            return false;
        }
        // Two lines can start with the same move.
        let mut unpaired = whole[in_whole].children().to_vec();
        for &child in part[in_part].children() {
            let is_alike = |&other: &_| whole[other].played() == part[child].played();
            let Some(place) = unpaired.iter().position(is_alike) else {
                return false;
            };
            pairs.push((unpaired.remove(place), child));
        }
    }
    true
}

fn has_all_notes(whole: &Notes, part: &Notes, wording: Wording) -> bool {
    let has_comments = |whole: &[String], part: &[String]| {
        let (text, wanted) = (words_of(whole), words_of(part));
        let has_text = match wording {
            Wording::Same => wanted.is_empty() || wanted == text,
            Wording::Extended => has_words_of(&text, &wanted),
        };
        // An arrow joins the command of the other arrows.
        let has_command = |wanted| commands_of(whole).any(|it| has_words_of(it, wanted));
        has_text && (whole == part || commands_of(part).all(has_command))
    };
    part.glyphs.iter().all(|glyph| whole.glyphs.contains(glyph))
        && has_comments(&whole.before, &part.before)
        && has_comments(&whole.after, &part.after)
}

fn has_words_of(text: &str, wanted: &str) -> bool {
    let mut left = words(text);
    words(wanted).all(|word| left.any(|it| it == word))
}

/// Punctuation is no word, but a sign is: `-0.3` is not `0.3`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|it: char| it.is_whitespace() || matches!(it, ',' | ']'));
    pieces
        .map(|it| it.trim_end_matches(['.', ';', ':']))
        .filter(|it| !it.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::game::tests::game_of;

    fn noted(comment: &str) -> Game {
        let mut game = game_of("e4");
        game.edit_notes(|notes| notes.after.push(comment.to_owned()));
        game
    }

    #[test]
    fn a_comment_may_gain_words_and_arrows_but_lose_none() {
        for (new, old, has_all) in [
            ("Too quick, I think.", "Too quick.", true),
            ("a very good move", "a good move", true),
            ("[%cal Ga1a2,Gb1b2] good", "good [%cal Gb1b2]", true),
            ("nothing good", "not good", false),
            ("very good", "very very good", false),
            ("Black wins, not White", "White wins, not Black", false),
            ("[%eval 0.3]", "[%eval -0.3]", false),
        ] {
            assert_eq!(
                noted(new).has_all_of(&noted(old), Wording::Extended),
                has_all,
                "{new}"
            );
        }
        assert!(!noted("not good").has_all_of(&noted("good"), Wording::Same));
        assert!(noted("good").has_all_of(&game_of("e4"), Wording::Same));
    }

    #[test]
    fn moves_and_tags_may_be_added_but_not_changed() {
        let mut named = game_of("e4 e5");
        named.set_tag("White", "Ann");
        let has = |whole: &Game, part: &Game| whole.has_all_of(part, Wording::Same);
        assert!(has(&named, &game_of("e4")));
        assert!(!has(&game_of("e4 e5 Nf3"), &named));
        assert!(!has(&named, &game_of("e4 c5")));
    }
}
