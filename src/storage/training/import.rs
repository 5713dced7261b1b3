//! Adding the puzzles of a Lichess CSV to the user's own.

use std::collections::HashSet;
use std::path::Path;

use super::error::TrainingError;
use super::puzzle_file;
use crate::coach::train::Puzzles;
use crate::coach::train::table::{RowFault, Spread, TableError};
use crate::storage::atomic::Draft;

/// Lichess has millions, and these are all held in memory.
const MOST_PUZZLES: usize = 100_000;
/// A file with this many is of some other kind, and may be huge.
const MOST_FAULTS: usize = 1_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Imported {
    pub added: usize,
    /// Skipped, since a puzzle of that id was there already.
    pub known: usize,
    /// Left out of the spread, for want of room.
    pub passed_over: usize,
    pub refused: usize,
    /// With its line.
    pub first_fault: Option<(u64, RowFault)>,
    pub stopped: Option<Stop>,
}

/// Why the rest of the file was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Full { limit: usize },
    TooManyFaults,
}

/// Also returns all the puzzles that there now are.
pub fn import_puzzles(data_dir: &Path, csv: &Path) -> Result<(Imported, Puzzles), TrainingError> {
    import_up_to(MOST_PUZZLES, data_dir, csv)
}

pub(super) fn import_up_to(
    limit: usize,
    data_dir: &Path,
    csv: &Path,
) -> Result<(Imported, Puzzles), TrainingError> {
    let lines = puzzle_file::open(csv).map_err(|error| refusal(csv, error))?;
    let path = puzzle_file::path(data_dir);
    let unwritable = |error| TrainingError::Unwritable(path.clone(), error);
    let draft = Draft::begin_with_folder(&path).map_err(unwritable)?;
    let (mut rows, warning) = puzzle_file::read(data_dir);
    if let Some(warning) = warning {
        return Err(warning);
    }

    let known = Puzzles::bundled().iter().chain(&rows);
    let mut ids: HashSet<String> = known.map(|row| row.id.clone()).collect();
    let mut imported = Imported::default();
    let room = limit.saturating_sub(rows.len());
    let mut spread = Spread::new(room);
    for line in lines {
        let line = line.map_err(|error| refusal(csv, error.into()))?;
        // Of millions of rows, only the few that are taken are played through.
        let taken = line.row.and_then(|row| {
            if ids.contains(&row.id) {
                imported.known += 1;
            } else if room == 0 {
                imported.stopped = Some(Stop::Full { limit });
            } else if spread.wants(&row) {
                row.puzzle()?;
                ids.insert(row.id.clone());
                if let Some(dropped) = spread.take(row) {
                    ids.remove(&dropped.id);
                    imported.passed_over += 1;
                }
            } else {
                imported.passed_over += 1;
            }
            Ok(())
        });
        if let Err(fault) = taken {
            imported.refuse(line.number, fault);
        }
        if imported.stopped.is_some() {
            break;
        }
    }

    let added = spread.into_rows();
    imported.added = added.len();
    rows.extend(added);
    if imported.added > 0 {
        puzzle_file::write(draft, &rows).map_err(unwritable)?;
    }
    Ok((imported, Puzzles::with_imported(rows)))
}

fn refusal(csv: &Path, error: TableError) -> TrainingError {
    match error {
        TableError::Unreadable(error) => TrainingError::Unreadable(csv.to_owned(), error),
        error => TrainingError::NoTable(csv.to_owned(), error),
    }
}

impl Imported {
    fn refuse(&mut self, line: u64, fault: RowFault) {
        self.first_fault.get_or_insert((line, fault));
        self.refused += 1;
        if self.refused == MOST_FAULTS {
            self.stopped = Some(Stop::TooManyFaults);
        }
    }
}
