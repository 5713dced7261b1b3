//! What is shown. The view reads the session and returns commands; it changes nothing.

pub mod badge;
pub mod board;
pub mod console;
pub mod games;
pub mod icon;
pub mod json;
pub mod keys;
pub mod lesson;
pub mod palette;
pub mod panel;
pub mod sound;
pub mod text_board;
pub mod theme;
