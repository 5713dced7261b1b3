//! Adding the puzzles of a Lichess CSV to the user's own.

use std::collections::HashSet;
use std::fmt;
use std::path::Path;

use super::{puzzle_file, unwritable};
use crate::coach::train::Puzzles;
use crate::coach::train::table::{Row, TableError};
use crate::model::words::{counted, grouped};
use crate::storage::lock;
use crate::storage::reason::reason;

/// Lichess has millions, and these are all held in memory.
const MOST_PUZZLES: usize = 100_000;
/// A file with this many is of some other kind, and may be huge.
const MOST_FAULTS: usize = 1_000;

const ARCHIVE_EXTENSIONS: [&str; 5] = ["zst", "bz2", "gz", "xz", "zip"];

#[derive(Clone, Debug, Default)]
pub struct Imported {
    pub added: usize,
    /// Skipped, since a puzzle of that id was there already.
    pub known: usize,
    pub refused: usize,
    /// With its line.
    pub first_fault: Option<String>,
    pub stopped: Option<Stop>,
    /// All that there now are.
    pub puzzles: Puzzles,
}

/// Why the rest of the file was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Full { limit: usize },
    TooManyFaults,
}

pub fn import_puzzles(data_dir: &Path, csv: &Path) -> Result<Imported, String> {
    import_up_to(MOST_PUZZLES, data_dir, csv)
}

pub(super) fn import_up_to(limit: usize, data_dir: &Path, csv: &Path) -> Result<Imported, String> {
    let lines = puzzle_file::open(csv).map_err(|error| refusal(csv, error))?;
    let path = puzzle_file::path(data_dir);
    let unwritable = |error| unwritable(&path, &error);
    let _lock = lock::wait_for(data_dir, ".puzzles.lock").map_err(unwritable)?;
    let (mut rows, warning) = puzzle_file::read(data_dir);
    if let Some(warning) = warning {
        return Err(warning);
    }

    let known = Puzzles::bundled().iter().chain(&rows);
    let mut ids: HashSet<String> = known.map(|row| row.id.clone()).collect();
    let mut imported = Imported::default();
    for line in lines {
        let line = line.map_err(|error| refusal(csv, error.into()))?;
        let playable = |row: Row| row.puzzle().map(|_| row);
        match line.row.and_then(playable) {
            Ok(row) if ids.contains(&row.id) => imported.known += 1,
            Ok(_) if rows.len() >= limit => imported.stopped = Some(Stop::Full { limit }),
            Ok(row) => {
                ids.insert(row.id.clone());
                rows.push(row);
                imported.added += 1;
            }
            Err(fault) => imported.refuse(format!("line {}: {fault}", line.number)),
        }
        if imported.stopped.is_some() {
            break;
        }
    }

    if imported.added > 0 {
        puzzle_file::write(&path, &rows).map_err(unwritable)?;
    }
    imported.puzzles = Puzzles::with_imported(rows);
    Ok(imported)
}

fn refusal(csv: &Path, error: TableError) -> String {
    let name = csv.display();
    let is_archive = csv
        .extension()
        .is_some_and(|extension| ARCHIVE_EXTENSIONS.iter().any(|it| extension == *it));
    match error {
        TableError::Unreadable(error) => format!("cannot open {name}: {}", reason(&error)),
        _ if is_archive => format!("{name} is compressed: unpack it, and import the CSV inside"),
        error => format!("{name} {error}"),
    }
}

impl Imported {
    fn refuse(&mut self, fault: String) {
        self.first_fault.get_or_insert(fault);
        self.refused += 1;
        if self.refused == MOST_FAULTS {
            self.stopped = Some(Stop::TooManyFaults);
        }
    }
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Imported {}", counted(self.added, "puzzle"))?;
        match self.known {
            0 => write!(f, ".")?,
            1 => write!(f, "; 1 was here already.")?,
            known => write!(f, "; {} were here already.", grouped(known))?,
        }
        match (self.refused, &self.first_fault) {
            (_, None) => {}
            (1, Some(fault)) => write!(f, " Skipped {fault}.")?,
            (refused, Some(fault)) => write!(
                f,
                " Skipped {}, the first being {fault}.",
                counted(refused, "line")
            )?,
        }
        match self.stopped {
            None => Ok(()),
            Some(Stop::Full { limit }) => write!(
                f,
                " The rest was not read: Tabiya keeps at most {} imported puzzles.",
                grouped(limit)
            ),
            Some(Stop::TooManyFaults) => write!(f, " The rest was not read."),
        }
    }
}
