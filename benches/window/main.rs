//! Tabiya beside xboard and ChessX: time to ready, CPU at rest, memory, and the answer to a click.
//!
//! `docs/measurements.md` gives the method and the current figures.

#[path = "../../tests/support/console.rs"]
mod console;
#[path = "../../tests/support/desktop/mod.rs"]
mod desktop;

mod launch;
mod program;
mod report;
mod response;
#[path = "../support/samples.rs"]
mod samples;
mod usage;

use std::process::ExitCode;
use std::{env, fs};

use launch::Launch;
use program::Program;

const ROUNDS: usize = 5;

fn main() -> ExitCode {
    let older = env::args()
        .skip(1)
        .find(|it| it != "--bench")
        .map(|it| Program::Older(it.leak()));
    let programs = older.map_or(Program::ALL.to_vec(), |it| vec![Program::Tabiya, it]);
    if !programs.iter().all(|it| it.is_installed()) {
        eprintln!(
            "The benchmark needs another build's full path, or Debian's xboard and chessx, and what tests/run installs."
        );
        return ExitCode::FAILURE;
    }
    let load = fs::read_to_string("/proc/loadavg").expect("the benchmark runs on Linux");
    println!(
        "Load average at the start: {}",
        load.split(' ').next().unwrap_or_default()
    );

    eprintln!("Warming the disk cache");
    for &program in &programs {
        launch::rehearse(program);
    }
    // The programs take turns, so that a busy spell falls on all of them alike.
    let mut launches = Vec::<Launch>::new();
    for round in 1..=ROUNDS {
        eprintln!("Round {round} of {ROUNDS}");
        launches.extend(programs.iter().copied().map(launch::measure));
    }
    if older.is_some() {
        report::print_launches(&launches, &programs);
        return ExitCode::SUCCESS;
    }
    eprintln!("Timing clicks and frames");
    let response = response::measure();

    report::print(&launches, &response);
    println!(
        "\nWhat each program showed is in {}",
        launch::SCREENSHOT_DIR
    );
    ExitCode::SUCCESS
}
