//! What a system keeps of a file beside its bytes.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "other.rs")]
mod system;

pub use self::system::{copy_ownership, create_private_folder, is_private_folder};
