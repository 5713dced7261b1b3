//! Fitting a game's text in among the bytes of the others.
//!
//! Only the reader knows where it will part one game from the next, so each fit is read back.

use std::ops::Range;

use super::document::Document;
use super::text_format::{TextFormat, bom};
use crate::pgn::Reader;
use crate::storage::fingerprint::Fingerprint;

/// What the text before a game may need in order to end: nothing, a result, or a comment's brace.
const CLOSINGS: [&str; 4] = ["", "*\n\n", "}\n\n", "} *\n\n"];

#[derive(Debug)]
pub enum Misfit {
    /// The file's encoding cannot hold the text.
    Encoding,
    /// The game would run together with a neighbour.
    Neighbours,
}

/// The file's bytes with `pgn` as the game at `index`. One past the last game appends.
pub fn splice(document: &Document, index: usize, pgn: &str) -> Result<Vec<u8>, Misfit> {
    let site = Site::new(document, index);
    let wanted = reading(pgn.as_bytes());
    let alone = site.format.encode(pgn).ok_or(Misfit::Encoding)?;
    // A few bytes of an old encoding can look like those of another.
    if reading(&[bom(&document.bytes), &alone].concat()) != wanted {
        return Err(Misfit::Encoding);
    }
    CLOSINGS
        .iter()
        .filter_map(|closing| site.insertion(closing, pgn))
        .find(|insertion| site.reads_well(insertion, &wanted))
        .map(|insertion| site.fill(0..document.bytes.len(), &insertion))
        .ok_or(Misfit::Neighbours)
}

/// What each game in `bytes` says.
pub fn reading(bytes: &[u8]) -> Vec<Fingerprint> {
    let entries = Reader::new(bytes).map_while(Result::ok);
    entries
        .map(|entry| Fingerprint::of_game(&entry.game))
        .collect()
}

/// Where in a file a game is to go.
struct Site<'a> {
    bytes: &'a [u8],
    format: TextFormat,
    /// The bytes that give way to it.
    hole: Range<usize>,
    /// Where the game before it starts.
    previous: Option<usize>,
    next: Option<Range<usize>>,
}

impl<'a> Site<'a> {
    fn new(document: &'a Document, index: usize) -> Self {
        let span = |index: usize| Some(document.places.get(index)?.span.clone());
        let end = document.bytes.len();
        Self {
            bytes: &document.bytes,
            format: document.format_at(index),
            hole: span(index).unwrap_or(end..end),
            previous: index.checked_sub(1).and_then(span).map(|span| span.start),
            next: span(index + 1),
        }
    }

    fn insertion(&self, closing: &str, pgn: &str) -> Option<Vec<u8>> {
        let before = &self.bytes[bom(self.bytes).len()..self.hole.start];
        let is_appended = self.hole.is_empty();
        let needs_gap = !before.is_empty() && (is_appended || !closing.is_empty());
        let gap = if needs_gap {
            self.format.line_ends_missing(before)
        } else {
            0
        };
        // A game that is replaced leaves its last line end behind.
        let pgn = if is_appended { pgn } else { pgn.trim_end() };
        let text = [&"\n".repeat(gap), closing, pgn].concat();
        self.format.encode(&text)
    }

    /// Whether the new game and its two neighbours read as three games, the middle one as `wanted`.
    fn reads_well(&self, insertion: &[u8], wanted: &[Fingerprint]) -> bool {
        let bom = bom(self.bytes);
        let start = self.previous.unwrap_or(0).max(bom.len());
        let end = self.next.as_ref().map_or(self.bytes.len(), |next| next.end);
        let found = reading(&[bom, &self.fill(start..end, insertion)].concat());
        let before = usize::from(self.previous.is_some());
        let after = usize::from(self.next.is_some());
        found.len() == before + wanted.len() + after && found[before..].starts_with(wanted)
    }

    /// The bytes in `range`, with `insertion` in the hole.
    fn fill(&self, range: Range<usize>, insertion: &[u8]) -> Vec<u8> {
        let before = &self.bytes[range.start..self.hole.start];
        let after = &self.bytes[self.hole.end..range.end];
        [before, insertion, after].concat()
    }
}
