//! The public types.
//!
//! They wrap the model and show none of shakmaty's types, so that either can change
//! without breaking a program that uses this crate.

mod board;
mod game;
mod pgn;
mod piece;
mod square;

pub use board::Board;
pub use game::{FenError, Game, MoveError};
pub use pgn::{PgnError, PgnReader};
pub use piece::{Color, Piece, PieceKind};
pub use square::{ParseSquareError, Square};
