//! The games of about a megabyte of a file. Segments share nothing, so each core has its own.
//!
//! A segment is a run of bytes that is read where it lies, in memory or in a mapped file.

use std::ops::Range;

use bytes::Bytes;
use self_cell::self_cell;
use shakmaty::{ByColor, CastlingMode, Chess};
use zerocopy::little_endian::{U16, U32, U64};
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use super::ply::Ply;
use super::strings::{StringId, Strings};
use crate::index::query::Ending;
use crate::model::fen;
use crate::model::speed::Speed;
use crate::pgn::Place;

/// The lengths of the parts, which follow in the order of [`Segment`].
#[derive(FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct Header {
    pub games: U32,
    pub plies: U32,
    pub strings: U32,
    pub text: U32,
    pub folded_text: U32,
    /// Where the next game is to be looked for. The line is 0 near the end of the file.
    pub resume_offset: U64,
    pub resume_line: U64,
}

/// A game's start position and moves, as places in its segment.
#[derive(Debug, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct Line {
    pub start: U32,
    pub plies: [U32; 2],
    /// From 1, in the order of [`Ending::ALL`].
    pub ending: u8,
    /// Most games can be ruled out of a search for an endgame by this alone.
    pub captures: u8,
}

/// A game's tags, and its place in the file.
#[derive(Debug, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct Record {
    pub texts: [U32; Field::COUNT],
    /// White's and Black's. 0 is unknown.
    pub ratings: [U16; 2],
    /// Orders the games of one date. 0 is unknown.
    pub time: U32,
    pub span: [U64; 2],
    pub line: U64,
    pub checksum: U64,
    /// From 1, in the order of [`Speed::ALL`].
    pub speed: u8,
    pub is_from_blacks_side: u8,
}

/// The texts of a record. What is unknown is empty.
#[derive(Clone, Copy, Debug)]
pub enum Field {
    White,
    Black,
    Event,
    Date,
    Round,
    /// With the round, it tells a rematch from a copy.
    TimeOfDay,
    /// The name of a study's chapter.
    Title,
    Eco,
    Opening,
    Error,
    Encoding,
}

impl Field {
    pub const COUNT: usize = Self::Encoding as usize + 1;
}

impl Line {
    pub fn ending(&self) -> Option<Ending> {
        Ending::ALL
            .get(usize::from(self.ending).checked_sub(1)?)
            .copied()
    }

    fn plies(&self) -> Range<usize> {
        self.plies[0].get() as usize..self.plies[1].get() as usize
    }
}

impl Record {
    pub fn id(&self, field: Field) -> StringId {
        self.texts[field as usize].get()
    }

    pub fn ratings(&self) -> ByColor<u16> {
        let [white, black] = self.ratings.map(U16::get);
        ByColor { white, black }
    }

    pub fn span(&self) -> Range<u64> {
        self.span[0].get()..self.span[1].get()
    }

    pub fn speed(&self) -> Option<Speed> {
        Speed::ALL
            .get(usize::from(self.speed).checked_sub(1)?)
            .copied()
    }
}

#[derive(Debug)]
pub struct Segment<'a> {
    pub records: &'a [Record],
    /// One for each record. They stand apart, since a position search needs little else.
    pub lines: &'a [Line],
    plies: &'a [Ply],
    pub strings: Strings<'a>,
    /// The strings as a search compares them, under the same ids.
    pub folded: Strings<'a>,
    /// A line for each: its FEN, after `960 ` if that is how it castles.
    pub starts: Vec<Chess>,
    pub resume_at: Option<Place>,
    pub faulty: usize,
}

self_cell!(
    pub struct Stored {
        owner: Bytes,
        #[covariant]
        dependent: Segment,
    }

    impl {Debug}
);

impl Stored {
    /// `None` unless `bytes` are a segment on which every method is safe to call.
    pub fn checked(bytes: Bytes) -> Option<Self> {
        Self::try_new(bytes, |bytes| Segment::checked(bytes).ok_or(())).ok()
    }
}

impl<'a> Segment<'a> {
    fn checked(bytes: &'a [u8]) -> Option<Self> {
        let (header, mut rest) = Header::ref_from_prefix(bytes).ok()?;
        let (records, lines) = (
            take(&mut rest, header.games)?,
            take(&mut rest, header.games)?,
        );
        let plies = take(&mut rest, header.plies)?;
        let mut table =
            |length| Strings::checked(take(&mut rest, length)?, take(&mut rest, header.strings)?);
        let (strings, folded) = (table(header.text)?, table(header.folded_text)?);
        let (offset, line) = (header.resume_offset.get(), header.resume_line.get());
        let mut segment = Self {
            records,
            lines,
            plies,
            strings,
            folded,
            starts: str::from_utf8(rest)
                .ok()?
                .lines()
                .map(start)
                .collect::<Option<_>>()?,
            resume_at: (line > 0).then_some(Place { offset, line }),
            faulty: 0,
        };
        let is_sound = |(record, line): (&Record, &Line)| {
            record
                .texts
                .iter()
                .all(|id| id.get() < header.strings.get())
                && record.span[0].get() <= record.span[1].get()
                && (line.start.get() as usize) < segment.starts.len()
                && plies.get(line.plies()).is_some()
        };
        records.iter().zip(lines).all(is_sound).then_some(())?;
        segment.faulty = (0..records.len())
            .filter(|&it| segment.is_faulty(it))
            .count();
        Some(segment)
    }

    pub fn text(&self, game: usize, field: Field) -> &'a str {
        self.strings.get(self.records[game].id(field))
    }

    pub fn folded_text(&self, game: usize, field: Field) -> &'a str {
        self.folded.get(self.records[game].id(field))
    }

    pub fn plies_of(&self, game: usize) -> &'a [Ply] {
        &self.plies[self.lines[game].plies()]
    }

    pub fn start_of(&self, game: usize) -> &Chess {
        &self.starts[self.lines[game].start.get() as usize]
    }

    pub fn is_faulty(&self, game: usize) -> bool {
        !self.text(game, Field::Error).is_empty()
    }
}

fn take<'a, T: FromBytes + Immutable + KnownLayout>(
    bytes: &mut &'a [u8],
    count: U32,
) -> Option<&'a [T]> {
    let (items, rest) = <[T]>::ref_from_prefix_with_elems(bytes, count.get() as usize).ok()?;
    *bytes = rest;
    Some(items)
}

fn start(line: &str) -> Option<Chess> {
    let (mode, text) = match line.strip_prefix("960 ") {
        Some(text) => (CastlingMode::Chess960, text),
        None => (CastlingMode::Standard, line),
    };
    fen::playable(fen::read_setup(text).ok()?, mode).ok()
}
