//! A tag such as `[White "Name"]`, also with other quotes, with none, or with loose ones inside.

use super::typography::{is_blank, is_quote};
use super::{Kind, head, line_length};
use crate::pgn::limits::{Limit, TAG_VALUE_BYTES, WORD_BYTES};
use crate::pgn::tag_names;

/// Room for a value in which every character is escaped.
const LONGEST: usize = 2 * (WORD_BYTES + TAG_VALUE_BYTES);

/// The tag at the start of `text`; `None` if the bracket opens something else.
pub fn measure(text: &str, follows_tag: bool) -> Option<(Kind, usize)> {
    let (name, rest) = split_name(text)?;
    if !(rest.starts_with(is_quote) || follows_tag || tag_names::standard(name).is_some()) {
        return None;
    }
    let (kind, length) = match split_value(head(rest, LONGEST)) {
        Some((value, length)) if !is_too_long(value) => (Kind::Tag, length),
        _ => match line_length(rest) {
            length if length > TAG_VALUE_BYTES => (Kind::PastLimit(Limit::TagValueBytes), length),
            length => (Kind::UnreadableTag, length),
        },
    };
    Some((kind, text.len() - rest.len() + length))
}

/// The name of a token of [`Kind::Tag`].
pub fn name(tag: &str) -> &str {
    split_name(tag).map_or("", |(name, _)| tag_names::standard(name).unwrap_or(name))
}

/// The value of a token of [`Kind::Tag`].
pub fn value(tag: &str) -> String {
    let value = split_name(tag).and_then(|(_, rest)| split_value(rest));
    value.map_or_else(String::new, |(value, _)| unescaped(value))
}

/// Where the first line that starts with a tag in quotes is, after the first line of `text`.
pub fn next_line_with_tag(text: &str) -> Option<usize> {
    memchr::memchr_iter(b'[', text.as_bytes()).find(|&at| {
        let before = text[..at].strip_suffix('\u{feff}').unwrap_or(&text[..at]);
        before.ends_with(['\n', '\r'])
            && split_name(&text[at..]).is_some_and(|(_, rest)| rest.starts_with(is_quote))
    })
}

fn split_name(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start_matches(is_blank);
    let is_in_name = |it: char| it.is_alphanumeric() || matches!(it, '_' | '-' | '+' | '#' | '.');
    let (name, rest) = text.split_at(head(text, WORD_BYTES + 4).find(|it| !is_in_name(it))?);
    let rest = rest.trim_start_matches(|it| it == ':' || it == '=' || is_blank(it));
    name.starts_with(char::is_alphanumeric)
        .then_some((name, rest))
}

/// The value as written, and the length up to the end of the tag.
fn split_value(text: &str) -> Option<(&str, usize)> {
    let Some(inside) = text.strip_prefix(is_quote) else {
        let end = text.find([']', '\n', '\r'])?;
        return text[end..]
            .starts_with(']')
            .then(|| (text[..end].trim_end(), end + 1));
    };
    let opening = text.len() - inside.len();
    let (value, length) =
        closed_value(inside, text.starts_with('"')).or_else(|| rest_of_line(inside))?;
    Some((value, opening + length))
}

/// Up to the first quote that is not escaped and is followed by `]`. Only a straight quote
/// closes a straight one.
fn closed_value(text: &str, is_straight: bool) -> Option<(&str, usize)> {
    let mut is_escaped = false;
    for (at, character) in text
        .char_indices()
        .take_while(|it| !matches!(it.1, '\n' | '\r'))
    {
        let may_close = character == '"' || (!is_straight && is_quote(character));
        if may_close
            && !is_escaped
            && let Some(rest) = after_bracket(&text[at + character.len_utf8()..])
        {
            return Some((&text[..at], text.len() - rest.len()));
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    None
}

/// A value that is not closed as it should be, if its line ends with a quote, a `]` or both.
fn rest_of_line(text: &str) -> Option<(&str, usize)> {
    let line = text[..line_length(text)].trim_end();
    let value = line.strip_suffix(']').map_or(line, str::trim_end);
    let value = value.strip_suffix(is_quote).unwrap_or(value);
    (value.len() < line.len()).then_some((value, line.len()))
}

fn after_bracket(text: &str) -> Option<&str> {
    text.trim_start_matches(is_blank).strip_prefix(']')
}

fn is_too_long(value: &str) -> bool {
    value.len() > TAG_VALUE_BYTES && unescaped(value).len() > TAG_VALUE_BYTES
}

/// A backslash escapes only a quote or another backslash, so `C:\games` stays as it is.
fn unescaped(value: &str) -> String {
    let mut plain = String::with_capacity(value.len());
    let mut rest = value;
    while let Some((before, after)) = rest.split_once('\\') {
        let escapes = after.starts_with(['"', '\\']);
        plain.push_str(before);
        plain.push_str(if escapes { &after[..1] } else { "\\" });
        rest = &after[usize::from(escapes)..];
    }
    plain + rest
}
