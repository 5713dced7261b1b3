//! Where engines are installed.

use std::env;
use std::path::PathBuf;

use crate::platform::process::is_executable;

/// It is on the PATH of few desktop sessions.
const DEBIAN_GAMES: &str = "/usr/games";

pub fn find_stockfish() -> Option<PathBuf> {
    find_program("stockfish")
}

/// Looks on PATH, then in Debian's games folder, and starts nothing.
pub fn find_program(name: &str) -> Option<PathBuf> {
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .chain([PathBuf::from(DEBIAN_GAMES)])
        // An empty or relative entry would run whatever lies in the current folder.
        .filter(|folder| folder.is_absolute())
        .map(|folder| folder.join(&file))
        .find(|path| is_executable(path))
}
