//! Short stand-ins for games and files, to tell later whether they have changed.

use std::fs::Metadata;
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

/// 64-bit XXH3, in hexadecimal, since TOML's numbers are too small. The default matches nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(String);

impl Fingerprint {
    pub fn of(bytes: impl AsRef<[u8]>) -> Self {
        xxh3_64(bytes.as_ref()).into()
    }

    /// Of a file's length and time of change, so that a huge file need not be read.
    pub fn of_file(metadata: &Metadata) -> Self {
        let modified = metadata.modified().unwrap_or(UNIX_EPOCH);
        let age = modified.duration_since(UNIX_EPOCH).unwrap_or_default();
        Self::of(format!("{} {}", metadata.len(), age.as_nanos()))
    }

    pub fn checksum(&self) -> Option<u64> {
        u64::from_str_radix(&self.0, 16).ok()
    }
}

impl From<u64> for Fingerprint {
    fn from(checksum: u64) -> Self {
        Self(format!("{checksum:016x}"))
    }
}
