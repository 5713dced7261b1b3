//! Where the workers keep things.

use std::path::{Path, PathBuf};

/// The data folder, if there is one, and whether this program may write to it.
#[derive(Clone, Debug)]
pub struct Store {
    pub folder: Option<PathBuf>,
    pub is_writable: bool,
}

impl Store {
    pub fn writable(&self) -> Option<&Path> {
        self.folder.as_deref().filter(|_| self.is_writable)
    }
}
