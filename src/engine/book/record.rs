//! A move that the engine may play from the book.

use shakmaty::packed::PackedUciMove;
use shakmaty::uci::UciMove;
use shakmaty::zobrist::Zobrist64;
use shakmaty::{Chess, EnPassantMode, Position};

/// How the games that went through a move ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// Games that ended 1-0.
    pub white_wins: u16,
    /// Games that ended 1/2-1/2.
    pub draws: u16,
    /// Games that ended 0-1.
    pub black_wins: u16,
}

impl Results {
    /// All of them.
    pub fn games(self) -> u32 {
        u32::from(self.white_wins) + u32::from(self.draws) + u32::from(self.black_wins)
    }
}

/// One move in one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    /// From [`Self::key_of`].
    pub key: u64,
    /// Castling is the king taking its rook.
    pub played: UciMove,
    /// Of the games that played it on first reaching the position.
    pub results: Results,
}

impl Record {
    /// The size in the file.
    pub const BYTES: usize = 16;

    /// The same for every order of moves that reaches `position`.
    pub fn key_of(position: &Chess) -> u64 {
        position.zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0
    }

    /// Any bytes are a record, though its move may be illegal.
    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let [key @ .., m0, m1, w0, w1, d0, d1, b0, b1] = *bytes;
        Self {
            key: u64::from_le_bytes(key),
            played: PackedUciMove::from_bytes([m0, m1]).unpack(),
            results: Results {
                white_wins: u16::from_le_bytes([w0, w1]),
                draws: u16::from_le_bytes([d0, d1]),
                black_wins: u16::from_le_bytes([b0, b1]),
            },
        }
    }

    /// As it lies in the file.
    #[cfg(any(test, feature = "internals"))]
    pub fn to_bytes(self) -> [u8; Self::BYTES] {
        let mut bytes = [0; Self::BYTES];
        bytes[..8].copy_from_slice(&self.key.to_le_bytes());
        bytes[8..10].copy_from_slice(&PackedUciMove::pack(self.played).to_bytes());
        bytes[10..12].copy_from_slice(&self.results.white_wins.to_le_bytes());
        bytes[12..14].copy_from_slice(&self.results.draws.to_le_bytes());
        bytes[14..].copy_from_slice(&self.results.black_wins.to_le_bytes());
        bytes
    }
}
