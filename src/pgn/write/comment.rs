//! Comments in braces that no text can break out of.

use super::lines::Lines;
use crate::model::words::printable;
use crate::pgn::CLOSING_BRACE_STAND_IN;
use crate::pgn::lex::comment::words;
use crate::pgn::lex::head;
use crate::pgn::limits::COMMENT_BYTES;

/// A comment too long to be read back goes out as several. Wrapping adds at most one byte to
/// each word, and even that only for the few that start a line.
const LONGEST: usize = COMMENT_BYTES / 4 * 3;

pub fn write_all(lines: &mut Lines, comments: &[String]) {
    for comment in comments {
        let safe = made_safe(comment);
        let mut rest = safe.as_str();
        while !rest.is_empty() {
            let part = first_part(rest);
            write(lines, part);
            rest = rest[part.len()..].trim_ascii_start();
        }
    }
}

fn made_safe(comment: &str) -> String {
    let mut safe = String::with_capacity(comment.len());
    for word in words(comment) {
        if !safe.is_empty() {
            safe.push_str(if word.starts_paragraph { "\n\n" } else { " " });
        }
        safe.push_str(&printable(word.text).replace('}', CLOSING_BRACE_STAND_IN));
    }
    safe
}

fn first_part(text: &str) -> &str {
    let part = head(text, LONGEST);
    match part.rsplit_once(' ') {
        Some((whole_words, _)) if part.len() < text.len() => whole_words,
        _ => part,
    }
}

fn write(lines: &mut Lines, text: &str) {
    let braced = format!("{{{}}}", text.trim_ascii_end());
    let mut words = words(&braced).peekable();
    while let Some(word) = words.next() {
        if word.starts_paragraph {
            lines.end_line();
            lines.end_line();
        }
        // Some readers miss a command such as `[%clk 0:05:00]` if it is on two lines.
        let is_command = word.text.trim_start_matches('{').starts_with("[%");
        match words.next_if(|next| is_command && !next.starts_paragraph) {
            Some(value) => lines.word(&format!("{} {}", word.text, value.text)),
            None => lines.word(word.text),
        }
    }
}
