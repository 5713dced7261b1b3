//! The games of about a megabyte of a file. Segments share nothing, so each core has its own.

use std::ops::Range;
use std::sync::OnceLock;

use shakmaty::{ByColor, Chess};

use super::ply::Ply;
use super::strings::{StringId, Strings};
use crate::index::fold::fold;
use crate::index::query::Ending;
use crate::pgn::Place;

#[derive(Debug, Default)]
pub struct Segment {
    pub records: Vec<Record>,
    /// One for each record. They stand apart, since a position search needs little else.
    pub lines: Vec<Line>,
    pub plies: Vec<Ply>,
    pub starts: Vec<Chess>,
    pub strings: Strings,
    /// Where the next game is to be looked for. `None` near the end of the file.
    pub resume_at: Option<Place>,
    pub(super) folded: OnceLock<Strings>,
}

/// A game's start position and moves, as places in its segment.
#[derive(Clone, Debug)]
pub struct Line {
    pub start: u32,
    pub plies: Range<u32>,
    pub ending: Option<Ending>,
    /// Most games can be ruled out of a search for an endgame by this alone.
    pub captures: u8,
}

/// A game's tags, and its place in the file.
#[derive(Clone, Debug)]
pub struct Record {
    pub texts: [StringId; Field::COUNT],
    /// 0 is unknown.
    pub ratings: ByColor<u16>,
    /// Orders the games of one date. 0 is unknown.
    pub time: u32,
    pub span: Range<u64>,
    pub line: u64,
    pub checksum: u64,
}

/// The texts of a record. What is unknown is empty.
#[derive(Clone, Copy, Debug)]
pub enum Field {
    White,
    Black,
    Event,
    Date,
    /// The round and the time of day, which tell a rematch from a copy.
    Occasion,
    Eco,
    Opening,
    Error,
    Encoding,
}

impl Field {
    pub const COUNT: usize = Self::Encoding as usize + 1;
}

impl Record {
    pub fn id(&self, field: Field) -> StringId {
        self.texts[field as usize]
    }
}

impl Segment {
    pub fn text(&self, game: usize, field: Field) -> &str {
        self.strings.get(self.records[game].id(field))
    }

    pub fn folded_text(&self, game: usize, field: Field) -> &str {
        self.folded().get(self.records[game].id(field))
    }

    /// The strings as a search compares them, under the same ids.
    pub fn folded(&self) -> &Strings {
        self.folded
            .get_or_init(|| self.strings.iter().map(fold).collect())
    }

    pub fn plies_of(&self, game: usize) -> &[Ply] {
        let Range { start, end } = self.lines[game].plies;
        &self.plies[start as usize..end as usize]
    }

    pub fn start_of(&self, game: usize) -> &Chess {
        &self.starts[self.lines[game].start as usize]
    }

    pub fn is_faulty(&self, game: usize) -> bool {
        !self.text(game, Field::Error).is_empty()
    }
}
