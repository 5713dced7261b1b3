//! The jobs that read, search and change collections.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::Duration;

use super::batch;
use crate::app::mailbox::Mailbox;
use crate::controller::library::messages::{Change, Changed, Found, LibraryDone, LibraryJob};
use crate::controller::library::messages::{Explored, ReviewNews};
use crate::controller::shared::work::{Failure, JobResult};
use crate::index::{self, Query};
use crate::index::{Hit, Sort};
use crate::storage::collection::{self, Collection, OpenError, changes};
use crate::storage::reviews::ReviewStore;

const NAMES_OFFERED: usize = 6;
const GAMES_EXPLORED: usize = 20;
/// To find the newest among more would slow every step of the explorer.
const MOST_GAMES_SORTED: u32 = 50_000;
const WATCH_INTERVAL: Duration = Duration::from_secs(1);

/// `folder` is the data folder.
pub fn perform(job: LibraryJob, folder: Option<&Path>, store: &ReviewStore, mailbox: &Mailbox) {
    match job {
        LibraryJob::Read(path, before) => mailbox.answer(
            |result| LibraryDone::Read(path.clone(), result),
            || match before.filter(Collection::is_current) {
                Some(same) => Ok(Some(same)),
                None => read(&path, folder, mailbox),
            },
        ),
        LibraryJob::DropCache(path) => folder.iter().for_each(|it| collection::forget(&path, it)),
        LibraryJob::Watch(files) => watch(&files, mailbox),
        LibraryJob::Search(collection, query) => mailbox.answer(LibraryDone::Found, || {
            let (index, hits) = (&collection.index, index::search(&collection.index, &query));
            Ok(Found {
                commonest_player: index.commonest_player().map(str::to_owned),
                names: index::names(index, &hits, &query.text, NAMES_OFFERED),
                crosstable: index::crosstable(index, &hits, &query).map(Into::into),
                hits: hits.into(),
                collection,
            })
        }),
        LibraryJob::Explore(collections, query) => {
            mailbox.answer(LibraryDone::Explored, || Ok(explore(&collections, &query)))
        }
        LibraryJob::Change(it) => {
            mailbox.answer(LibraryDone::Changed, || change(it, folder, mailbox.stop()))
        }
        LibraryJob::Review(it) => mailbox.answer(
            |it| LibraryDone::Reviews(ReviewNews::Ended(it)),
            || batch::review(&it, folder, store, mailbox),
        ),
        LibraryJob::Digests => mailbox.answer(
            |it| LibraryDone::Reviews(ReviewNews::Digests(it)),
            || Ok(store.digests()),
        ),
        LibraryJob::Recall(subject) => {
            if let Some(review) = store.get(&subject) {
                mailbox.post(LibraryDone::Reviews(ReviewNews::Recalled(review.into())));
            }
        }
        // The game's own notes have it too, so a failure loses nothing.
        LibraryJob::Keep(review) => {
            if store.put(&review).is_ok() {
                mailbox.post(LibraryDone::Reviews(ReviewNews::Kept(review)));
            }
        }
    }
}

fn read(path: &Path, cache: Option<&Path>, mailbox: &Mailbox) -> JobResult<Option<Collection>> {
    let mut report = |so_far: &Collection, share| {
        mailbox.post(LibraryDone::Progress(path.into(), so_far.clone(), share));
    };
    match collection::open(path, cache, mailbox.stop(), &mut report) {
        Err(OpenError::Missing(_)) => Ok(None),
        opened => Ok(Some(opened?)),
    }
}

fn watch(files: &[(PathBuf, Option<Collection>)], mailbox: &Mailbox) {
    let has_changed = |(path, read): &&(PathBuf, Option<Collection>)| match read {
        Some(read) => !read.is_current(),
        None => path.exists(),
    };
    while !mailbox.ticket.is_stale() {
        thread::sleep(WATCH_INTERVAL);
        if let Some((path, _)) = files.iter().find(has_changed) {
            return mailbox.post(LibraryDone::FileChanged(path.clone()));
        }
    }
}

fn explore(collections: &[Collection], query: &Query) -> Explored {
    let indexes: Vec<_> = collections.iter().map(|it| &it.index).collect();
    let branches = index::explore(&indexes, query);
    let is_few = branches.iter().map(|it| it.games).sum::<u32>() <= MOST_GAMES_SORTED;
    let query = Query {
        sort: if is_few { query.sort } else { Sort::File },
        ..query.clone()
    };
    let richest = match collections {
        [only] if !is_few => Some((only, Vec::new())),
        all => all
            .iter()
            .map(|it| (it, index::search(&it.index, &query)))
            .max_by_key(|it| it.1.len()),
    };
    let newest = |hits: Vec<Hit>| {
        hits.iter()
            .copied()
            .take(GAMES_EXPLORED * usize::from(is_few))
            .collect()
    };
    Explored {
        branches,
        games: richest.map(|(it, hits)| (it.clone(), newest(hits))),
    }
}

fn change(change: Change, folder: Option<&Path>, stop: &AtomicBool) -> JobResult<Changed> {
    Ok(match change {
        Change::AddGame(into, open, revision) => {
            let (kept, home) = changes::add_game(folder, &into, &open)?;
            Changed::Kept(kept, open.id, revision, home)
        }
        Change::Import { into, from } => {
            Changed::Imported(into.clone(), changes::import(folder, &into, &from, stop)?)
        }
        Change::Export(collection, games, to) => {
            changes::export(&collection, &games, &to)?;
            Changed::Exported(to, games.len())
        }
        Change::Delete(collection, games) => {
            let folder = folder.ok_or(Failure::NoDataFolder)?;
            Changed::Deleted(changes::delete(folder, &collection, &games)?)
        }
        Change::Restore(it) => changes::restore(&it).map(|()| Changed::Restored(it.count))?,
    })
}
