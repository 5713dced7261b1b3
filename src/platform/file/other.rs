//! Here a new file takes its access from its folder, and the temporary folder is the user's own.

use std::fs::{self, File};
use std::io;
use std::path::Path;

pub fn copy_ownership(_old: &File, _new: &File) {}

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

pub fn is_private_folder(path: &Path) -> bool {
    path.is_dir()
}
