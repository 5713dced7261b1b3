//! Where a move number, a result, a FEN or any other word ends.

use super::typography::{is_blank, is_dash, is_dot, is_quote, is_space};
use super::{Kind, head, line_length, mark, result};
use crate::model::fen::epd;
use crate::pgn::limits::{Limit, WORD_BYTES};

/// The token at the start of `text`, which is not empty.
pub fn measure(text: &str) -> (Kind, usize) {
    // No move is numbered 0, but `0.5` is a score.
    if let Some(length) = dotted_number_length(text).filter(|_| !text.starts_with("0.5")) {
        return (Kind::Number, length);
    }
    if let Some((verdict, length)) = result::measure(text) {
        return (Kind::Result(verdict), length);
    }
    if let Some(length) = mark::leading_length(text) {
        return (Kind::Word, length);
    }
    let length = word_length(text);
    if length > WORD_BYTES {
        (Kind::PastLimit(Limit::WordBytes), length)
    } else if is_board(&text[..length]) {
        (Kind::Fen, fen_length(text))
    } else if let Some(length) = other_number_length(text) {
        (Kind::Number, length)
    } else {
        (Kind::Word, length)
    }
}

/// A result or a sign in brackets, such as `(1-0)`, `(Q)` or `(e.p.)`, which is no side line.
pub fn measure_in_brackets(text: &str) -> Option<(Kind, usize)> {
    const SIGNS: [&str; 11] = [
        "e.p.", "ep", "+", "#", "ch", "=", "!", "?", "!?", "?!", "TN",
    ];
    let (inside, _) = head(text, 16).strip_prefix('(')?.split_once(')')?;
    let is_letter = inside.strip_prefix(char::is_alphabetic) == Some("");
    let kind = match result::read(inside) {
        Some(verdict) => Kind::Result(verdict),
        None if is_letter => Kind::Word,
        None if SIGNS.iter().any(|it| it.eq_ignore_ascii_case(inside)) => Kind::Word,
        None => return None,
    };
    Some((kind, inside.len() + 2))
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// `12.`, `12...`, `12…`, `12.-`, `12.)` or dots alone.
fn dotted_number_length(text: &str) -> Option<usize> {
    let after_digits = &text[digits(text)..];
    let rest = after_digits.strip_prefix(is_dot)?;
    let rest = match rest.as_bytes() {
        [b'-', b' ' | b'A'..=b'Z' | b'a'..=b'z', ..] => &rest[1..],
        [b')', ..] if after_digits.len() < text.len() => &rest[1..],
        _ => rest.trim_start_matches(is_dot),
    };
    Some(text.len() - rest.len())
}

/// `12`, `12)`, `12:`, `12-`, or the number in `12Nf3`.
fn other_number_length(text: &str) -> Option<usize> {
    let length = Some(digits(text)).filter(|&length| length > 0 && !text.starts_with('0'))?;
    let mut rest = text[length..].chars();
    match rest.next() {
        None => Some(length),
        Some(next) if next == ')' || next == ':' || is_dash(next) => {
            let is_score = rest.next().is_some_and(|it| it.is_ascii_digit());
            (!is_score).then_some(length + next.len_utf8())
        }
        Some(next) => (next.is_alphabetic() || ends_word(next)).then_some(length),
    }
}

pub fn ends_word(character: char) -> bool {
    match character {
        '{' | '}' | '(' | ')' | '[' | ';' | ',' | '|' | '$' => true,
        '!'..='~' => false,
        _ => is_space(character),
    }
}

fn word_length(text: &str) -> usize {
    let mut previous = ' ';
    for (at, character) in text.char_indices() {
        let is_glued_result = || {
            let may_start =
                matches!(previous, '+' | '#' | '!' | '?') || (character == '*' && previous != '*');
            may_start && result::measure(&text[at..]).is_some()
        };
        if at > 0 && (ends_word(character) || is_glued_result()) {
            return at;
        }
        previous = character;
    }
    text.len()
}

/// Whether `word` is meant as the first field of a FEN, even one with a rank too few.
fn is_board(word: &str) -> bool {
    let is_rank =
        |rank: &str| !rank.is_empty() && rank.bytes().all(|it| it.is_ascii_alphanumeric());
    // In a web address, `_` parts the fields.
    let board = || word.trim_matches(is_quote).split('_').next();
    let ranks = || board().unwrap_or(word).split('/');
    word.len() > 10 && ranks().count() > 5 && ranks().all(is_rank)
}

/// A line of EPD, or up to six fields on one line. A move number starts the moves.
fn fen_length(text: &str) -> usize {
    const LONGEST_EPD: usize = 4096;
    let line = head(text, LONGEST_EPD);
    let line = line[..line_length(line)].trim_end();
    if epd::split(line).0.len() < line.len() {
        return line.len();
    }
    let mut rest = line;
    for _ in 0..6 {
        let field = rest.trim_start_matches(is_blank);
        if field.is_empty() || field.starts_with(ends_word) || dotted_number_length(field).is_some()
        {
            break;
        }
        rest = field.trim_start_matches(|it| !ends_word(it));
    }
    line.len() - rest.len()
}
