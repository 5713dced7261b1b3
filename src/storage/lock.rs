//! Lock files, by which windows share the data folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

/// A window that is suspended while it has the lock must not keep another from closing.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);
const LOCK_POLL_INTERVAL: Duration = Duration::from_millis(2);

/// Takes the lock of this name, until the file is dropped.
pub fn wait_for(data_dir: &Path, name: &str) -> io::Result<File> {
    create_folder(data_dir)?;
    let lock = open_lock(&data_dir.join(name))?;
    let deadline = Instant::now() + LOCK_PATIENCE;
    loop {
        match lock.try_lock().map_err(io::Error::from) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                if Instant::now() > deadline {
                    return Err(io::Error::other("another window is using it"));
                }
                thread::sleep(LOCK_POLL_INTERVAL);
            }
            result => return result.map(|()| lock),
        }
    }
}

pub fn create_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
        _ => error,
    })
}

/// Lock files are never deleted: two windows could then each lock a different file of one name.
pub fn open_lock(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    let writable = options.write(true).create(true).truncate(false).open(path);
    // On a read-only disk the game can still be restored.
    writable.or_else(|error| File::open(path).map_err(|_| error))
}
