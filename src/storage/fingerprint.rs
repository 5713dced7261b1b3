//! Short stand-ins for games and files, to tell later whether they have changed.

use std::fmt;
use std::fs::Metadata;
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};

use crate::model::game::Game;
use crate::pgn;

/// 64-bit FNV-1a, in hexadecimal. It is stored, and std's hash may differ between releases.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(String);

impl Fingerprint {
    pub fn of(text: &str) -> Self {
        let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        Self(format!("{hash:016x}"))
    }

    /// Of what a game says, however its file spells or encodes that.
    pub fn of_game(game: &Game) -> Self {
        Self::of(&pgn::write(game))
    }

    /// Of a file's length and time of change, so that a huge file need not be read.
    pub fn of_file(metadata: &Metadata) -> Self {
        let modified = metadata.modified().unwrap_or(UNIX_EPOCH);
        let age = modified.duration_since(UNIX_EPOCH).unwrap_or_default();
        Self::of(&format!("{} {}", metadata.len(), age.as_nanos()))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hash_is_the_published_one() {
        assert_eq!(Fingerprint::of("foobar").to_string(), "85944171f73967e8");
    }
}
