//! The Library tab, its sheets, and the explorer.

pub mod collections;
pub mod explorer;
pub mod filters;
mod games;
pub mod head;
mod standing;
pub mod tab;
pub mod words;
