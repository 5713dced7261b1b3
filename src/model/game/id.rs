//! What a game is known by, from when it is made or opened until it leaves the board.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::num::ParseIntError;

use serde::{Deserialize, Serialize};

/// The tag that holds it in a game that was stored unasked.
pub const ID_TAG: &str = "TabiyaId";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(pub u64);

impl GameId {
    pub fn random() -> Self {
        // Each `RandomState` has random keys of its own.
        Self(RandomState::new().hash_one(()))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}
