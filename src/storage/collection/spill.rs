//! Keeps a large index out of memory while it is being made.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::PathBuf;

use bytes::Bytes;

use crate::platform::file::map;
use crate::storage::atomic::create_folder;

/// A smaller index stays in memory, so that the cache of a file that often changes is never mapped.
pub const MOST_IN_MEMORY: usize = 16 << 20;

/// Segments past the first few go to a file with no name, from which they are mapped.
pub struct Spill {
    folder: Option<PathBuf>,
    file: Option<File>,
    room: usize,
}

impl Spill {
    pub fn in_folder(folder: Option<PathBuf>) -> Self {
        Self {
            folder,
            file: None,
            room: MOST_IN_MEMORY,
        }
    }

    /// With no folder, or a full disk, the segment stays in memory.
    pub fn keep(&mut self, segment: Vec<u8>) -> Bytes {
        self.room = self.room.saturating_sub(segment.len());
        match self.room {
            0 => self.write(&segment).unwrap_or_else(|_| segment.into()),
            _ => segment.into(),
        }
    }

    fn write(&mut self, segment: &[u8]) -> io::Result<Bytes> {
        if let Some(folder) = self.folder.take() {
            create_folder(&folder)?;
            self.file = Some(tempfile::tempfile_in(folder)?);
        }
        let file = self.file.as_mut().ok_or(io::ErrorKind::NotFound)?;
        let start = file.stream_position()?;
        file.write_all(segment)?;
        Ok(Bytes::from_owner(map(file, start, segment.len())?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn segments_come_back_the_same_from_memory_and_from_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let mut spill = Spill::in_folder(Some(folder.path().join("cache")));
        let segments = [MOST_IN_MEMORY - 1, 5000, 3].map(|length| vec![length as u8; length]);
        let kept = segments.clone().map(|it| spill.keep(it));
        assert_eq!(spill.file.take().unwrap().metadata().unwrap().len(), 5003);
        assert!(kept == segments);
    }
}
