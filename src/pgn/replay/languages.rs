//! Which language's piece letters a game is read in.

use shakmaty::Chess;

use super::moves::{Moves, Played};
use crate::model::notation::language::{LANGUAGES, Language};
use crate::model::tree::{Tree, Visit};
use crate::pgn::lex::{Kind, Token, mark};

/// In English, unless other letters have fewer faults, reach the end, and leave no choice of moves.
pub fn play(start: &Chess, tokens: &[Token]) -> Played {
    let english = Moves::play(start.clone(), None, tokens);
    if english.fault.is_none() {
        return english;
    }
    // Without a letter that English lacks, a slip such as `Re2` for `Ke2` would pass for French.
    let is_used = |language: &&Language| {
        let mut words = tokens.iter().filter(|token| token.kind == Kind::Word);
        words.any(|word| {
            let (text, _) = mark::split_signs(word.text);
            // The letter of a promotion can be a word of its own, as in `b8 (D)`.
            language.shows_in(text) || language.has_own(text.trim_matches(['(', '=', ')']))
        })
    };
    let mut best: Option<Played> = None;
    let mut is_in_doubt = false;
    for language in LANGUAGES.iter().filter(is_used) {
        let other = Moves::play(start.clone(), Some(language), tokens);
        let to_beat = best.as_ref().unwrap_or(&english);
        if other.is_cut_short() {
            continue;
        }
        if to_beat.is_cut_short() || other.broken_lines < to_beat.broken_lines {
            (best, is_in_doubt) = (Some(other), false);
        } else if other.broken_lines == to_beat.broken_lines {
            is_in_doubt |= !has_same_moves(&other.tree, &to_beat.tree);
        }
    }
    best.filter(|_| !is_in_doubt).unwrap_or(english)
}

fn has_same_moves(one: &Tree, other: &Tree) -> bool {
    let played = |tree: &Tree, visit| match visit {
        Visit::Move(node) => tree[node].played(),
        _ => None,
    };
    (one.walk().map(|visit| played(one, visit))).eq(other.walk().map(|visit| played(other, visit)))
}
