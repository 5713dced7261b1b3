//! The terminal that the program was started from, which Windows does not hand to a window program.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(windows), path = "other.rs")]
mod system;

pub use system::{alert_if_absent, attach, claim_keyboard};
