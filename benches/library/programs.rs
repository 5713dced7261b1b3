//! Whole programs, timed from outside.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Stdio;

use tempfile::TempDir;

use crate::timed::{self, Usage, figures};
use crate::{NAJDORF, Outcome};

pub struct Scid {
    /// The wall time is that of the import alone, by Scid's own clock.
    pub import: Usage,
    pub search_ms: f64,
    pub found: usize,
}

/// Also returns how many games were found.
pub fn tabiya_search(file: &Path, fen: &str, data_dir: &Path) -> Outcome<(Usage, usize)> {
    let words = ["search", "--count", "--fen", fen, "--data-dir"].map(OsStr::new);
    let paths = [data_dir, file].map(Path::as_os_str);
    let arguments = [&words[..], &paths].concat();
    let (usage, count) = timed::run(env!("CARGO_BIN_EXE_tabiya"), &arguments, Stdio::piped())?;
    Ok((usage, count.trim().parse()?))
}

pub fn pgn_extract(file: &Path) -> Outcome<Usage> {
    let arguments = ["-r".as_ref(), file.as_ref()];
    Ok(timed::run("/usr/games/pgn-extract", &arguments, Stdio::null())?.0)
}

pub fn scid(file: &Path) -> Outcome<Scid> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/library/scid.tcl");
    let folder = TempDir::new()?;
    let arguments = [
        script.as_ref(),
        file.as_ref(),
        folder.path().as_ref(),
        NAJDORF.as_ref(),
    ];
    let (usage, output) = timed::run("/usr/games/tkscid", &arguments, Stdio::piped())?;
    let [import_us, search_us, found] = figures(&output)?;
    Ok(Scid {
        import: Usage {
            wall_seconds: import_us / 1e6,
            ..usage
        },
        search_ms: search_us / 1e3,
        found: found as usize,
    })
}
