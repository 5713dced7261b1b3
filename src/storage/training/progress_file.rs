//! Reading and updating `training.toml`.

use std::path::{Path, PathBuf};

use toml::Table;

use super::error::TrainingError;
use super::format::{self, Record, VERSION};
use crate::coach::train::{Progress, ProgressEvent};
use crate::storage::toml_file::{Difference, SharedFile, Unusable, table_of};

#[derive(Clone, Debug)]
pub struct ProgressFile(pub(super) SharedFile);

impl ProgressFile {
    pub fn in_folder(data_dir: &Path) -> Self {
        Self(SharedFile::new(data_dir, "training", VERSION, |text| {
            text.parse().ok()
        }))
    }

    pub fn read(&self) -> Result<Progress, TrainingError> {
        let read = self.0.read().and_then(|table| progress_in(&table));
        read.map_err(|fault| TrainingError::Progress(self.0.path.clone(), fault))
    }

    /// Applies the events to what is on disk, and returns that, with any other window's work in it.
    pub fn record(&self, events: &[ProgressEvent]) -> Result<Progress, TrainingError> {
        let recorded = self.0.change(|table| {
            let before = progress_in(table)?;
            let after = with_events(&before, events);
            if after != before {
                *table = table_of(&Record::of(&after));
            }
            Ok(after)
        });
        recorded.map_err(|fault| TrainingError::Progress(self.0.path.clone(), fault))
    }

    pub fn is_behind(&self) -> bool {
        self.0.is_behind()
    }

    pub fn shelter(&self, events: &[ProgressEvent]) -> Option<PathBuf> {
        let stored = self.read();
        let before = stored.as_ref().cloned().unwrap_or_default();
        let mut after = with_events(&before, events);
        // A rating that did not start from the stored one must not take its place.
        if stored.is_err() {
            after.rating = before.rating;
        }
        let [before, after] = [before, after].map(|it| table_of(&Record::of(&it)));
        self.0.shelter(&Difference { before, after })
    }
}

fn progress_in(table: &Table) -> Result<Progress, Unusable> {
    let record = table.clone().try_into::<Record>().ok();
    record
        .and_then(Record::into_progress)
        .ok_or(Unusable::Damaged)
}

fn with_events(progress: &Progress, events: &[ProgressEvent]) -> Progress {
    let mut progress = progress.clone();
    // One card that could not be read back would make the whole file damaged.
    let sound = events
        .iter()
        .filter(|event| event.mistakes().iter().all(format::can_hold));
    sound.for_each(|event| progress.apply(event));
    progress
}
