//! `tabiya check` beside `pgn-extract -r`: time and peak memory on a large file of games.
//!
//! `docs/measurements.md` gives the method and the current figures.

#[path = "support/samples.rs"]
mod samples;
#[path = "support/timed.rs"]
mod timed;

use std::env;
use std::error::Error;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::Stdio;

use tempfile::NamedTempFile;

use self::samples::Samples;
use self::timed::Usage;

const ROUNDS: usize = 3;
const SMALL_BYTES: u64 = 1 << 20;
const PROGRAMS: [(&str, [&str; 2]); 2] = [
    ("tabiya check", [env!("CARGO_BIN_EXE_tabiya"), "check"]),
    ("pgn-extract -r", ["/usr/games/pgn-extract", "-r"]),
];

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

fn measure([program, verb]: [&str; 2], file: &Path) -> Result<Usage, Box<dyn Error>> {
    Ok(timed::run(program, &[verb.as_ref(), file.as_ref()], Stdio::null())?.0)
}

fn median(runs: &[Usage]) -> Usage {
    let of = |figure: fn(&Usage) -> f64| Samples::from_iter(runs.iter().map(figure)).median();
    Usage {
        wall_seconds: of(|run| run.wall_seconds),
        cpu_seconds: of(|run| run.cpu_seconds),
        peak_mib: of(|run| run.peak_mib),
        private_mib: of(|run| run.private_mib),
    }
}
