//! Runs the library's jobs, each kind on a thread of its own, so that none waits for another.

mod batch;
mod change;
mod watch;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use super::disk;
use super::mailbox::Mailbox;

use crate::controller::job::{Done, Ticket};
use crate::controller::library::{Found, LibraryDone, LibraryJob};
use crate::index::{self, Query};
use crate::storage::Queue;
use crate::storage::collection::{self, Collection, OpenError};

/// A thread that can be told to stop. Dropping it does so, and waits.
struct Errand(Arc<AtomicBool>, Option<JoinHandle<()>>);

pub struct Librarian {
    folder: Option<PathBuf>,
    mailbox: Mailbox,
    readings: HashMap<Ticket, Errand>,
    /// Those that were told to stop, and are yet to.
    stopping: Vec<Errand>,
    batch: Option<Errand>,
    change: Option<Errand>,
    watcher: Queue<watch::Files>,
    searches: Queue<(Ticket, Collection, Query)>,
    explorations: Queue<(Ticket, Vec<Collection>, Query)>,
}

impl Librarian {
    pub fn new(folder: Option<PathBuf>, mailbox: Mailbox) -> Self {
        // Counting the players takes longer than a search, so it is done once for each index.
        let (mut counted, mut commonest) = (None, None);
        let search = move |(ticket, collection, query): (Ticket, Collection, Query)| {
            let key = Some((collection.path.clone(), collection.index.len()));
            if std::mem::replace(&mut counted, key) != counted {
                commonest = collection.index.commonest_players(1).pop().map(|it| it.0);
            }
            let hits = index::search(&collection.index, &query).into();
            let commonest_player = commonest.clone();
            LibraryDone::Found(
                ticket,
                Found {
                    collection,
                    hits,
                    commonest_player,
                },
            )
        };
        let explore = |(ticket, collections, query): (Ticket, Vec<Collection>, Query)| {
            let indexes: Vec<_> = collections.iter().map(|it| &it.index).collect();
            let richest = match collections.as_slice() {
                [only] => Some(only),
                all => all
                    .iter()
                    .max_by_key(|it| index::search(&it.index, &query).len()),
            };
            LibraryDone::Explored(
                ticket,
                index::explore(&indexes, &query),
                richest.map(|it| it.path.clone()),
            )
        };
        Self {
            watcher: watch::start(mailbox.clone()),
            searches: answering_the_latest(mailbox.clone(), search),
            explorations: answering_the_latest(mailbox.clone(), explore),
            folder,
            mailbox,
            readings: HashMap::new(),
            stopping: Vec::new(),
            batch: None,
            change: None,
        }
    }

    pub fn start(&mut self, job: LibraryJob) {
        self.readings.retain(|_, errand| !errand.is_done());
        self.stopping.retain(|errand| !errand.is_done());
        let mailbox = self.mailbox.clone();
        let folder = self.folder.clone();
        match job {
            LibraryJob::Read(ticket, path, before) => {
                let reading =
                    Errand::start(move |stop| match before.filter(Collection::is_current) {
                        Some(same) => mailbox.post(LibraryDone::Read(ticket, Ok(Some(same)))),
                        None => read(ticket, &path, folder.as_deref(), stop, &mailbox),
                    });
                self.readings.insert(ticket, reading);
            }
            LibraryJob::StopReading(ticket) => {
                self.stopping
                    .extend(self.readings.remove(&ticket).inspect(Errand::stop));
            }
            LibraryJob::DropCache(path) => {
                thread::spawn(move || folder.map(|folder| collection::forget(&path, &folder)));
            }
            LibraryJob::Watch(files) => self.watcher.send(files),
            LibraryJob::Search(ticket, collection, query) => {
                self.searches.send((ticket, collection, query))
            }
            LibraryJob::Explore(ticket, collections, query) => {
                self.explorations.send((ticket, collections, query))
            }
            LibraryJob::Load(ticket, collection, game) => {
                thread::spawn(move || {
                    let opened = collection
                        .load(game)
                        .map(disk::opened_from_file)
                        .map_err(|error| error.to_string());
                    mailbox.post(Done::Loaded(ticket, opened.map(Box::new)));
                });
            }
            LibraryJob::Change(change) => {
                self.change = Some(Errand::start(move |stop| {
                    let result = change::make(change, folder.as_deref(), stop);
                    mailbox.post(LibraryDone::Changed(
                        result.map_err(|error| error.to_string()),
                    ));
                }));
            }
            LibraryJob::Review(batch) => {
                self.batch = Some(Errand::start(move |stop| {
                    batch::review(&batch, stop, &mailbox)
                }));
            }
            LibraryJob::Stop => self.batch.iter().chain(&self.change).for_each(Errand::stop),
        }
    }
}

impl Errand {
    fn start(work: impl FnOnce(&AtomicBool) + Send + 'static) -> Self {
        let stop = Arc::<AtomicBool>::default();
        let flag = Arc::clone(&stop);
        Self(stop, Some(thread::spawn(move || work(&flag))))
    }

    fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    fn is_done(&self) -> bool {
        self.1.as_ref().is_none_or(JoinHandle::is_finished)
    }
}

impl Drop for Errand {
    fn drop(&mut self) {
        self.stop();
        // One that panicked has said so already.
        self.1.take().map(JoinHandle::join);
    }
}

fn answering_the_latest<T: Send + 'static>(
    mailbox: Mailbox,
    mut answer: impl FnMut(T) -> LibraryDone + Send + 'static,
) -> Queue<T> {
    Queue::for_the_latest(move |question| mailbox.post(answer(question)))
}

fn read(ticket: Ticket, path: &Path, cache: Option<&Path>, stop: &AtomicBool, mailbox: &Mailbox) {
    let mut report = |so_far: &Collection, share| {
        mailbox.post(LibraryDone::Progress(ticket, so_far.clone(), share))
    };
    let result = match collection::open(path, cache, stop, &mut report) {
        Ok(collection) => Ok(Some(collection)),
        Err(OpenError::Missing { .. }) => Ok(None),
        Err(error) => Err(error.to_string()),
    };
    mailbox.post(LibraryDone::Read(ticket, result));
}
