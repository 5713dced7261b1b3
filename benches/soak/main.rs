//! Uses the window for a long time, and shows whether memory, threads or child processes grow.
//!
//! `docs/measurements.md` gives the method and the current figures.

#[path = "../../tests/support/console.rs"]
mod console;
#[path = "../../tests/support/desktop/mod.rs"]
#[expect(dead_code, unused_imports, reason = "nothing here looks at the screen")]
mod desktop;

mod chess;
mod sample;
mod user;

use std::path::PathBuf;
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, thread};

use clap::Parser;
use console::Console;
use desktop::{Process, Screen, Xvfb};
use sample::Sample;
use tempfile::TempDir;
use user::User;

/// A review on a busy machine takes longer than anything in a test.
const PATIENCE: Duration = Duration::from_secs(300);
/// Lets the threads of the last command end before they are counted.
const REST: Duration = Duration::from_secs(10);
const COLLECTION_GAMES: usize = 2_000;

#[derive(Parser)]
struct Arguments {
    /// The program to run
    #[arg(long, default_value = env!("CARGO_BIN_EXE_tabiya"))]
    binary: PathBuf,
    #[arg(long, default_value_t = 30)]
    minutes: u64,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let arguments = Arguments::parse();
    let mut luck = fastrand::Rng::with_seed(1);
    let folder = TempDir::new().expect("a temporary folder");
    let collection = folder.path().join("collection.pgn");
    fs::write(&collection, chess::collection(COLLECTION_GAMES, &mut luck))
        .expect("the folder is writable");

    let xvfb = Xvfb::start(Screen::default());
    let mut process = Process::spawn(
        xvfb.command(&arguments.binary)
            .args(["--size", "1200x760", "--console", "--data-dir"])
            .arg(folder.path().join("data"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped()),
    );
    let mut user = User::new(Console::attach(&mut process, PATIENCE), collection, luck);

    let (started, mut samples) = (Instant::now(), Vec::new());
    sample::print_heading();
    while started.elapsed() < Duration::from_secs(60 * arguments.minutes) {
        user.do_everything_once();
        thread::sleep(REST);
        let sample = Sample::take(process.id(), started.elapsed());
        println!("{sample}");
        samples.push(sample);
    }
    println!("\n{} rounds: {}", samples.len(), user.tally);
    sample::print_growth(&samples);
}
