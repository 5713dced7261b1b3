//! Which program and arguments a user means. No shell reads the text, so nothing in it expands.

use std::path::{self, Path, PathBuf};

use super::{Spec, find_program};
use crate::model::words::QUOTES;

/// No system has a longer path.
const LONGEST_PATH: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Invocation {
    /// A path or an installed program's name, then any arguments.
    Typed(String),
    Exact(Spec),
}

impl From<PathBuf> for Invocation {
    fn from(path: PathBuf) -> Self {
        Self::Exact(Spec::at(&path))
    }
}

impl Invocation {
    /// Looks at the disk, since only that can tell a space in a path from one after it.
    /// `full_path` gives the file that a typed path names.
    pub fn resolve(self, full_path: impl Fn(&Path) -> PathBuf) -> Spec {
        let text = match self {
            Self::Typed(text) => text,
            Self::Exact(spec) => {
                let path = full_path(&spec.path);
                return Spec { path, ..spec };
            }
        };
        let text = text.trim();
        let file = |name: &str| Some(full_path(Path::new(name))).filter(|it| it.is_file());
        let spaces = text.rmatch_indices(char::is_whitespace).map(|it| it.0);
        let longest_path = ([text.len()].into_iter().chain(spaces))
            .filter(|&end| end <= LONGEST_PATH)
            .find_map(|end| Some((file(&text[..end])?, &text[end..])));
        let (path, rest) = longest_path.unwrap_or_else(|| {
            let (name, rest) = first_word(text).unwrap_or_default();
            match file(&name).or_else(|| find_program(&name)) {
                Some(path) => (path, rest),
                None if in_quotes(text).is_some() => (full_path(Path::new(&name)), rest),
                None => (full_path(Path::new(text)), ""),
            }
        });
        Spec::with_arguments(&path, words(rest))
    }
}

impl Spec {
    /// The engine will start in another folder, so a file that is named from this one gets its
    /// full path.
    pub fn with_arguments(path: &Path, arguments: Vec<String>) -> Self {
        let anchored = |argument: &String| {
            let file = Path::new(argument);
            let is_named_from_here = argument.contains(|it| it == '.' || path::is_separator(it))
                && file.is_file()
                && !path.with_file_name(file).exists();
            let full = path::absolute(file).ok().filter(|_| is_named_from_here)?;
            full.into_os_string().into_string().ok()
        };
        let arguments = arguments.into_iter().map(|it| anchored(&it).unwrap_or(it));
        Self {
            arguments: arguments.collect(),
            ..Self::at(path)
        }
    }

    /// The path and the arguments, for people to read.
    pub fn command_line(&self) -> String {
        let arguments = self.arguments.iter().map(|argument| {
            if argument.is_empty() || argument.contains(char::is_whitespace) {
                format!(" \"{argument}\"")
            } else {
                format!(" {argument}")
            }
        });
        self.path.display().to_string() + &arguments.collect::<String>()
    }
}

fn words(mut text: &str) -> Vec<String> {
    let mut words = Vec::new();
    while let Some((word, rest)) = first_word(text) {
        words.push(word);
        text = rest;
    }
    words
}

/// With what follows it. A backslash is a letter like any other, as Windows paths need.
fn first_word(text: &str) -> Option<(String, &str)> {
    let text = text.trim_start();
    if let Some((word, rest)) = in_quotes(text) {
        return Some((word.to_owned(), rest));
    }
    // As in --weights="big net.pb".
    let mut is_quoted = false;
    let end = text.find(|letter: char| {
        is_quoted ^= letter == '"';
        letter.is_whitespace() && !is_quoted
    });
    let (word, rest) = text.split_at(end.unwrap_or(text.len()));
    (!word.is_empty()).then(|| (word.replace('"', ""), rest))
}

fn in_quotes(text: &str) -> Option<(&str, &str)> {
    QUOTES.iter().find_map(|&(open, close)| {
        let inside = text.strip_prefix(open)?;
        let ends = inside.match_indices(close);
        ends.map(|(at, mark)| (&inside[..at], &inside[at + mark.len()..]))
            .find(|(_, rest)| rest.chars().next().is_none_or(char::is_whitespace))
    })
}
