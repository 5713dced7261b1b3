//! Puzzles as a table in the form of Lichess's database, also after a spreadsheet has saved it.

mod layout;
mod row;
mod spread;
#[cfg(test)]
mod tests;

use std::io::{self, Read};

use csv::ByteRecord;
use thiserror::Error;

use self::layout::{Columns, Dialect};
pub use self::row::{Row, RowFault};
pub use self::spread::Spread;

/// How much of a text may pass before it has to show itself a table of puzzles.
const HEAD_BYTES: u64 = 16 * 1024;
/// A real one has 200 bytes. The reader holds a whole row, however long.
const ROW_BYTES: u64 = 1 << 20;

/// Completes a sentence that starts with the file's name.
#[derive(Debug, Error)]
pub enum TableError {
    #[error("is empty")]
    Empty,
    #[error("is not a Lichess puzzle CSV, whose columns start with PuzzleId, FEN, Moves, Rating")]
    NotPuzzles,
    #[error("has no {0} column")]
    MissingColumn(&'static str),
    #[error(transparent)]
    Unreadable(#[from] io::Error),
}

#[derive(Debug)]
pub struct Line {
    /// From 1, as an editor counts.
    pub number: u64,
    pub row: Result<Row, RowFault>,
}

/// The lines of a UTF-8 table, without titles, headers and blanks.
pub struct Rows<'a> {
    reader: csv::Reader<io::Take<Box<dyn Read + 'a>>>,
    record: ByteRecord,
    dialect: Dialect,
    columns: Columns,
}

impl<'a> Rows<'a> {
    pub fn new(mut text: impl Read + 'a) -> Result<Self, TableError> {
        let mut head = Vec::new();
        text.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
        if head.trim_ascii().is_empty() {
            return Err(TableError::Empty);
        }
        let dialect = Dialect::of(&head);
        let (columns, preamble) = Columns::find(dialect.reader(&head[..]))?;
        // With every record ended, the reader's count of line ends gives its line.
        let whole = io::Cursor::new(head).chain(text).chain(&b"\n"[..]);
        let whole: Box<dyn Read> = Box::new(whole);
        let mut reader = dialect.reader(whole.take(ROW_BYTES));
        reader.byte_records().take(preamble).for_each(drop);
        Ok(Self {
            reader,
            record: ByteRecord::new(),
            dialect,
            columns,
        })
    }

    fn next_line(&mut self) -> io::Result<Option<Line>> {
        while self.reader.read_byte_record(&mut self.record)? {
            let is_cut = self.reader.get_ref().limit() == 0;
            self.reader.get_mut().set_limit(ROW_BYTES);
            let is_blank = self.record.as_slice().trim_ascii().is_empty();
            // Files that were joined have a header each.
            if is_blank || self.columns.is_header(&self.record) {
                continue;
            }
            let inner_ends = self
                .record
                .as_slice()
                .iter()
                .filter(|&&byte| byte == b'\n')
                .count();
            let last_line = self.dialect.lines_before(self.reader.position());
            // A quotation that is never closed takes in the record's own line end too.
            let has_own_end = !is_cut && !self.record.as_slice().ends_with(b"\n");
            let number = (last_line + u64::from(!has_own_end)).saturating_sub(inner_ends as u64);
            let row = match inner_ends {
                0 if is_cut => Err(RowFault::TooLong),
                0 => self.columns.row(&self.record),
                _ => Err(RowFault::OpenQuote),
            };
            return Ok(Some(Line { number, row }));
        }
        Ok(None)
    }
}

impl Iterator for Rows<'_> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_line().transpose()
    }
}

/// With only the columns that a [`Row`] has.
pub fn write(rows: &[Row]) -> io::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(layout::HEADINGS)?;
    for row in rows {
        table.write_record([
            &row.id,
            &row.fen,
            &row.moves,
            &row.rating.to_string(),
            &row.themes,
        ])?;
    }
    table.into_inner().map_err(|error| error.into_error())
}
