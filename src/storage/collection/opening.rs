//! Getting a file's index: from the cache as far as that holds, and from the file for the rest.

use std::io::{self, ErrorKind, Seek};
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use thiserror::Error;

use super::Collection;
use super::cache::{Cache, Cached, Contents};
use super::spill::Spill;
use crate::index::Index;
use crate::pgn::{Batches, Place};
use crate::storage::fingerprint::Fingerprint;
use crate::storage::pgn_input::PgnInput;
use crate::storage::reason::reason;

const PROGRESS_EVERY: Duration = Duration::from_millis(200);
/// A longer file is taken to be unchanged if its length and time of change are.
const ALWAYS_CHECKED_BYTES: u64 = 128 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum OpenError {
    #[error("cannot find {0}")]
    Missing(PathBuf),
    #[error("stopped reading {0}")]
    Cancelled(PathBuf),
    #[error("cannot read {0}: {1}")]
    Unreadable(PathBuf, String),
}

/// `on_progress` gets the games so far, and the share of the file that is read. With no
/// `data_dir`, or one that cannot be written, there is no cache and all else works.
pub fn open(
    path: &Path,
    data_dir: Option<&Path>,
    stop: &AtomicBool,
    on_progress: &mut dyn FnMut(&Collection, f32),
) -> Result<Collection, OpenError> {
    let opened = open_or_fail(path, data_dir, stop, on_progress);
    let path = path.to_owned();
    match opened {
        _ if stop.load(Ordering::Relaxed) => Err(OpenError::Cancelled(path)),
        Ok(collection) => Ok(collection),
        Err(error) if error.kind() == ErrorKind::NotFound => Err(OpenError::Missing(path)),
        Err(error) => Err(OpenError::Unreadable(path, reason(&error))),
    }
}

fn open_or_fail(
    path: &Path,
    data_dir: Option<&Path>,
    stop: &AtomicBool,
    on_progress: &mut dyn FnMut(&Collection, f32),
) -> io::Result<Collection> {
    let input = PgnInput::open(path)?;
    let length = input.metadata().len();
    let mut collection = Collection {
        path: path::absolute(path)?,
        index: Index::default(),
        cut_short: None,
        file: Fingerprint::of_file(input.metadata()),
        is_compressed: input.is_compressed(),
    };
    let cache = data_dir.map(|folder| Cache::of(path, folder));
    let still_holds = |cached: &Cached| {
        let is_trusted = length > ALWAYS_CHECKED_BYTES && cached.file == collection.file;
        is_trusted
            || Contents::of(path, cached.contents.length, stop)
                .is_ok_and(|it| it == cached.contents)
    };
    match cache.as_ref().and_then(Cache::read).filter(still_holds) {
        Some(cached) if cached.contents.length == length => {
            (collection.index, collection.cut_short) = (cached.index, cached.cut_short);
            if cached.file == collection.file {
                return Ok(collection);
            }
        }
        appended_to => {
            let from_start = (Index::default(), Place::START);
            let (index, place) = appended_to.map_or(from_start, |cached| cached.index.settled());
            collection.index = index;
            let spill = Spill::in_folder(cache.as_ref().and_then(Cache::folder));
            read_on(&mut collection, input, place, spill, stop, on_progress)?;
        }
    }
    if let Some(cache) = cache
        && let Ok(contents) = Contents::of(path, length, stop)
        && collection.is_current()
    {
        // Without a cache, the next opening only takes longer.
        let _ = cache.write(&collection, contents);
    }
    Ok(collection)
}

/// Adds the games from `place` on.
fn read_on(
    collection: &mut Collection,
    input: PgnInput,
    place: Place,
    mut spill: Spill,
    stop: &AtomicBool,
    on_progress: &mut dyn FnMut(&Collection, f32),
) -> io::Result<()> {
    let (mut file, length) = (input.file(), input.metadata().len());
    let mut text = input.into_text()?;
    text.skip(place.offset)?;
    let mut batches = Batches::new(text, place);
    let mut due = Instant::now();
    while !stop.load(Ordering::Relaxed) {
        match collection.index.grow(&mut batches, |it| spill.keep(it)) {
            Ok(true) => {}
            Ok(false) => return Ok(()),
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
                collection.cut_short = Some(error.to_string());
                return Ok(());
            }
            Err(error) => return Err(error),
        }
        if Instant::now() >= due {
            let share = file.stream_position()? as f32 / length.max(1) as f32;
            on_progress(collection, share.min(1.0));
            due = Instant::now() + PROGRESS_EVERY;
        }
    }
    Err(ErrorKind::Interrupted.into())
}
