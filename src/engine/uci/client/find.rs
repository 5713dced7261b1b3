//! Where engines are installed.

use std::env;
use std::path::{self, Path, PathBuf};

use crate::platform::process::is_executable;

/// Where Debian, Homebrew (on each kind of Mac) and MacPorts install. A program that is started
/// from a desktop or from Finder seldom has them on its PATH.
const PACKAGE_FOLDERS: [&str; 4] = [
    "/usr/games",
    "/opt/homebrew/bin",
    "/usr/local/bin",
    "/opt/local/bin",
];

pub fn find_stockfish() -> Option<PathBuf> {
    find_program("stockfish")
}

/// Looks on PATH, then where packages install, and starts nothing. A path is no name.
pub fn find_program(name: &str) -> Option<PathBuf> {
    if name.contains(path::is_separator) {
        return None;
    }
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    let mut paths = folders().into_iter().map(|folder| folder.join(&file));
    paths.find(|path| is_executable(path))
}

pub(super) fn is_installed(program: &Path) -> bool {
    folders().iter().any(|it| Some(&**it) == program.parent())
}

fn folders() -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .chain(PACKAGE_FOLDERS.map(PathBuf::from))
        // An empty or relative entry would run whatever lies in the current folder.
        .filter(|folder| folder.is_absolute())
        .collect()
}
