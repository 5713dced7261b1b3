//! The You page.

mod cards;
mod charts;
mod head;
pub mod json;
pub mod page;
pub mod words;
