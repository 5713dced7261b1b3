//! Reading and updating `training.toml`.

use std::io;
use std::path::{Path, PathBuf};

use super::format::{self, Record, VERSION};
use super::{is_absent, unwritable};
use crate::coach::train::{Event, Progress};
use crate::storage::atomic::{remove_drafts, write_atomically};
use crate::storage::lock;
use crate::storage::versioned::{self, Unusable};

pub fn path(data_dir: &Path) -> PathBuf {
    data_dir.join("training.toml")
}

/// The error is a warning for the user. The file must then be left as it is.
pub fn read(data_dir: &Path) -> Result<Progress, String> {
    let path = path(data_dir);
    match parse(&path) {
        Err(Unusable::Unreadable(error)) if is_absent(&error) => Ok(Progress::default()),
        parsed => parsed.map_err(|fault| {
            format!(
                "{} {fault}, and has been left as it is; training progress will not be kept",
                path.display()
            )
        }),
    }
}

/// Applies the events to what is on disk, and returns that, with any other window's work in it.
pub fn record(data_dir: &Path, events: &[Event]) -> Result<Progress, String> {
    // One card that could not be read back would make the whole file damaged.
    if !events
        .iter()
        .flat_map(Event::mistakes)
        .all(format::can_hold)
    {
        return Err("a card was not kept, because its moves are not legal".to_owned());
    }
    let path = path(data_dir);
    let unwritable = |error| unwritable(&path, &error);
    let _lock = lock::wait_for(data_dir, ".training.lock").map_err(unwritable)?;
    let before = read(data_dir)?;
    let mut progress = before.clone();
    events.iter().for_each(|event| progress.apply(event));
    if progress != before {
        write(&path, &progress).map_err(unwritable)?;
    }
    Ok(progress)
}

fn parse(path: &Path) -> Result<Progress, Unusable> {
    let record: Record = versioned::read(path, VERSION)?;
    record.into_progress().ok_or(Unusable::Damaged)
}

fn write(path: &Path, progress: &Progress) -> io::Result<()> {
    let text = toml::to_string_pretty(&Record::of(progress)).map_err(io::Error::other)?;
    remove_drafts(path);
    write_atomically(path, text.as_bytes())
}
