//! Reads and writes the training files, in order, on a thread of its own.

use std::path::Path;

use super::mailbox::Mailbox;
use super::store::Store;
use crate::coach::train::Puzzles;
use crate::controller::job::Done;
use crate::controller::training::{TrainingDone, TrainingJob};
use crate::storage::{Queue, full_path, training};

pub fn start(store: Store, mailbox: Mailbox) -> Queue<TrainingJob> {
    Queue::start(move |jobs| {
        jobs.iter()
            .for_each(|job| mailbox.post(Done::Training(perform(&store, job))))
    })
}

fn perform(store: &Store, job: TrainingJob) -> TrainingDone {
    let writable = store.writable();
    match job {
        TrainingJob::Load => {
            let loaded = store
                .folder
                .as_deref()
                .map(training::load)
                .unwrap_or_default();
            // The bundled puzzles are parsed on first use, which had better not be in a frame.
            Puzzles::bundled();
            TrainingDone::Loaded {
                progress: loaded.progress,
                puzzles: loaded.puzzles,
                warning: loaded.warning,
            }
        }
        TrainingJob::Record(event) => TrainingDone::Recorded(
            writable
                .map(|folder| training::record(folder, &[event]))
                .transpose(),
        ),
        TrainingJob::Import(path) => TrainingDone::Imported(import(writable, &path)),
    }
}

fn import(folder: Option<&Path>, path: &Path) -> Result<(Puzzles, String), String> {
    let folder = folder.ok_or("puzzles can be imported only in the window, which keeps them")?;
    let imported = training::import_puzzles(folder, &full_path(path))?;
    let summary = imported.to_string();
    Ok((imported.puzzles, summary))
}
