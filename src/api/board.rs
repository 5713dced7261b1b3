use std::fmt;

use super::{Piece, Square};
use crate::view::text_board;

/// 64 squares that each hold a piece or none. It knows no rules: see [`Game`](super::Game).
///
/// It prints as a grid of two-letter cells, rank 8 at the top.
///
/// ```
/// use tabiya::{Board, Square};
///
/// let mut board = Board::new();
/// let pawn = board.remove(Square::E2).unwrap();
/// board.place(Square::E4, pawn);
/// assert!(board.to_string().contains("4 |    |    |    |    | WP |    |    |    |"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board(pub(super) shakmaty::Board);

impl Board {
    /// The start position.
    pub fn new() -> Self {
        Self::default()
    }

    /// A board with no pieces.
    ///
    /// ```
    /// assert_eq!(tabiya::Board::empty().pieces().count(), 0);
    /// ```
    pub fn empty() -> Self {
        Self(shakmaty::Board::empty())
    }

    /// The piece on `square`.
    ///
    /// ```
    /// use tabiya::{Board, Square};
    ///
    /// assert_eq!(Board::new().get(Square::C1).unwrap().to_string(), "white bishop");
    /// assert_eq!(Board::new().get(Square::E4), None);
    /// ```
    pub fn get(&self, square: Square) -> Option<Piece> {
        self.0.piece_at(square.0).map(Piece::wrap)
    }

    /// Puts `piece` on `square`, and returns the piece that stood there.
    ///
    /// ```
    /// use tabiya::{Board, Color, Piece, PieceKind, Square};
    ///
    /// let queen = Piece::new(Color::Black, PieceKind::Queen);
    /// let mut board = Board::empty();
    /// assert_eq!(board.place(Square::D5, queen), None);
    /// assert_eq!(board.get(Square::D5), Some(queen));
    /// ```
    pub fn place(&mut self, square: Square, piece: Piece) -> Option<Piece> {
        let replaced = self.get(square);
        self.0.set_piece_at(square.0, piece.inner());
        replaced
    }

    /// Empties `square`, and returns the piece that stood there.
    ///
    /// ```
    /// use tabiya::{Board, Square};
    ///
    /// let mut board = Board::new();
    /// assert!(board.remove(Square::A1).is_some());
    /// assert_eq!(board.remove(Square::A1), None);
    /// ```
    pub fn remove(&mut self, square: Square) -> Option<Piece> {
        self.0.remove_piece_at(square.0).map(Piece::wrap)
    }

    /// Every piece with its square, from a1 to h8.
    ///
    /// ```
    /// assert_eq!(tabiya::Board::new().pieces().count(), 32);
    /// ```
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        Square::all().filter_map(|square| Some((square, self.get(square)?)))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text_board::grid(&self.0))
    }
}
