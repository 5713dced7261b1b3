//! What the typed commands of all features are made of.

use std::path::PathBuf;

use shakmaty::{Color, Role, Square};

use crate::controller::command::Command;
use crate::controller::reply::Refusal;
use crate::model::keys;
use crate::model::words::QUOTES;

/// `None` when the words do not fit the usage.
pub type Parsed = Result<Option<Command>, Refusal>;

/// A command word, and how its line is read.
pub struct Verb {
    /// Starts with the word itself.
    pub usage: &'static str,
    reader: fn(&[&str], &str) -> Parsed,
}

/// `reader` takes the words after the verb, and the same as one text.
pub const fn verb(usage: &'static str, reader: fn(&[&str], &str) -> Parsed) -> Verb {
    Verb { usage, reader }
}

impl Verb {
    pub fn word(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }

    pub fn read(&self, words: &[&str], text: &str) -> Result<Command, Refusal> {
        (self.reader)(words, text)?.ok_or(Refusal::Usage(self.usage))
    }
}

pub fn read_as(command: impl Into<Command>) -> Parsed {
    Ok(Some(command.into()))
}

/// For a verb that takes no more words.
pub fn alone(words: &[&str], command: impl Into<Command>) -> Parsed {
    Ok(words.is_empty().then(|| command.into()))
}

pub fn is(word: &str, expected: &str) -> bool {
    word.eq_ignore_ascii_case(expected)
}

pub fn square(word: &str) -> Result<Square, Refusal> {
    let square = word.to_ascii_lowercase().parse();
    square.map_err(|_| Refusal::NotASquare(word.to_owned()))
}

pub fn color(word: &str) -> Result<Color, Refusal> {
    let color = word.to_ascii_lowercase().parse();
    color.map_err(|_| Refusal::NotAColor(word.to_owned()))
}

pub fn role(word: &str) -> Option<Role> {
    Role::ALL.into_iter().find(|&it| is(word, keys::role(it)))
}

/// The words of a move as notation, without a number or `to`, and with a promotion's name as its letter.
pub fn move_text(words: &[&str]) -> String {
    let unnumbered = |word: &&str| match word.trim_start_matches(char::is_numeric) {
        rest if rest.starts_with(['.', '…']) => rest.trim_start_matches(['.', '…']).to_owned(),
        _ => (*word).to_owned(),
    };
    let mut parts: Vec<String> = words.iter().map(unnumbered).collect();
    if words.len() > 2 && is(words[1], "to") {
        parts.remove(1);
    }
    if let [_, .., last] = parts.as_mut_slice()
        && let Some(promotion) = role(last)
    {
        *last = promotion.upper_char().to_string();
    }
    parts.join(" ").trim().to_owned()
}

/// A file name, in quotes or not, and the words after it. A backslash is part of the name.
pub fn file_and_options(
    text: &str,
    is_option: fn(&str) -> bool,
) -> Result<(Option<PathBuf>, Vec<&str>), Refusal> {
    let quotes = QUOTES.iter().find(|(open, _)| text.starts_with(*open));
    let (name, rest) = if let Some(&(open, close)) = quotes {
        let inside = &text[open.len_utf8()..];
        inside.rsplit_once(close).ok_or(Refusal::OpenQuote)?
    } else {
        let mut name = text;
        while let Some((start, last)) = name.rsplit_once(char::is_whitespace)
            && is_option(last)
        {
            name = start.trim_end();
        }
        text.split_at(name.len())
    };
    let path = (!name.is_empty()).then(|| name.into());
    Ok((path, rest.split_whitespace().collect()))
}

/// A file name with nothing after it.
pub fn file(text: &str) -> Result<Option<PathBuf>, Refusal> {
    let (path, rest) = file_and_options(text, |_| false)?;
    Ok(path.filter(|_| rest.is_empty()))
}
