//! The book's file: a header and two tables, each sorted by position. `docs/levels.md` has the bytes.

use super::{Record, Sideline};

/// The parts of the file.
#[derive(Clone, Copy, Debug)]
pub struct Tables<'a> {
    /// How many games were counted.
    pub games: u32,
    /// The book proper.
    pub records: &'a [[u8; Record::BYTES]],
    /// What only the explorer shows.
    pub sidelines: &'a [[u8; Sideline::BYTES]],
}

impl<'a> Tables<'a> {
    /// For the embedded file, so that one cut short stops the build.
    pub(super) const fn of(file: &'a [u8]) -> Self {
        let (games, rest) = split_number(file);
        let (count, rest) = split_number(rest);
        let (records, rest) = rest.split_at(count as usize * Record::BYTES);
        let (sidelines, rest) = rest.as_chunks();
        assert!(rest.is_empty(), "the book ends inside a record");
        Self {
            games,
            records: records.as_chunks().0,
            sidelines,
        }
    }

    /// The whole file.
    #[cfg(any(test, feature = "internals"))]
    pub fn to_bytes(self) -> Vec<u8> {
        let header = [self.games, self.records.len() as u32].map(u32::to_le_bytes);
        let (records, sidelines) = (self.records.as_flattened(), self.sidelines.as_flattened());
        [header.as_flattened(), records, sidelines].concat()
    }
}

const fn split_number(bytes: &[u8]) -> (u32, &[u8]) {
    let (number, rest) = bytes.split_first_chunk().expect("the book has a header");
    (u32::from_le_bytes(*number), rest)
}
