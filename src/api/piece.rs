use std::fmt;

use shakmaty::Role;

use crate::model::words;

/// The colour of a side, a piece or a square.
///
/// ```
/// assert_eq!(tabiya::Color::White.to_string(), "white");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// The side that moves first, and the light squares.
    White,
    /// The side that moves second, and the dark squares.
    Black,
}

/// What a piece is, whatever its colour.
///
/// ```
/// assert_eq!(tabiya::PieceKind::Knight.to_string(), "knight");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum PieceKind {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

/// A piece: a colour and a kind.
///
/// ```
/// use tabiya::{Color, Piece, PieceKind};
///
/// let piece = Piece::new(Color::Black, PieceKind::Queen);
/// assert_eq!(piece.to_string(), "black queen");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// The side that it belongs to.
    pub color: Color,
    /// What it is.
    pub kind: PieceKind,
}

impl Piece {
    /// The piece of this colour and kind.
    pub const fn new(color: Color, kind: PieceKind) -> Self {
        Self { color, kind }
    }

    pub(super) fn wrap(piece: shakmaty::Piece) -> Self {
        let kind = match piece.role {
            Role::Pawn => PieceKind::Pawn,
            Role::Knight => PieceKind::Knight,
            Role::Bishop => PieceKind::Bishop,
            Role::Rook => PieceKind::Rook,
            Role::Queen => PieceKind::Queen,
            Role::King => PieceKind::King,
        };
        Self::new(Color::wrap(piece.color), kind)
    }

    pub(super) fn inner(self) -> shakmaty::Piece {
        self.kind.inner().of(self.color.inner())
    }
}

impl Color {
    pub(super) fn wrap(color: shakmaty::Color) -> Self {
        color.fold_wb(Self::White, Self::Black)
    }

    fn inner(self) -> shakmaty::Color {
        shakmaty::Color::from_white(self == Self::White)
    }
}

impl PieceKind {
    pub(super) fn inner(self) -> Role {
        match self {
            Self::Pawn => Role::Pawn,
            Self::Knight => Role::Knight,
            Self::Bishop => Role::Bishop,
            Self::Rook => Role::Rook,
            Self::Queen => Role::Queen,
            Self::King => Role::King,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(words::color(self.inner()))
    }
}

impl fmt::Display for PieceKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(words::role(self.inner()))
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.color, self.kind)
    }
}
