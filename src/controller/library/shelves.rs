//! Keeping the files that are in use read, and up to date.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::messages::{LibraryJob, LibraryRefusal};
use crate::controller::reply::Refusal;
use crate::controller::shared::context::Context;
use crate::controller::shared::work::{Failure, JobResult, Pending};
use crate::storage::collection::Collection;

/// A file, as far as it has been read.
#[derive(Debug, Default)]
pub struct Shelf {
    pub collection: Option<Collection>,
    pub state: ShelfState,
    /// Changes with `collection`.
    pub edition: u64,
}

#[derive(Debug, Default)]
pub enum ShelfState {
    /// With the share that is done.
    Reading {
        share: f32,
        _job: Pending,
    },
    #[default]
    Read,
    Stopped,
    Missing,
    Failed(Failure),
}

impl Shelf {
    pub fn is_being_read(&self) -> bool {
        matches!(self.state, ShelfState::Reading { .. })
    }

    pub fn is_read(&self) -> bool {
        matches!(self.state, ShelfState::Read)
    }
}

/// Only those in use, since a big one takes much memory.
#[derive(Debug, Default)]
pub struct Shelves {
    by_path: BTreeMap<PathBuf, Shelf>,
    last_edition: u64,
    /// With the editions that it is for.
    watch: Option<(Vec<u64>, Pending)>,
}

impl Shelves {
    pub fn get(&self, path: &Path) -> Option<&Shelf> {
        self.by_path.get(path)
    }

    pub fn is_any_being_read(&self) -> bool {
        self.by_path.values().any(Shelf::is_being_read)
    }

    pub fn check(&self, path: &Path, cx: &Context) -> Result<(), Refusal> {
        match self.get(path).map(|shelf| &shelf.state) {
            Some(ShelfState::Failed(failure)) => Err(failure.clone().into()),
            Some(ShelfState::Missing) if !cx.world.is_own_file(path) => {
                Err(LibraryRefusal::Missing(path.to_owned()).into())
            }
            _ => Ok(()),
        }
    }

    /// What was read before stays in sight until the new reading has games to show.
    pub fn read(&mut self, path: &Path, cx: &mut Context) {
        let shelf = self.by_path.entry(path.to_owned()).or_default();
        let whole = shelf.collection.clone().filter(|_| shelf.is_read());
        let _job = cx.start(LibraryJob::Read(path.to_owned(), whole));
        shelf.state = ShelfState::Reading { share: 0.0, _job };
    }

    /// For a typed command, which must not answer from an old reading or with an old fault.
    pub fn refresh(&mut self, cx: &mut Context) {
        let settled = self.by_path.iter().filter(|(_, it)| !it.is_being_read());
        for path in Vec::from_iter(settled.map(|(path, _)| path.clone())) {
            self.read(&path, cx);
        }
    }

    pub fn stop_reading(&mut self) {
        let reading = self.by_path.values_mut().filter(|it| it.is_being_read());
        reading.for_each(|shelf| shelf.state = ShelfState::Stopped);
    }

    pub fn take_progress(&mut self, path: &Path, so_far: Collection, done: f32) {
        if let Some(ShelfState::Reading { share, .. }) = self.fill(path, Some(so_far)) {
            *share = done;
        }
    }

    pub fn take_reading(&mut self, path: &Path, result: JobResult<Option<Collection>>) {
        if let Some(state) = self.fill(path, result.clone().ok().flatten()) {
            *state = match result {
                Ok(Some(_)) => ShelfState::Read,
                Ok(None) => ShelfState::Missing,
                Err(failure) => ShelfState::Failed(failure),
            };
        }
    }

    /// Lets go of all that are not `in_use`, and reads and watches those `in_sight`.
    pub fn follow(&mut self, in_use: &[PathBuf], in_sight: &[PathBuf], cx: &mut Context) {
        self.by_path.retain(|path, _| in_use.contains(path));
        for path in in_sight {
            if self.get(path).is_none() {
                self.read(path, cx);
            }
        }
        let settled = self.by_path.iter().filter(|(path, shelf)| {
            in_sight.contains(path) && matches!(shelf.state, ShelfState::Read | ShelfState::Missing)
        });
        let editions: Vec<u64> = settled.clone().map(|(_, shelf)| shelf.edition).collect();
        self.watch.take_if(|(watched, _)| *watched != editions);
        if self.watch.is_none() && !editions.is_empty() {
            let files = settled.map(|(path, shelf)| (path.clone(), shelf.collection.clone()));
            self.watch = Some((editions, cx.start(LibraryJob::Watch(files.collect()))));
        }
    }

    fn fill(&mut self, path: &Path, collection: Option<Collection>) -> Option<&mut ShelfState> {
        self.last_edition += 1;
        let shelf = self.by_path.get_mut(path)?;
        (shelf.collection, shelf.edition) = (collection, self.last_edition);
        Some(&mut shelf.state)
    }
}
