//! What the user wants. Every change arrives as a [`Command`](command::Command) at a
//! [`Session`](session::Session), and whatever takes time leaves it as a [`Job`](job::Job).
//!
//! The controller knows no window toolkit, so all of it can be tested without a display.

pub mod analysis;
pub mod aside;
pub mod command;
pub mod contest;
pub mod editor;
pub mod exercise;
pub mod explorer;
pub mod files;
pub mod geometry;
pub mod hand;
pub mod job;
pub mod layout;
pub mod library;
mod manners;
pub mod parse;
pub mod play;
pub mod preferences;
pub mod replay;
pub mod reply;
pub mod reviewing;
pub mod screen;
pub mod session;
pub mod setting;
pub mod suggest;
#[cfg(test)]
mod tests;
pub mod training;
mod warnings;
