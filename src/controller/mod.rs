//! What the user wants. Every change arrives as a [`Command`] at a [`Session`].
//!
//! The controller knows no window toolkit, so all of it can be tested without a display.

pub mod command;
pub mod geometry;
pub mod hand;
pub mod layout;
pub mod parse;
pub mod play;
pub mod reply;
pub mod session;
#[cfg(test)]
mod tests;
