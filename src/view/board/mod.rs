//! The board: a [`scene`] of rectangles and sprites, which the [`renderer`] puts on screen, and
//! the sheets for a game's notes.

mod advice;
pub mod animation;
pub mod annotate;
pub mod details;
pub mod grid;
pub mod picture;
pub mod renderer;
pub mod scene;
pub mod words;
