//! The file dialog, and the games of a pasted text.

pub mod browser;
pub mod pasted;
pub mod words;
