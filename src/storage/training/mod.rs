//! Training progress and imported puzzles, shared by every window. Each call waits on the disk.

mod format;
mod import;
mod progress_file;
mod puzzle_file;
#[cfg(test)]
mod tests;

use std::io;
use std::path::Path;

pub use self::import::import_puzzles;
pub use self::progress_file::ProgressFile;
use super::reason::reason;
use crate::coach::train::{Progress, Puzzles};

#[derive(Clone, Debug, Default)]
pub struct Loaded {
    pub progress: Progress,
    pub puzzles: Puzzles,
    /// Of a file that could not be used.
    pub warning: Option<String>,
}

pub fn load(data_dir: &Path) -> Loaded {
    let progress = ProgressFile::in_folder(data_dir).read();
    let (imported, puzzles_fault) = puzzle_file::read(data_dir);
    let warnings = [
        progress.as_ref().err().map(ToString::to_string),
        puzzles_fault,
    ];
    Loaded {
        progress: progress.unwrap_or_default(),
        puzzles: Puzzles::with_imported(imported),
        warning: warnings
            .into_iter()
            .flatten()
            .reduce(|first, second| format!("{first}; {second}")),
    }
}

fn unwritable(path: &Path, error: &io::Error) -> String {
    format!("cannot write {}: {}", path.display(), reason(error))
}
