//! Why puzzles cannot be read or imported.

use std::io;
use std::path::PathBuf;

use thiserror::Error;

use crate::coach::train::table::TableError;
use crate::storage::reason::reason;
use crate::storage::toml_file::Unusable;

const LEFT: &str = "and has been left as it is; no more puzzles can be imported";

#[derive(Debug, Error)]
pub enum TrainingError {
    #[error("training progress is not being kept: {0} {1}")]
    Progress(PathBuf, Unusable),
    #[error("{0} {1}, {LEFT}")]
    Puzzles(PathBuf, Unusable),
    #[error("{0} is damaged at line {1}, {LEFT}")]
    PuzzleLine(PathBuf, u64),
    #[error("{0} {1}")]
    NoTable(PathBuf, TableError),
    #[error("cannot open {0}: {reason}", reason = reason(.1))]
    Unreadable(PathBuf, io::Error),
    #[error("cannot write {0}: {reason}", reason = reason(.1))]
    Unwritable(PathBuf, io::Error),
}
