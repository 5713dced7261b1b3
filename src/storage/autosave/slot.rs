//! Numbered autosave files, one for each open window.
//!
//! A window holds a lock beside its file. The system lets go of that however the program ends,
//! so a file whose lock is free was left behind.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use crate::storage::atomic::create_folder;
use crate::storage::refuge::Refuge;

/// The name of their folder, and of their files in the refuge.
pub const KIND: &str = "autosave";
const LAST_BREATH: Duration = Duration::from_millis(200);

pub struct Slot {
    path: PathBuf,
    _lock: File,
}

impl Slot {
    /// The first slot that has neither a file nor an owner.
    pub fn claim_empty(data_dir: &Path) -> io::Result<Self> {
        let folder = folder(data_dir);
        create_folder(&folder)?;
        let mut number = 0;
        loop {
            number += 1;
            if let Some(slot) = Self::claim(folder.join(format!("{number}.toml")))?
                && !slot.path.try_exists()?
            {
                return Ok(slot);
            }
        }
    }

    /// The slots of windows that have closed.
    pub fn claim_left_behind(data_dir: &Path, refuge: &Refuge) -> Vec<Self> {
        // A folder that cannot be used is reported when the first write fails.
        let entries = fs::read_dir(folder(data_dir)).into_iter().flatten();
        // A window that was just closed or killed takes a moment to let go of its lock.
        let deadline = Instant::now() + LAST_BREATH;
        let claim_patiently = |path: PathBuf| loop {
            match Self::claim(path.clone()) {
                Ok(None) if Instant::now() < deadline => thread::sleep(LAST_BREATH / 20),
                claimed => break claimed.ok().flatten(),
            }
        };
        let numbered = entries
            .filter_map(|entry| Some(entry.ok()?.path()))
            .filter(|path| is_slot(path));
        let slots = numbered
            .chain(refuge.files(KIND))
            .filter_map(claim_patiently);
        slots.filter(|slot| slot.path.exists()).collect()
    }

    /// `None` if another window has it.
    fn claim(path: PathBuf) -> io::Result<Option<Self>> {
        let lock = open_lock(&path.with_extension("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Self { path, _lock: lock })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn name(&self) -> String {
        let name = self.path.file_name().unwrap_or_default();
        name.to_string_lossy().into_owned()
    }

    /// False once the data folder has been deleted under a running window.
    pub fn is_held(&self) -> bool {
        self.path.with_extension("lock").exists()
    }
}

pub fn folder(data_dir: &Path) -> PathBuf {
    data_dir.join(KIND)
}

fn is_slot(path: &Path) -> bool {
    let name = path.file_name().and_then(|name| name.to_str());
    let number = name.and_then(|name| name.strip_suffix(".toml"));
    number.is_some_and(|number| number.parse::<u32>().is_ok())
}

/// Lock files are never deleted: two windows could then each lock a different file of one name.
fn open_lock(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    let writable = options.write(true).create(true).truncate(false).open(path);
    // On a read-only disk the game can still be restored.
    writable.or_else(|error| File::open(path).map_err(|_| error))
}
