//! Reading a TOML file that carries the version of its format.

use std::path::Path;
use std::{fs, io};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use thiserror::Error;

use super::atomic::regular_file;
use super::reason::reason;

/// Completes a sentence that starts with the file's name.
#[derive(Debug, Error)]
pub enum Unusable {
    #[error("is damaged")]
    Damaged,
    #[error("is from a newer version of Tabiya")]
    Newer,
    #[error("cannot be read ({})", reason(.0))]
    Unreadable(#[from] io::Error),
}

pub fn read<T: DeserializeOwned>(path: &Path, newest_version: u32) -> Result<T, Unusable> {
    /// The one field that every version shares.
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }

    // Reading a pipe would wait for a writer.
    regular_file(path)?;
    let bytes = fs::read(path)?;
    let header: Header = toml::from_slice(&bytes).map_err(|_| Unusable::Damaged)?;
    if header.version > newest_version.into() {
        return Err(Unusable::Newer);
    }
    toml::from_slice(&bytes).map_err(|_| Unusable::Damaged)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_is_not_read() {
        let read = read::<toml::Table>(Path::new("/dev/null"), 1);
        assert!(matches!(read, Err(Unusable::Unreadable(_))));
    }
}
