//! What the user wants. Every change arrives as a [`Command`](command::Command) at a
//! [`Session`](session::Session), and whatever takes time leaves it as a [`Job`](job::Job).
//!
//! Each folder but [`shared`] is a feature. The controller knows no window toolkit and makes no
//! sentence, so all of it can be tested without a display.

pub mod command;
pub mod job;
pub mod parse;
pub mod reply;
pub mod session;
pub mod shared;
pub mod suggest;
#[cfg(test)]
pub mod tests;
pub mod workspace;

pub mod analysis;
pub mod board;
pub mod editor;
pub mod files;
pub mod insights;
pub mod library;
pub mod online;
pub mod play;
pub mod repertoire;
pub mod review;
pub mod settings;
pub mod training;
