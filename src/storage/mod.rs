//! What is on disk: the user's game files, the autosave and "My games".
//!
//! `docs/files.md` describes each format.

mod atomic;
pub mod autosave;
mod fingerprint;
pub mod game_file;
mod reason;

pub use atomic::write_atomically;
