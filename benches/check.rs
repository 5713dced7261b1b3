//! `tabiya check` beside `pgn-extract -r`: time and peak memory on a large file of games.
//!
//! `docs/measurements.md` gives the method and the current figures.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use tempfile::NamedTempFile;

const ROUNDS: usize = 3;
const SMALL_BYTES: u64 = 1 << 20;
const PROGRAMS: [(&str, [&str; 2]); 2] = [
    ("tabiya check", [env!("CARGO_BIN_EXE_tabiya"), "check"]),
    ("pgn-extract -r", ["/usr/games/pgn-extract", "-r"]),
];

#[derive(Clone, Copy)]
struct Usage {
    wall_seconds: f64,
    cpu_seconds: f64,
    peak_mib: f64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Some(file) = env::args_os().skip(1).find(|it| it != "--bench") else {
        eprintln!("Skipped. Give a large PGN file: cargo bench --bench check -- FILE");
        return Ok(());
    };
    let mut small = NamedTempFile::new()?;
    io::copy(&mut File::open(&file)?.take(SMALL_BYTES), &mut small)?;

    // The programs take turns, so that a busy spell falls on both alike.
    let mut runs = [Vec::new(), Vec::new()];
    for round in 1..=ROUNDS {
        eprintln!("Round {round} of {ROUNDS}");
        for (runs, (_, call)) in runs.iter_mut().zip(PROGRAMS) {
            runs.push(measure(call, Path::new(&file))?);
        }
    }
    let medians = runs.map(|runs| median(&runs));

    println!("| Program | Wall, s | CPU, s | Peak on the first MiB, MiB | Peak on all, MiB |");
    println!("| --- | --- | --- | --- | --- |");
    for ((name, call), all) in PROGRAMS.into_iter().zip(medians) {
        let small_peak = measure(call, small.path())?.peak_mib;
        println!(
            "| `{name}` | {:.2} | {:.2} | {small_peak:.1} | {:.1} |",
            all.wall_seconds, all.cpu_seconds, all.peak_mib
        );
    }
    let [ours, theirs] = medians;
    println!(
        "\nTabiya is {:.2} times as fast by the clock, and {:.2} in CPU time. The target is 2.",
        theirs.wall_seconds / ours.wall_seconds,
        theirs.cpu_seconds / ours.cpu_seconds
    );
    Ok(())
}

fn measure(call: [&str; 2], file: &Path) -> Result<Usage, Box<dyn Error>> {
    let report = NamedTempFile::new()?;
    let status = Command::new("time")
        .args(["--quiet", "--format=%e %U %S %M", "--output"])
        .arg(report.path())
        .args(call)
        .arg(file)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status()
        .map_err(|error| format!("the benchmark needs GNU time: {error}"))?;
    // Status 1 only says that a game has a fault, as the last of the small file may.
    if !matches!(status.code(), Some(0 | 1)) {
        return Err(format!("{} ended with {status}", call[0]).into());
    }
    let report = fs::read_to_string(report)?;
    let figures: Result<Vec<f64>, _> = report.split_whitespace().map(str::parse).collect();
    let [wall_seconds, user, system, peak_kib] = figures?[..] else {
        return Err(format!("GNU time reported {report:?}").into());
    };
    Ok(Usage {
        wall_seconds,
        cpu_seconds: user + system,
        peak_mib: peak_kib / 1024.0,
    })
}

fn median(runs: &[Usage]) -> Usage {
    let of = |figure: fn(&Usage) -> f64| {
        let mut figures: Vec<f64> = runs.iter().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        figures[figures.len() / 2]
    };
    Usage {
        wall_seconds: of(|run| run.wall_seconds),
        cpu_seconds: of(|run| run.cpu_seconds),
        peak_mib: of(|run| run.peak_mib),
    }
}
