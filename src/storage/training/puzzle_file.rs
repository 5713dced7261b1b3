//! `puzzles.csv`, where imported puzzles are kept.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::TrainingError;
use crate::coach::train::table::{self, Row, Rows, TableError};
use crate::storage::atomic::Draft;
use crate::storage::pgn_input::open_unpacked;
use crate::storage::toml_file::Unusable;
use crate::storage::toml_file::is_absent;

pub fn path(data_dir: &Path) -> PathBuf {
    data_dir.join("puzzles.csv")
}

/// Any table of puzzles, ours or the user's, plain or compressed.
pub fn open(path: &Path) -> Result<Rows<'static>, TableError> {
    let text = open_unpacked(path, &["csv"])?;
    Rows::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(text))
}

/// The rows that can be read, and a warning if that is not all. The file must then stay as it is.
pub fn read(data_dir: &Path) -> (Vec<Row>, Option<TrainingError>) {
    let path = path(data_dir);
    let mut rows = Vec::new();
    let fault = match read_into(&mut rows, &path) {
        Ok(damaged_line) => damaged_line.map(|number| TrainingError::PuzzleLine(path, number)),
        Err(TableError::Empty) => None,
        Err(TableError::Unreadable(error)) if is_absent(&error) => None,
        Err(TableError::Unreadable(error)) => {
            Some(TrainingError::Puzzles(path, Unusable::Unreadable(error)))
        }
        Err(_) => Some(TrainingError::Puzzles(path, Unusable::Damaged)),
    };
    (rows, fault)
}

pub fn write(mut draft: Draft, rows: &[Row]) -> io::Result<()> {
    draft.write_all(&table::write(rows)?)?;
    draft.publish()
}

/// Returns the first line that is not a row.
fn read_into(rows: &mut Vec<Row>, path: &Path) -> Result<Option<u64>, TableError> {
    let mut damaged_line = None;
    for line in open(path)? {
        let line = line?;
        match line.row {
            Ok(row) => rows.push(row),
            Err(_) => damaged_line = damaged_line.or(Some(line.number)),
        }
    }
    Ok(damaged_line)
}
