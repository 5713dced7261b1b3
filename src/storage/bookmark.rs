//! How far a file has been filled from a site. It is a cache: without it, a fetch only takes longer.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;

use super::atomic::{Draft, real_path};

pub struct Bookmark(Option<PathBuf>);

impl Bookmark {
    /// `source` tells apart the bookmarks of one file.
    pub fn of(data_dir: Option<&Path>, file: &Path, source: &str) -> Self {
        let key = xxh3_64(format!("{source} {}", real_path(file).display()).as_bytes());
        Self(data_dir.map(|it| it.join("bookmarks").join(format!("{key:016x}.json"))))
    }

    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_slice(&fs::read(self.0.as_ref()?).ok()?).ok()
    }

    pub fn write(&self, value: &impl Serialize) {
        let write = |path| -> io::Result<()> {
            let mut draft = Draft::begin_with_folder(path)?;
            draft.write_all(&serde_json::to_vec(value)?)?;
            draft.publish_unsynced()
        };
        self.0.as_deref().map(write);
    }
}
