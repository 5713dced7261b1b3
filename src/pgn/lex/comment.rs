//! Comments: where one ends, even if its brace is missing, and what it says.

use super::{Kind, head, tag};
use crate::pgn::CLOSING_BRACE_STAND_IN;
use crate::pgn::limits::{COMMENT_BYTES, Limit};

pub struct Extent {
    pub kind: Kind,
    pub length: usize,
    /// How much text it took to decide.
    pub reach: usize,
}

/// The comment that `text` starts with.
///
/// One that is never closed ends before the next game's tags. A closed one may quote tags, so
/// they end it only if the next brace opens another comment, or there is none within the limit.
pub fn measure(text: &str) -> Extent {
    let within_limit = head(text, COMMENT_BYTES + "{}".len());
    let mut searched = 0;
    let braces = memchr::memchr2_iter(b'{', b'}', within_limit.as_bytes());
    for reach in braces.chain([within_limit.len()]) {
        let (kind, length) = if within_limit[reach..].starts_with('}') {
            (Kind::Comment, reach + 1)
        } else if let Some(tags) = tag::next_line_with_tag(&text[searched..reach]) {
            (
                Kind::UnclosedComment,
                text[..searched + tags].trim_end().len(),
            )
        } else {
            searched = reach;
            continue;
        };
        return Extent {
            kind,
            length,
            reach,
        };
    }
    let reach = text.find('}').map_or(text.len(), |at| at + 1);
    let end = tag::next_line_with_tag(&text[..reach]).unwrap_or(reach);
    let kind = if within_limit.len() < text.len() {
        Kind::PastLimit(Limit::CommentBytes)
    } else {
        Kind::UnclosedComment
    };
    let length = text[..end].trim_end().len();
    Extent {
        kind,
        length,
        reach,
    }
}

/// What a token of [`Kind::Comment`] says. Line ends are only wrapping, so they become spaces,
/// but a blank line still parts two paragraphs.
pub fn content(comment: &str) -> String {
    let inside = match comment.strip_prefix('{') {
        Some(rest) => rest.strip_suffix('}').unwrap_or(rest),
        None => comment.trim_start_matches([';', '%']),
    };
    let mut content = String::with_capacity(inside.len());
    for word in words(inside) {
        if !content.is_empty() {
            content.push_str(if word.starts_paragraph { "\n\n" } else { " " });
        }
        content.push_str(word.text);
    }
    if content.is_ascii() {
        content
    } else {
        content.replace(CLOSING_BRACE_STAND_IN, "}")
    }
}

pub struct Word<'a> {
    pub text: &'a str,
    pub starts_paragraph: bool,
}

pub fn words(mut text: &str) -> impl Iterator<Item = Word<'_>> {
    std::iter::from_fn(move || {
        let rest = text.trim_ascii_start();
        let gap = &text.as_bytes()[..text.len() - rest.len()];
        let count = |end: u8| gap.iter().filter(|&&byte| byte == end).count();
        let word = rest.split_ascii_whitespace().next()?;
        text = &rest[word.len()..];
        Some(Word {
            text: word,
            starts_paragraph: count(b'\n').max(count(b'\r')) > 1,
        })
    })
}
