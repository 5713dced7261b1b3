//! Here a new file takes its access from its folder, and the temporary folder is the user's own.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use windows_sys::Win32::Foundation::{
    ERROR_ACCESS_DENIED, ERROR_LOCK_VIOLATION, ERROR_SHARING_VIOLATION,
};

pub fn copy_ownership(_old: &File, _new: &File) {}

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

pub fn is_private_folder(path: &Path) -> bool {
    path.is_dir()
}

/// Whether another program, such as a virus scanner, may have the file open for a moment.
pub fn is_held(error: &io::Error) -> bool {
    let codes = [
        ERROR_ACCESS_DENIED,
        ERROR_SHARING_VIOLATION,
        ERROR_LOCK_VIOLATION,
    ];
    (error.raw_os_error()).is_some_and(|code| codes.contains(&(code as u32)))
}
