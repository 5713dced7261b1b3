//! Changing a collection's file, one change at a time.

use super::listing::Listing;
use super::messages::{Change, ChangeCommand, Changed, LibraryJob, LibraryRefusal, LibraryReply};
use super::shelves::Shelves;
use crate::controller::reply::Refusal;
use crate::controller::shared::context::Context;
use crate::controller::shared::work::{JobResult, Pending};
use crate::storage::collection::changes::Deletion;
use crate::storage::full_path;

/// Each keeps a copy of its games.
const MOST_DELETIONS: usize = 5;

#[derive(Debug, Default)]
pub struct Changes {
    pub job: Option<Pending>,
    /// Those that can be taken back, the latest last.
    pub deletions: Vec<Deletion>,
}

impl Changes {
    pub fn start(
        &mut self,
        command: ChangeCommand,
        listing: &Listing,
        shelves: &Shelves,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let (into, open) = (listing.file()?.to_owned(), &cx.boards.open);
        // Adding to a file that has gone would start a new one in its place.
        shelves.check(&into, cx)?;
        let change = match command {
            _ if self.job.is_some() => return Err(LibraryRefusal::StillChanging.into()),
            ChangeCommand::AddOpenGame if cx.game().is_blank() => {
                return Err(LibraryRefusal::NoMoveInGame.into());
            }
            ChangeCommand::AddOpenGame => {
                Change::AddGame(into, open.snapshot().into(), open.revision())
            }
            ChangeCommand::Import(from) => Change::Import {
                into,
                from: full_path(&from),
            },
            ChangeCommand::Export(to) => {
                let (collection, games) = listing.chosen(true, shelves)?;
                Change::Export(collection, games, full_path(&to))
            }
            ChangeCommand::Delete => {
                let (collection, games) = listing.chosen(false, shelves)?;
                Change::Delete(collection, games)
            }
            ChangeCommand::Restore => {
                let last = self.deletions.last().ok_or(LibraryRefusal::NoDeletion)?;
                Change::Restore(last.clone())
            }
        };
        (cx.screen.sheet, self.job) = (None, Some(cx.start(LibraryJob::Change(change))));
        Ok(())
    }

    pub fn end(&mut self, result: JobResult<Changed>, cx: &mut Context) -> JobResult<LibraryReply> {
        self.job = None;
        Ok(match result? {
            Changed::Kept(kept, id, revision, home) => {
                let (path, open) = (home.path.clone(), &mut cx.boards.open);
                // A game that has a home in another file keeps it, and this is a copy.
                if open.home.as_ref().is_none_or(|it| it.path == path) {
                    open.move_home(id, revision, home);
                }
                LibraryReply::Kept(path, kept)
            }
            Changed::Imported(path, added) => LibraryReply::Imported(path, added),
            Changed::Exported(path, count) => LibraryReply::Exported(path, count),
            Changed::Deleted(deletion) => {
                if self.deletions.len() == MOST_DELETIONS {
                    self.deletions.remove(0);
                }
                self.deletions.push(deletion.clone());
                LibraryReply::Deleted(deletion.path, deletion.count)
            }
            Changed::Restored(count) => {
                self.deletions.pop();
                LibraryReply::Restored(count)
            }
        })
    }
}
