//! A PGN file with its index. The file is only ever read. Everything here blocks.

mod cache;
pub mod changes;
mod opening;
mod reading;
mod spill;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::PathBuf;

pub use self::cache::forget;
pub use self::opening::{OpenError, open};
use super::fingerprint::Fingerprint;
use crate::index::Index;

#[derive(Clone, Debug)]
pub struct Collection {
    /// Absolute.
    pub path: PathBuf,
    pub index: Index,
    /// Why the file's last games are missing, if they are: `the compressed data is cut short`.
    pub cut_short: Option<String>,
    /// How the file stood when it was indexed.
    file: Fingerprint,
    pub is_compressed: bool,
}

impl Collection {
    /// Whether the file still has the length and the time of change that it was indexed with.
    pub fn is_current(&self) -> bool {
        fs::metadata(&self.path).is_ok_and(|now| Fingerprint::of_file(&now) == self.file)
    }
}
