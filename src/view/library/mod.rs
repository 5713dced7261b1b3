//! The Library tab, its sheets, and the explorer.

pub mod collections;
mod crosstable;
pub mod explorer;
pub mod filters;
mod games;
pub mod head;
pub mod page;
mod standing;
pub mod tab;
mod table;
pub mod words;
