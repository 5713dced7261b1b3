//! Drives the real binary in a real window, as a user would.
//!
//! [`App`] is the way in. The benchmarks share [`desktop`] and [`console`].

mod app;
mod board;
mod console;
mod data_folder;
pub mod desktop;
mod drop;
mod input;
mod screen_reader;
mod state;
mod window;

pub use app::{App, Setup, TABIYA};
pub use board::{Board, Point, square_names};
pub use data_folder::DataFolder;
pub use input::Gesture;
pub use screen_reader::ScreenReader;
