//! The position editor.

pub mod panel;
pub mod words;
