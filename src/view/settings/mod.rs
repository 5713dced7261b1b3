//! The settings, and the other engines.

pub mod engines;
pub mod general;
pub mod words;
