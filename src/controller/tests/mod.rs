//! What the tests of all features share, and the tests that span several.

mod coaching;
mod entering;
mod properties;
pub mod table;
