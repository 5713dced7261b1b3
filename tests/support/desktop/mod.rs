//! A private X screen and the programs on it. Nothing here knows about chess.

mod framebuffer;
mod process;
mod wait;
mod xvfb;

pub use framebuffer::Framebuffer;
pub use process::Process;
pub use wait::{PATIENCE, wait_for};
pub use xvfb::{Screen, Xvfb};
