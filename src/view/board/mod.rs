//! The board: a [`scene`] of rectangles and [`sprite`]s, which the [`renderer`] puts on screen.

mod advice;
pub mod animation;
pub mod canvas;
pub mod picture;
pub mod renderer;
pub mod scene;
pub mod sprite;
