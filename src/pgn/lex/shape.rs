//! What a word looks like, before any position is consulted.

use shakmaty::Square;

use super::typography::{is_dash, with_plain_dashes};
use super::{Kind, Token, mark};
use crate::model::notation::{self, dialect};

/// `word` without the brackets of `(Q)` or `(e.p.)`.
pub fn unbracketed(word: &str) -> &str {
    let inside = word.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
    inside.unwrap_or(word)
}

pub fn is_null_move(word: &str) -> bool {
    matches!(word, "--" | "Z0" | "z0" | "0000" | "@@@@")
}

/// A null move among moves, and elsewhere a line that parts two games.
pub fn is_rule(word: &str) -> bool {
    matches!(word, "---" | "----")
}

pub fn is_square(word: &str) -> bool {
    word.len() == 2 && word.to_ascii_lowercase().parse::<Square>().is_ok()
}

/// What stands between two squares in `e2 - e4` or `e4 x d5`.
pub fn is_link(word: &str) -> bool {
    let is_sign = |it| matches!(it, 'x' | 'X' | '×' | ':' | '→') || is_dash(it);
    word.strip_prefix(is_sign) == Some("")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A move in any notation, or a slip of one.
    Move,
    /// A mark, a check sign, a null move or a dash.
    Sign,
    Prose,
}

pub fn of(word: &str) -> Shape {
    let word = with_plain_dashes(unbracketed(word));
    let (rest, _) = mark::split_signs(&word);
    if notation::is_only_an_ending(rest) || is_null_move(rest) || is_link(rest) {
        Shape::Sign
    } else if notation::is_shaped_like_a_move(rest) || dialect::is_descriptive(rest) {
        Shape::Move
    } else {
        Shape::Prose
    }
}

pub fn belongs_in_move_list(token: &Token) -> bool {
    match token.kind {
        Kind::Number | Kind::Result(_) => true,
        Kind::Word => of(token.text) != Shape::Prose,
        _ => false,
    }
}
