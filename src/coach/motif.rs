//! The kinds of error that the coach can name.

use serde::{Deserialize, Serialize};

/// Each motif with its name in JSON and in stored files, which never changes, and its label.
macro_rules! motifs {
    ($($name:ident $key:literal $label:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Motif {
            $(#[serde(rename = $key)] $name,)*
        }

        impl Motif {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn key(self) -> &'static str {
                match self { $(Self::$name => $key,)* }
            }

            pub fn label(self) -> &'static str {
                match self { $(Self::$name => $label,)* }
            }
        }
    };
}

motifs! {
    HangingPiece "hanging_piece" "Hanging piece",
    BadExchange "bad_exchange" "Underdefended piece",
    Fork "fork" "Fork",
    Pin "pin" "Pin",
    Skewer "skewer" "Skewer",
    DiscoveredAttack "discovered_attack" "Discovered attack",
    RemovedDefender "removed_defender" "Removed defender",
    TrappedPiece "trapped_piece" "Trapped piece",
    BackRankMate "back_rank_mate" "Back-rank mate",
    Mate "mate" "Forced mate",
    Promotion "promotion" "Promotion",
    Stalemate "stalemate" "Stalemate",
    Repetition "repetition" "Repetition",
    Combination "combination" "Combination",
    Threat "threat" "Threat",
    KingSafety "king_safety" "King safety",
    Development "development" "Development",
    LostTime "lost_time" "Lost time",
    Centre "centre" "The centre",
    PawnStructure "pawn_structure" "Pawn structure",
    PassedPawn "passed_pawn" "Passed pawn",
    Trade "trade" "Choice of trade",
    Activity "activity" "Piece activity",
    OpenFile "open_file" "Open file",
    Outpost "outpost" "Outpost",
    ActiveKing "active_king" "Active king",
    Opposition "opposition" "Opposition",
    Zugzwang "zugzwang" "Zugzwang",
}

impl Motif {
    /// The tactics come first in the list.
    pub fn is_tactic(self) -> bool {
        self <= Self::Combination
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|motif| motif.key() == key)
    }
}
