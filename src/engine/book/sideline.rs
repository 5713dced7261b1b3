//! A move too rare or too deep for the book. There are many, so each takes less room.

use shakmaty::packed::PackedUciMove;
use shakmaty::uci::UciMove;

use super::Results;

/// One move in one position, for the explorer alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sideline {
    /// From [`Self::key`].
    pub key: u64,
    /// Castling is the king taking its rook.
    pub played: UciMove,
    /// White's wins, draws and Black's wins.
    pub games: [u8; 3],
}

impl Sideline {
    /// The size in the file.
    pub const BYTES: usize = 11;

    /// The 48 bits that are kept of a record's key.
    pub fn key(whole: u64) -> u64 {
        whole >> 16
    }

    /// How its games ended.
    pub fn results(self) -> Results {
        let [white_wins, draws, black_wins] = self.games.map(u16::from);
        Results {
            white_wins,
            draws,
            black_wins,
        }
    }

    /// Any bytes are a sideline, though its move may be illegal.
    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let [k0, k1, k2, k3, k4, k5, m0, m1, games @ ..] = *bytes;
        Self {
            key: u64::from_le_bytes([k0, k1, k2, k3, k4, k5, 0, 0]),
            played: PackedUciMove::from_bytes([m0, m1]).unpack(),
            games,
        }
    }

    /// As it lies in the file.
    #[cfg(any(test, feature = "internals"))]
    pub fn to_bytes(self) -> [u8; Self::BYTES] {
        let mut bytes = [0; Self::BYTES];
        bytes[..6].copy_from_slice(&self.key.to_le_bytes()[..6]);
        bytes[6..8].copy_from_slice(&PackedUciMove::pack(self.played).to_bytes());
        bytes[8..].copy_from_slice(&self.games);
        bytes
    }
}
