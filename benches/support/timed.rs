//! A whole program, timed from outside by GNU time.

use std::error::Error;
use std::ffi::OsStr;
use std::fs;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use tempfile::NamedTempFile;

#[derive(Clone, Copy)]
pub struct Usage {
    pub wall_seconds: f64,
    pub cpu_seconds: f64,
    pub peak_mib: f64,
    /// The peak without mapped files, which the system can drop. It is sampled.
    pub private_mib: f64,
}

/// Also returns what the program printed, if `stdout` is piped.
pub fn run(
    program: &str,
    arguments: &[&OsStr],
    stdout: Stdio,
) -> Result<(Usage, String), Box<dyn Error>> {
    let report = NamedTempFile::new()?;
    let timer = Command::new("time")
        .args(["--quiet", "--format=%e %U %S %M", "--output"])
        .arg(report.path())
        .arg(program)
        .args(arguments)
        .stdout(stdout)
        .stderr(Stdio::null())
        .spawn()
        .map_err(|error| format!("the benchmark needs GNU time: {error}"))?;
    let id = timer.id();
    let sampler = thread::spawn(move || most_private_kib(id));
    let run = timer.wait_with_output()?;
    // Status 1 only says that a game has a fault.
    if !matches!(run.status.code(), Some(0 | 1)) {
        return Err(format!("{program} ended with {}", run.status).into());
    }
    let [wall_seconds, user, system, peak_kib] = figures(&fs::read_to_string(report)?)?;
    let usage = Usage {
        wall_seconds,
        cpu_seconds: user + system,
        peak_mib: peak_kib / 1024.0,
        private_mib: sampler.join().unwrap_or_default() / 1024.0,
    };
    Ok((usage, String::from_utf8(run.stdout)?))
}

/// Of the child of process `timer`, for as long as that runs.
fn most_private_kib(timer: u32) -> f64 {
    let private = |child: &str| {
        let status = fs::read_to_string(format!("/proc/{}/status", child.trim())).ok()?;
        status
            .split_once("RssAnon:")?
            .1
            .split_whitespace()
            .next()?
            .parse()
            .ok()
    };
    let mut most = 0.0_f64;
    while let Ok(child) = fs::read_to_string(format!("/proc/{timer}/task/{timer}/children")) {
        most = most.max(private(&child).unwrap_or(0.0));
        thread::sleep(Duration::from_millis(10));
    }
    most
}

pub fn figures<const N: usize>(text: &str) -> Result<[f64; N], String> {
    let figures: Result<Vec<f64>, _> = text.split_whitespace().map(str::parse).collect();
    let figures = figures.ok().and_then(|figures| figures.try_into().ok());
    figures.ok_or_else(|| format!("expected {N} figures, but got {text:?}"))
}
