//! Reads and writes the training files, in order, on a thread of its own.

use std::path::{Path, PathBuf};

use super::mailbox::{Alarm, Mailbox};
use crate::coach::train::{Event, Puzzles};
use crate::controller::job::{Done, Stored};
use crate::controller::training::{TrainingDone, TrainingJob};
use crate::storage::training::{self, ProgressFile};
use crate::storage::{Queue, RETRY_INTERVAL, full_path};

pub fn start(folder: Option<PathBuf>, mailbox: Mailbox) -> Queue<TrainingJob> {
    let file = folder.as_deref().map(ProgressFile::in_folder);
    let mut alarm = Alarm::new(Stored::Training, mailbox.clone());
    let mut is_behind = file.as_ref().is_some_and(ProgressFile::is_behind);
    let mut events: Vec<Event> = Vec::new();
    Queue::in_batches(move |jobs, is_last| {
        let post = |done| mailbox.post(Done::Training(done));
        for job in jobs {
            match job {
                TrainingJob::Load => post(load(folder.as_deref())),
                TrainingJob::Record(event) => events.push(event),
                TrainingJob::Import(path) => {
                    post(TrainingDone::Imported(import(folder.as_deref(), &path)))
                }
            }
        }
        let file = file.as_ref().filter(|_| is_behind || !events.is_empty())?;
        let recorded = file.record(&events);
        alarm.set(recorded.as_ref().err().map(ToString::to_string));
        match recorded {
            Ok(progress) => {
                post(TrainingDone::Recorded(events.len(), progress));
                (events, is_behind) = (Vec::new(), false);
                return None;
            }
            Err(_) if is_last && !events.is_empty() => {
                file.shelter(&events)
                    .iter()
                    .for_each(|it| super::warn_of_shelter(it));
            }
            Err(_) => {}
        }
        Some(RETRY_INTERVAL)
    })
}

fn load(folder: Option<&Path>) -> TrainingDone {
    let training::Loaded {
        progress,
        puzzles,
        warning,
    } = folder.map(training::load).unwrap_or_default();
    // The bundled puzzles are parsed on first use, which had better not be in a frame.
    Puzzles::bundled();
    TrainingDone::Loaded {
        progress,
        puzzles,
        warning,
    }
}

fn import(folder: Option<&Path>, path: &Path) -> Result<(Puzzles, String), String> {
    let folder = folder.ok_or("this system has no data folder; start with --data-dir")?;
    let imported = training::import_puzzles(folder, &full_path(path))?;
    let summary = imported.to_string();
    Ok((imported.puzzles, summary))
}
