//! Keeping the files that are in use read, and up to date.

use std::path::{Path, PathBuf};

use crate::controller::job::Ticket;
use crate::controller::library::{Library, LibraryJob, ShelfState};
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::screen::Tab;
use crate::controller::session::Session;
use crate::index::Query;
use crate::storage::collection::Collection;

impl Session {
    /// A position that is being looked for goes along, and the rest of the query does not.
    pub(in crate::controller::session) fn show_collection(&mut self, path: Option<PathBuf>) {
        let path = path.filter(|path| !self.is_my_games(path));
        self.switch_board(self.screen.tab, |session| {
            let library = &mut session.library;
            if library.shown != path {
                library.query = Query {
                    position: library.query.position.take(),
                    ..Query::default()
                };
                library.selection = Default::default();
                (library.shown, library.found, library.preview) = (path, None, None);
                (library.searched, library.searching) = (None, None);
            }
        });
        self.enter_library();
        self.screen.open(None);
    }

    pub(super) fn add_collection(&mut self, path: PathBuf) {
        // The settings file can hold only a path that is text. Any other is just shown.
        if path.to_str().is_some() && !self.collections().any(|known| *known == path) {
            self.preferences.settings.collections.push(path.clone());
        }
        self.library.query.position = None;
        self.show_collection(Some(path));
    }

    pub(super) fn forget_collection(&mut self, path: &Path) -> Answer {
        let collections = &mut self.preferences.settings.collections;
        let place = collections.iter().position(|known| known == path);
        collections.remove(place.ok_or(Refusal::Nothing("no such file in the library"))?);
        self.library_job(LibraryJob::DropCache(path.to_owned()));
        if self.library.shown.as_deref() == Some(path) {
            let sheet = self.screen.sheet.clone();
            self.show_collection(None);
            self.screen.sheet = sheet;
        }
        self.forget_explored(path);
        Ok(Reply::Noted)
    }

    /// What was read before stays in sight until the new reading has games to show.
    pub(super) fn read_shelf(&mut self, path: PathBuf) {
        let ticket = self.ticket();
        let shelf = self.library.shelves.entry(path.clone()).or_default();
        let whole = shelf
            .collection
            .clone()
            .filter(|_| shelf.state == ShelfState::Read);
        if let ShelfState::Reading(earlier, _) =
            std::mem::replace(&mut shelf.state, ShelfState::Reading(ticket, 0.0))
        {
            self.library_job(LibraryJob::StopReading(earlier));
        }
        self.library_job(LibraryJob::Read(ticket, path, whole));
    }

    /// After Tabiya's own change to a file, nothing may act on an earlier reading of it.
    pub(in crate::controller::session) fn reread_after_change(&mut self, path: &Path) {
        if self.library.shelf(path).is_some() {
            self.library.is_behind = true;
            self.read_shelf(path.to_owned());
        }
    }

    /// For a typed command, which must not answer from an old reading or with an old fault.
    pub(in crate::controller::session) fn refresh_shelves(&mut self) {
        let settled = self
            .library
            .shelves
            .iter()
            .filter(|(_, shelf)| !shelf.is_being_read());
        for path in settled.map(|(path, _)| path.clone()).collect::<Vec<_>>() {
            self.read_shelf(path);
        }
    }

    /// `false` if nothing was being read.
    pub(super) fn stop_reading(&mut self) -> bool {
        let mut stopped = Vec::new();
        for shelf in self.library.shelves.values_mut() {
            if let ShelfState::Reading(ticket, _) = shelf.state {
                shelf.state = ShelfState::Stopped;
                stopped.push(ticket);
            }
        }
        stopped
            .iter()
            .for_each(|&ticket| self.library_job(LibraryJob::StopReading(ticket)));
        !stopped.is_empty()
    }

    pub(super) fn take_progress(&mut self, ticket: Ticket, collection: Collection, share: f32) {
        self.update_shelf(ticket, Some(collection), ShelfState::Reading(ticket, share));
    }

    pub(super) fn take_reading(
        &mut self,
        ticket: Ticket,
        result: Result<Option<Collection>, String>,
    ) {
        match result {
            Ok(Some(collection)) => self.update_shelf(ticket, Some(collection), ShelfState::Read),
            Ok(None) => self.update_shelf(ticket, None, ShelfState::Missing),
            Err(problem) => self.update_shelf(ticket, None, ShelfState::Failed(problem)),
        }
    }

    pub(super) fn steer_shelves(&mut self) {
        let is_shown = self.screen.tab == Tab::Library || self.library.is_awaited;
        let (shown, explored) = (self.target().ok(), self.explored_files());
        let in_sight: Vec<PathBuf> = (shown.iter().filter(|_| is_shown))
            .chain(explored.iter().filter(|_| self.is_exploring()))
            .cloned()
            .collect();
        let is_unused =
            |path: &PathBuf, _: &mut _| shown.as_ref() != Some(path) && !explored.contains(path);
        let unused: Vec<_> = self.library.shelves.extract_if(.., is_unused).collect();
        for (_, shelf) in unused {
            if let ShelfState::Reading(ticket, _) = shelf.state {
                self.library_job(LibraryJob::StopReading(ticket));
            }
        }
        for path in &in_sight {
            if self.library.shelf(path).is_none() {
                self.read_shelf(path.clone());
            }
        }
        self.watch(&in_sight);
    }

    fn watch(&mut self, in_sight: &[PathBuf]) {
        let Library {
            shelves, watched, ..
        } = &mut self.library;
        let settled = shelves.iter().filter(|(path, shelf)| {
            in_sight.contains(path) && matches!(shelf.state, ShelfState::Read | ShelfState::Missing)
        });
        let editions: Vec<Ticket> = settled.clone().map(|(_, shelf)| shelf.edition).collect();
        if std::mem::replace(watched, editions) != *watched {
            let files = settled
                .map(|(path, shelf)| (path.clone(), shelf.collection.clone()))
                .collect();
            self.library_job(LibraryJob::Watch(files));
        }
    }

    fn update_shelf(&mut self, ticket: Ticket, collection: Option<Collection>, state: ShelfState) {
        let edition = self.ticket();
        let mut shelves = self.library.shelves.values_mut();
        if let Some(shelf) = shelves.find(
            |shelf| matches!(shelf.state, ShelfState::Reading(awaited, _) if awaited == ticket),
        ) {
            (shelf.collection, shelf.state, shelf.edition) = (collection, state, edition);
        }
    }
}
