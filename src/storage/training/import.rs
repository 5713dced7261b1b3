//! Adding the puzzles of a Lichess CSV to the user's own.

use std::collections::HashSet;
use std::fmt;
use std::path::Path;

use super::{puzzle_file, unwritable};
use crate::coach::train::Puzzles;
use crate::coach::train::table::{Spread, TableError};
use crate::model::words::{counted, grouped};
use crate::storage::atomic::Draft;
use crate::storage::reason::reason;

/// Lichess has millions, and these are all held in memory.
const MOST_PUZZLES: usize = 100_000;
/// A file with this many is of some other kind, and may be huge.
const MOST_FAULTS: usize = 1_000;

#[derive(Clone, Debug, Default)]
pub struct Imported {
    pub added: usize,
    /// Skipped, since a puzzle of that id was there already.
    pub known: usize,
    /// Left out of the spread, for want of room.
    pub passed_over: usize,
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
            imported.refuse(format!("line {}: {fault}", line.number));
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
    imported.puzzles = Puzzles::with_imported(rows);
    Ok(imported)
}

fn refusal(csv: &Path, error: TableError) -> String {
    let name = csv.display();
    match error {
        TableError::Unreadable(error) => format!("cannot open {name}: {}", reason(&error)),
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
        if self.passed_over > 0 {
            let all = grouped(self.added + self.passed_over);
            write!(
                f,
                " of {all}, spread over ratings and themes, as there is no room for more"
            )?;
        }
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
