//! Games from the sites.

pub mod sheet;
pub mod words;
