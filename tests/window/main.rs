//! The real binary in a real window, worked by real mouse and key events.

#[path = "../support/mod.rs"]
mod support;

mod clicking;
mod coach;
mod dragging;
mod drawing;
mod keeping;
mod keeping_files;
mod keys;
mod layout;
mod library;
mod lifecycle;
mod monkey;
mod my_games;
mod opponent;
mod pixels;
mod promotion;
mod special_moves;
mod text;
