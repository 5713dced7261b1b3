//! A download that is not whole yet, beside the file that it will become.

use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use super::atomic::create_folder;
use crate::platform::checksum::sha256;

pub struct Partial {
    file: File,
    name: PathBuf,
    target: PathBuf,
    length: u64,
}

impl Partial {
    /// With whatever an earlier try left.
    pub fn open(target: &Path) -> io::Result<Self> {
        create_folder(target.parent().unwrap_or(target))?;
        let name = target.with_added_extension("part");
        let mut options = File::options();
        options.read(true).write(true).create(true).truncate(false);
        let mut file = options.open(&name)?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(io::Error::other("another Tabiya is downloading it"));
        }
        Ok(Self {
            length: file.seek(io::SeekFrom::End(0))?,
            target: target.to_owned(),
            file,
            name,
        })
    }

    pub fn length(&self) -> u64 {
        self.length
    }

    pub fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.length += bytes.len() as u64;
        self.file.write_all(bytes)
    }

    pub fn clear(&mut self) -> io::Result<()> {
        self.length = 0;
        self.file.set_len(0)?;
        self.file.rewind()
    }

    pub fn has_checksum(&mut self, expected: &str) -> io::Result<bool> {
        self.file.rewind()?;
        Ok(sha256(&self.file)?.eq_ignore_ascii_case(expected))
    }

    pub fn publish(self) -> io::Result<()> {
        self.file.sync_all()?;
        fs::rename(&self.name, &self.target)
    }
}

impl Drop for Partial {
    fn drop(&mut self) {
        if self.length == 0 {
            fs::remove_file(&self.name).ok();
        }
    }
}

pub fn has_checksum(path: &Path, expected: &str) -> bool {
    File::open(path)
        .and_then(sha256)
        .is_ok_and(|it| it == expected)
}
