//! A move in two bytes.

use shakmaty::{Chess, Move, Position, Role, Square};
use zerocopy::little_endian::U16;
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

/// From the low bits up: the square left (6), the square reached (6), and the kind (3).
/// Castling goes from the king to the rook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(transparent)]
pub struct Ply(U16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Plain,
    Promotion(Role),
    Castle,
    EnPassant,
    Pass,
}

const KINDS: [Kind; 8] = [
    Kind::Plain,
    Kind::Promotion(Role::Knight),
    Kind::Promotion(Role::Bishop),
    Kind::Promotion(Role::Rook),
    Kind::Promotion(Role::Queen),
    Kind::Castle,
    Kind::EnPassant,
    Kind::Pass,
];

impl Ply {
    /// `None` is a null move.
    pub fn of(played: Option<Move>) -> Self {
        let kind = match played {
            None => Kind::Pass,
            Some(Move::Castle { .. }) => Kind::Castle,
            Some(Move::EnPassant { .. }) => Kind::EnPassant,
            Some(m) => m.promotion().map_or(Kind::Plain, Kind::Promotion),
        };
        let code = KINDS.iter().position(|&it| it == kind).unwrap_or_default() as u16;
        let from = played.and_then(Move::from).map_or(0, u16::from);
        let to = played.map(Move::to).map_or(0, u16::from);
        Self(U16::new(from | to << 6 | code << 12))
    }

    pub fn from(self) -> Square {
        Square::new(u32::from(self.0.get() & 63))
    }

    pub fn to(self) -> Square {
        Square::new(u32::from(self.0.get() >> 6 & 63))
    }

    pub fn kind(self) -> Kind {
        KINDS[usize::from(self.0.get() >> 12) % KINDS.len()]
    }

    /// The move, if it is legal in `position`. A ply may come from a cache, so none is trusted.
    pub fn legal_in(self, position: &Chess) -> Option<Move> {
        position
            .legal_moves()
            .into_iter()
            .find(|&m| Self::of(Some(m)) == self)
    }
}
