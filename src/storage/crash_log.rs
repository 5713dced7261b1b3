//! The log of panics, and whether a launch has told the user of the last one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::atomic::create_folder;

/// Exists from a panic until the next launch.
const UNTOLD: &str = ".crashed";
/// A longer log is started afresh.
const MOST_BYTES: u64 = 1 << 20;

pub fn append(data_dir: &Path, entry: &str) -> io::Result<PathBuf> {
    create_folder(data_dir)?;
    let path = path(data_dir);
    if fs::metadata(&path).is_ok_and(|it| it.len() > MOST_BYTES) {
        fs::remove_file(&path)?;
    }
    let mut log = File::options().append(true).create(true).open(&path)?;
    log.write_all(entry.as_bytes())?;
    File::create(data_dir.join(UNTOLD))?;
    Ok(path)
}

/// Where the log is, if it has grown since the last call.
pub fn take_untold(data_dir: &Path) -> Option<PathBuf> {
    fs::remove_file(data_dir.join(UNTOLD)).ok()?;
    Some(path(data_dir)).filter(|path| path.exists())
}

fn path(data_dir: &Path) -> PathBuf {
    data_dir.join("crash.log")
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    #[test]
    fn entries_add_up_until_the_log_is_too_long() {
        let folder = TempDir::new().unwrap();
        let log_after = |entry: &str| fs::read_to_string(append(folder.path(), entry).unwrap());
        log_after("one\n").unwrap();
        assert_eq!(log_after("two\n").unwrap(), "one\ntwo\n");
        log_after(&"x".repeat(MOST_BYTES as usize)).unwrap();
        assert_eq!(log_after("three\n").unwrap(), "three\n");
    }
}
