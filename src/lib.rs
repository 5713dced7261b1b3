//! The board, the game and the PGN reader of Tabiya, a desktop chess app.
//!
//! ```
//! use tabiya::{Color, Game, Piece, PieceKind, Square};
//!
//! let mut game = Game::new();
//! game.play(Square::G1, Square::F3)?;
//! let knight = Piece::new(Color::White, PieceKind::Knight);
//! assert_eq!(game.board().get(Square::F3), Some(knight));
//! println!("{}", game.board());
//! # Ok::<(), tabiya::MoveError>(())
//! ```
//!
//! What is documented here keeps working in every later release. The wording of a message
//! may improve, so match on none.

#![warn(missing_docs)]

mod api;
mod app;
mod cli;
// The feature opens items of `coach` and `engine`, which are documented for this crate alone.
#[cfg_attr(feature = "internals", allow(missing_docs))]
mod coach;
mod controller;
#[cfg_attr(feature = "internals", allow(missing_docs))]
mod engine;
#[cfg_attr(feature = "internals", allow(missing_docs))]
mod index;
#[cfg(feature = "internals")]
pub mod internals;
mod model;
mod online;
mod pgn;
mod platform;
mod settings;
#[cfg_attr(feature = "internals", allow(missing_docs))]
mod storage;
mod view;

pub use api::{
    Board, Color, FenError, Game, MoveError, ParseSquareError, PgnError, PgnReader, Piece,
    PieceKind, Square,
};
/// The program, for `main.rs` alone.
#[doc(hidden)]
pub use cli::main as run_program;
pub use model::outcome::Status;
