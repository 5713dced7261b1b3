//! The real binary in a real window, worked by real mouse and key events.

#[path = "../support/mod.rs"]
mod support;

mod clicking;
mod coach;
mod dragging;
mod drawing;
mod dropping;
mod keeping;
mod keeping_files;
mod keys;
mod layout;
mod layouts;
mod library;
mod lifecycle;
mod monkey;
mod my_games;
mod opponent;
mod pixels;
mod promotion;
mod screen_reader;
mod special_moves;
mod text;
