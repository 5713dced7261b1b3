//! The engine's lines, and the evaluation bar.

pub mod bar;
pub mod engine;
pub mod game;
pub mod tables;
pub mod words;
