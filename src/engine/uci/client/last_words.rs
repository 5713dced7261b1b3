//! What an engine said beside the protocol, which is how it explains that it has to stop.

use std::collections::VecDeque;
use std::fmt;

use crate::model::words::printable;

/// Stockfish takes five lines to say that its network is missing.
const MOST_LINES: usize = 5;
const LONGEST_LINE: usize = 160;

/// The latest few lines, printable.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LastWords(VecDeque<String>);

impl LastWords {
    pub(super) fn note(&mut self, line: &str) {
        let words: Vec<&str> = line.split_whitespace().collect();
        let text = match &words[..] {
            [] | ["id", ..] | ["info", "string"] => return,
            ["info", "string", text @ ..] => text,
            ["info", ..] => return,
            text => text,
        };
        if self.0.len() == MOST_LINES {
            self.0.pop_front();
        }
        let shown: String = text.join(" ").chars().take(LONGEST_LINE).collect();
        self.0.push_back(printable(&shown));
    }

    pub(super) fn followed_by(mut self, later: Self) -> Self {
        later.0.iter().for_each(|line| self.note(line));
        self
    }
}

/// Goes on from a sentence that says that the engine has ended.
impl fmt::Display for LastWords {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return Ok(());
        }
        let lines: Vec<&str> = self.0.iter().map(String::as_str).collect();
        write!(f, ", and last said \"{}\"", lines.join(" / "))
    }
}
