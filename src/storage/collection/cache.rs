//! An index on disk. `docs/index.md` gives the format.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use bytes::Bytes;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::Collection;
use super::spill::MOST_IN_MEMORY;
use crate::index::Index;
use crate::platform::file::map;
use crate::storage::atomic::{Draft, real_path, regular_file};
use crate::storage::fingerprint::Fingerprint;

/// The number is that of the layout. Another release may read games or name openings otherwise.
const SIGNATURE: &str = concat!("tabiya index 5 ", env!("CARGO_PKG_VERSION"), "\n");

/// Where the index of one file is kept.
pub struct Cache(PathBuf);

/// An index, and how its file stood.
#[derive(Serialize, Deserialize)]
pub struct Cached {
    pub file: Fingerprint,
    pub contents: Contents,
    pub cut_short: Option<String>,
    index_checksum: u64,
    #[serde(skip)]
    pub index: Index,
}

/// Stands for the first `length` bytes of a file.
#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub struct Contents {
    pub length: u64,
    checksum: u128,
}

/// Deletes the cache of the file at `path`.
pub fn forget(path: &Path, data_dir: &Path) {
    // One that stays does no harm.
    let _ = fs::remove_file(Cache::of(path, data_dir).0);
}

impl Cache {
    pub fn of(path: &Path, data_dir: &Path) -> Self {
        let name = xxh3_64(real_path(path).as_os_str().as_encoded_bytes());
        Self(data_dir.join("cache").join(format!("{name:016x}.index")))
    }

    /// `None` if it is missing, damaged, cut short or of another version.
    pub fn read(&self) -> Option<Cached> {
        let length = usize::try_from(regular_file(&self.0).ok()??.len()).ok()?;
        let bytes = match length {
            ..MOST_IN_MEMORY => Bytes::from(fs::read(&self.0).ok()?),
            _ => {
                let file = File::open(&self.0).ok()?;
                Bytes::from_owner(map(&file, 0, file.metadata().ok()?.len().try_into().ok()?).ok()?)
            }
        };
        let rest = bytes.strip_prefix(SIGNATURE.as_bytes())?;
        let (header, rest) = rest.split_at(memchr::memchr(b'\n', rest)? + 1);
        let (checksum, index) = rest.split_first_chunk()?;
        (xxh3_64(header).to_le_bytes() == *checksum).then_some(())?;
        let cached = Cached {
            index: Index::from_bytes(bytes.slice_ref(index))?,
            ..serde_json::from_slice(header).ok()?
        };
        (cached.index.checksum() == cached.index_checksum).then_some(cached)
    }

    pub fn write(&self, collection: &Collection, contents: Contents) -> io::Result<()> {
        let cached = Cached {
            file: collection.file.clone(),
            contents,
            cut_short: collection.cut_short.clone(),
            index_checksum: collection.index.checksum(),
            index: Index::default(),
        };
        let header = serde_json::to_string(&cached)? + "\n";
        let mut draft = Draft::begin_with_folder(&self.0)?;
        write!(draft, "{SIGNATURE}{header}")?;
        draft.write_all(&xxh3_64(header.as_bytes()).to_le_bytes())?;
        collection.index.write(&mut draft)?;
        draft.publish_unsynced()
    }

    pub fn folder(&self) -> Option<PathBuf> {
        self.0.parent().map(Path::to_owned)
    }
}

impl Contents {
    /// Of less than `length` bytes, if the file is shorter.
    pub fn of(path: &Path, length: u64, stop: &AtomicBool) -> io::Result<Self> {
        let mut input = BufReader::with_capacity(256 << 10, File::open(path)?.take(length));
        let (mut hasher, mut length) = (Xxh3::new(), 0);
        while !stop.load(Ordering::Relaxed) {
            let block = input.fill_buf()?;
            let count = block.len();
            if count == 0 {
                let checksum = hasher.digest128();
                return Ok(Self { length, checksum });
            }
            hasher.update(block);
            length += count as u64;
            input.consume(count);
        }
        Err(ErrorKind::Interrupted.into())
    }
}
