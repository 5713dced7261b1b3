//! The Train tab.

mod cards;
pub mod exercise;
mod puzzles;
pub mod tab;
mod weak_spots;
pub mod words;
