//! The kinds of tactic that the coach can name.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Motif {
    HangingPiece,
    BadExchange,
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    RemovedDefender,
    TrappedPiece,
    BackRankMate,
    Mate,
    Promotion,
    Stalemate,
    Repetition,
}

impl Motif {
    pub const ALL: [Self; 13] = [
        Self::HangingPiece,
        Self::BadExchange,
        Self::Fork,
        Self::Pin,
        Self::Skewer,
        Self::DiscoveredAttack,
        Self::RemovedDefender,
        Self::TrappedPiece,
        Self::BackRankMate,
        Self::Mate,
        Self::Promotion,
        Self::Stalemate,
        Self::Repetition,
    ];

    /// Its name in JSON and in stored files, which never changes.
    pub fn key(self) -> &'static str {
        match self {
            Self::HangingPiece => "hanging_piece",
            Self::BadExchange => "bad_exchange",
            Self::Fork => "fork",
            Self::Pin => "pin",
            Self::Skewer => "skewer",
            Self::DiscoveredAttack => "discovered_attack",
            Self::RemovedDefender => "removed_defender",
            Self::TrappedPiece => "trapped_piece",
            Self::BackRankMate => "back_rank_mate",
            Self::Mate => "mate",
            Self::Promotion => "promotion",
            Self::Stalemate => "stalemate",
            Self::Repetition => "repetition",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|motif| motif.key() == key)
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::HangingPiece => "Hanging piece",
            Self::BadExchange => "Bad exchange",
            Self::Fork => "Fork",
            Self::Pin => "Pin",
            Self::Skewer => "Skewer",
            Self::DiscoveredAttack => "Discovered attack",
            Self::RemovedDefender => "Removed defender",
            Self::TrappedPiece => "Trapped piece",
            Self::BackRankMate => "Back-rank mate",
            Self::Mate => "Forced mate",
            Self::Promotion => "Promotion",
            Self::Stalemate => "Stalemate",
            Self::Repetition => "Repetition",
        }
    }
}
