//! Whole programs, timed from outside.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::{NamedTempFile, TempDir};

use crate::{NAJDORF, Outcome};

pub struct Usage {
    pub wall_seconds: f64,
    pub cpu_seconds: f64,
    pub peak_mib: f64,
    pub output: String,
}

pub struct Scid {
    /// The wall time is that of the import alone, by Scid's own clock.
    pub import: Usage,
    pub search_ms: f64,
    pub found: usize,
}

pub fn tabiya_search(file: &Path, fen: &str, data_dir: &Path) -> Outcome<Usage> {
    let words = ["search", "--count", "--fen", fen, "--data-dir"].map(OsStr::new);
    let paths = [data_dir, file].map(Path::as_os_str);
    measure(env!("CARGO_BIN_EXE_tabiya"), &[&words[..], &paths].concat())
}

pub fn pgn_extract(file: &Path) -> Outcome<Usage> {
    measure("/usr/games/pgn-extract", &["-r".as_ref(), file.as_ref()])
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
    let usage = measure("/usr/games/tkscid", &arguments)?;
    let [import_us, search_us, found] = figures(&usage.output)?;
    Ok(Scid {
        import: Usage {
            wall_seconds: import_us / 1e6,
            ..usage
        },
        search_ms: search_us / 1e3,
        found: found as usize,
    })
}

fn measure(program: &str, arguments: &[&OsStr]) -> Outcome<Usage> {
    let report = NamedTempFile::new()?;
    let run = Command::new("time")
        .args(["--quiet", "--format=%e %U %S %M", "--output"])
        .arg(report.path())
        .arg(program)
        .args(arguments)
        .stderr(Stdio::null())
        .output()
        .map_err(|error| format!("the benchmark needs GNU time: {error}"))?;
    // Status 1 only says that a game has a fault.
    if !matches!(run.status.code(), Some(0 | 1)) {
        return Err(format!("{program} ended with {}", run.status).into());
    }
    let [wall_seconds, user, system, peak_kib] = figures(&fs::read_to_string(report)?)?;
    Ok(Usage {
        wall_seconds,
        cpu_seconds: user + system,
        peak_mib: peak_kib / 1024.0,
        output: String::from_utf8(run.stdout)?,
    })
}

fn figures<const N: usize>(text: &str) -> Outcome<[f64; N]> {
    let figures: Result<Vec<f64>, _> = text.split_whitespace().map(str::parse).collect();
    let figures = figures.ok().and_then(|figures| figures.try_into().ok());
    Ok(figures.ok_or_else(|| format!("expected {N} figures, but got {text:?}"))?)
}
