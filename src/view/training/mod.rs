//! The Train tab.

mod cards;
pub mod exercise;
mod line;
mod puzzles;
pub mod tab;
pub mod words;
