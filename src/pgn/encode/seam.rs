//! What has to go between two games for them to stay two.
//!
//! Only the reader knows where it will part one game from the next, so each seam is read back.

use std::io::Cursor;

use super::places::places_in;
use super::text_format::TextFormat;

/// What the text before a game may need in order to end: nothing, a result, or a comment's brace.
const CLOSINGS: [&str; 4] = ["", "*\n\n", "}\n\n", "} *\n\n"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    /// Nothing is added unless it must be.
    AsItIs,
    BlankLine,
}

pub struct Seam<'a> {
    pub format: &'a TextFormat,
    pub bom: &'a [u8],
    /// From the start of the game before, or of the file if there is none.
    pub before: &'a [u8],
    pub has_previous: bool,
    /// Up to the end of the next game.
    pub after: &'a [u8],
    /// Where in `after` that game starts.
    pub game_start: u64,
}

impl Seam<'_> {
    /// What goes between them. `None` if nothing keeps the games apart.
    pub fn joint(&self, spacing: Spacing) -> Option<Vec<u8>> {
        if spacing == Spacing::AsItIs && self.holds(&[]) {
            return Some(Vec::new());
        }
        let gap = match self.before {
            [] => String::new(),
            before => "\n".repeat(self.format.line_ends_missing(before)),
        };
        CLOSINGS
            .iter()
            .map(|closing| self.format.encode(&[&gap, *closing].concat()))
            .find(|joint| self.holds(joint))
    }

    fn holds(&self, joint: &[u8]) -> bool {
        let bytes = [self.bom, self.before, joint, self.after].concat();
        let start = (bytes.len() - self.after.len()) as u64 + self.game_start;
        let places = places_in(Cursor::new(bytes)).unwrap_or_default();
        let next = places.get(usize::from(self.has_previous));
        next.is_some_and(|next| next.span.start == start)
    }
}
