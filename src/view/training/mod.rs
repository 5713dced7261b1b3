//! The Train tab.

mod cards;
pub mod exercise;
mod lesson;
mod lessons;
mod line;
mod objection;
mod puzzles;
pub mod tab;
pub mod words;
