//! Working out from the start of a table how it is punctuated and where its columns are.

use std::io::Read;

use csv::{ByteRecord, Position, Reader, ReaderBuilder, Terminator};

use super::{Row, RowFault, TableError};
use crate::coach::train::theme::letters;
use crate::model::fen;

pub const HEADINGS: [&str; 5] = [ID, FEN, MOVES, RATING, THEMES];
const ID: &str = "PuzzleId";
const FEN: &str = "FEN";
const MOVES: &str = "Moves";
const RATING: &str = "Rating";
const THEMES: &str = "Themes";

const HIGHEST_RATING: f64 = 4000.0;

#[derive(Clone, Copy)]
pub struct Dialect {
    delimiter: u8,
    line_end: u8,
}

impl Dialect {
    pub fn of(head: &[u8]) -> Self {
        let count = |mark: &u8| head.iter().filter(|&byte| byte == mark).count();
        let is_old_mac = head.contains(&b'\r') && !head.contains(&b'\n');
        Self {
            delimiter: b"|\t;,".iter().copied().max_by_key(count).unwrap_or(b','),
            line_end: if is_old_mac { b'\r' } else { b'\n' },
        }
    }

    /// The CR of a CRLF stays in the last field, to be trimmed.
    pub fn reader<R: Read>(self, text: R) -> Reader<R> {
        ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(self.delimiter)
            .terminator(Terminator::Any(self.line_end))
            .from_reader(text)
    }

    pub fn lines_before(self, position: &Position) -> u64 {
        match self.line_end {
            b'\n' => position.line() - 1,
            // The reader counts only line feeds.
            _ => position.record(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Columns {
    id: usize,
    fen: usize,
    moves: usize,
    rating: usize,
    themes: Option<usize>,
}

impl Columns {
    /// The order of a table with no header.
    const LICHESS: Self = Self {
        id: 0,
        fen: 1,
        moves: 2,
        rating: 3,
        themes: Some(7),
    };

    /// Also gives the number of records that come before the puzzles.
    pub fn find(head: Reader<&[u8]>) -> Result<(Self, usize), TableError> {
        for (index, record) in head.into_byte_records().flatten().enumerate() {
            if column_named(&record, FEN).is_some() {
                return Ok((Self::from_header(&record)?, index + 1));
            }
            if record.len() > Self::LICHESS.rating
                && fen::is_shaped_like_fen(&field(&record, Self::LICHESS.fen))
            {
                // Any lines above are reported as faulty, since they may be puzzles.
                return Ok((Self::LICHESS, 0));
            }
        }
        Err(TableError::NotPuzzles)
    }

    fn from_header(header: &ByteRecord) -> Result<Self, TableError> {
        let required = |name| column_named(header, name).ok_or(TableError::MissingColumn(name));
        Ok(Self {
            id: required(ID)?,
            fen: required(FEN)?,
            moves: required(MOVES)?,
            rating: required(RATING)?,
            themes: column_named(header, THEMES),
        })
    }

    pub fn is_header(self, record: &ByteRecord) -> bool {
        record
            .get(self.fen)
            .is_some_and(|field| field.trim_ascii().eq_ignore_ascii_case(FEN.as_bytes()))
    }

    pub fn row(self, record: &ByteRecord) -> Result<Row, RowFault> {
        let required = |column, name| {
            Some(field(record, column))
                .filter(|text| !text.is_empty())
                .ok_or(RowFault::Missing(name))
        };
        Ok(Row {
            id: required(self.id, ID)?,
            fen: required(self.fen, FEN)?,
            moves: required(self.moves, MOVES)?,
            rating: read_rating(required(self.rating, RATING)?)?,
            themes: self
                .themes
                .map(|column| field(record, column))
                .unwrap_or_default(),
        })
    }
}

fn column_named(header: &ByteRecord, name: &str) -> Option<usize> {
    (0..header.len()).find(|&column| letters(&field(header, column)).eq(letters(name)))
}

fn field(record: &ByteRecord, column: usize) -> String {
    let text = String::from_utf8_lossy(record.get(column).unwrap_or_default());
    text.trim().to_owned()
}

/// A spreadsheet may write 1500 as 1500.0 or 1,500.
fn read_rating(text: String) -> Result<u16, RowFault> {
    let marks = [',', '.', ' ', '\u{a0}', '\u{202f}', '\''];
    let plain = match text.split(marks).collect::<Vec<_>>()[..] {
        [thousands, units, ..] if thousands.len() == 1 && units.len() == 3 => {
            format!("{thousands}{units}")
        }
        _ => text.replace(',', "."),
    };
    match plain.parse::<f64>() {
        Ok(rating) if (0.0..=HIGHEST_RATING).contains(&rating) => Ok(rating.round() as u16),
        _ => Err(RowFault::Rating(text)),
    }
}
