//! What a system keeps of a file beside its bytes.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::fs::File;
use std::io;

use memmap2::{Mmap, MmapOptions};

pub use self::system::{copy_ownership, create_private_folder, is_held, is_private_folder};

/// Part of a file that Tabiya wrote and will never write again, as memory.
pub fn map(file: &File, start: u64, length: usize) -> io::Result<Mmap> {
    // SAFETY: such a file is only ever replaced by another, which leaves this one as it is.
    unsafe { MmapOptions::new().offset(start).len(length).map(file) }
}
