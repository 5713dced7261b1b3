//! What the operating system provides: the window, sound, child processes and memory.
//! All `unsafe` code and all code for one operating system is here.

mod access;
pub mod checksum;
pub mod clipboard;
pub mod dialog;
pub mod file;
pub mod gui;
pub mod input;
mod layout;
pub mod lines;
pub mod memory;
mod native;
pub mod process;
pub mod sound;
pub mod terminal;
pub mod waker;
pub mod window;
