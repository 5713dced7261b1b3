//! Training progress and imported puzzles, shared by every window. Each call waits on the disk.

mod error;
mod format;
mod import;
mod progress_file;
mod puzzle_file;
#[cfg(test)]
mod tests;

use std::path::Path;

pub use self::error::TrainingError;
pub use self::import::{Imported, Stop, import_puzzles};
pub use self::progress_file::ProgressFile;
use crate::coach::train::{Progress, Puzzles};

#[derive(Debug, Default)]
pub struct Loaded {
    pub progress: Progress,
    pub puzzles: Puzzles,
    /// Of the files that could not be used.
    pub warnings: Vec<TrainingError>,
}

pub fn load(data_dir: &Path) -> Loaded {
    let (imported, fault) = puzzle_file::read(data_dir);
    let mut loaded = Loaded {
        progress: Progress::default(),
        puzzles: Puzzles::with_imported(imported),
        warnings: Vec::from_iter(fault),
    };
    match ProgressFile::in_folder(data_dir).read() {
        Ok(progress) => loaded.progress = progress,
        Err(fault) => loaded.warnings.push(fault),
    }
    loaded
}
