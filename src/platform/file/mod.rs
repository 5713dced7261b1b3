//! What a system keeps of a file beside its bytes.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use self::system::{copy_ownership, create_private_folder, is_held, is_private_folder};
