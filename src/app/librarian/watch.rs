//! Notices when a collection in sight changes, goes or comes back.

use std::path::PathBuf;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use crate::app::mailbox::Mailbox;
use crate::controller::library::LibraryDone;
use crate::storage::Queue;
use crate::storage::collection::Collection;

const INTERVAL: Duration = Duration::from_secs(1);

/// Each as it was read, or `None` if it was missing.
pub type Files = Vec<(PathBuf, Option<Collection>)>;

/// A change is told once, and the file is then left until it is sent again.
pub fn start(mailbox: Mailbox) -> Queue<Files> {
    Queue::start(move |inbox| {
        let mut files = Files::new();
        loop {
            match inbox.recv_timeout(if files.is_empty() {
                Duration::MAX
            } else {
                INTERVAL
            }) {
                Ok(others) => files = others,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            let has_changed = |(path, read): &mut (PathBuf, Option<Collection>)| {
                read.as_ref()
                    .map_or_else(|| path.exists(), |read| !read.is_current())
            };
            files
                .extract_if(.., has_changed)
                .for_each(|(path, _)| mailbox.post(LibraryDone::FileChanged(path)));
        }
    })
}
