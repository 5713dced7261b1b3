//! Reads and writes the training files, in order.

use std::path::{Path, PathBuf};

use crate::app::mailbox::{Alarm, Mailbox, print_shelter};
use crate::app::queue::Queue;
use crate::coach::train::{Progress, Puzzles};
use crate::controller::job::Done;
use crate::controller::shared::warnings::Stored;
use crate::controller::shared::work::Failure;
use crate::controller::training::messages::{TrainDone, TrainJob};
use crate::storage::training::{self, ProgressFile};
use crate::storage::{RETRY_INTERVAL, course, full_path};

pub fn queue(folder: Option<PathBuf>, mailbox: Mailbox) -> Queue<TrainJob> {
    let file = folder.as_deref().map(ProgressFile::in_folder);
    let mut alarm = Alarm::new(Stored::Training, mailbox.clone());
    let mut is_behind = file.as_ref().is_some_and(ProgressFile::is_behind);
    let mut events = Vec::new();
    Queue::start(move |jobs, is_last| {
        let folder = folder.as_deref();
        for job in jobs {
            match job {
                TrainJob::Load => mailbox.answer(TrainDone::Loaded, || Ok(load(folder, &mailbox))),
                TrainJob::ReadCourse(path) => {
                    let path = full_path(&path);
                    mailbox.answer(
                        |it| TrainDone::Course(path.clone(), it),
                        || Ok(course::read(&path)?),
                    )
                }
                TrainJob::Record(event) => events.push(event),
                TrainJob::Import(path) => mailbox.answer(TrainDone::Imported, || {
                    let folder = folder.ok_or(Failure::NoDataFolder)?;
                    Ok(training::import_puzzles(folder, &full_path(&path))?)
                }),
                // An engine has a lane of its own, so that no record waits for it.
                TrainJob::Judge(..) | TrainJob::Defend(..) => {}
            }
        }
        let file = file.as_ref().filter(|_| is_behind || !events.is_empty())?;
        let recorded = file.record(&events).map_err(Failure::from);
        alarm.set(recorded.as_ref().err().cloned());
        let Ok(progress) = recorded else {
            if is_last && !events.is_empty() {
                print_shelter(file.shelter(&events));
            }
            return Some(RETRY_INTERVAL);
        };
        mailbox.post(TrainDone::Recorded(events.len(), progress));
        (events, is_behind) = (Vec::new(), false);
        None
    })
}

fn load(folder: Option<&Path>, mailbox: &Mailbox) -> (Progress, Puzzles) {
    let loaded = folder.map(training::load).unwrap_or_default();
    // The bundled puzzles are parsed on first use, which had better not be in a frame.
    Puzzles::bundled();
    for warning in loaded.warnings {
        mailbox.post(Done::Warning(warning.into()));
    }
    (loaded.progress, loaded.puzzles)
}
