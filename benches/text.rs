//! What other letters than ASCII cost, as ratios of processor time within one run.
//!
//! `docs/measurements.md` gives the method and the current figures.

#[path = "support/samples.rs"]
mod samples;

use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use self::samples::Samples;

const ROUNDS: usize = 5;
const GAMES: usize = 50_000;

fn main() -> Result<(), Box<dyn Error>> {
    let (ascii, accented) = (games("Bjorn"), games("Björn"));
    let utf16 = "\u{feff}".encode_utf16().chain(accented.encode_utf16());
    let utf16: Vec<u8> = utf16.flat_map(u16::to_le_bytes).collect();
    let save = ("load in.pgn\ncomment x\nsave in.pgn\n", "Saved");
    let export = (
        "library show in.pgn\nsort white\nlibrary export out.pgn\n",
        "Exported",
    );

    println!("| Job | CPU, s | Beside, s | Ratio | At most |");
    println!("| --- | --- | --- | --- | --- |");
    for (name, job, files, limit) in [
        (
            "A save into UTF-8, beside ASCII",
            save,
            [accented.as_bytes(), ascii.as_bytes()],
            2,
        ),
        (
            "A sorted export from UTF-16, beside UTF-8",
            export,
            [&utf16, accented.as_bytes()],
            3,
        ),
    ] {
        // They take turns, so that a busy spell falls on both alike.
        let mut runs = [Vec::new(), Vec::new()];
        for _ in 0..ROUNDS {
            for (runs, file) in runs.iter_mut().zip(files) {
                runs.push(cpu_seconds(file, job)?);
            }
        }
        let [dear, cheap] = runs.map(|runs| Samples::from_iter(runs).median());
        println!(
            "| {name} | {dear:.2} | {cheap:.2} | {:.2} | {limit} |",
            dear / cheap
        );
    }
    Ok(())
}

fn games(black: &str) -> String {
    let note = "a quiet position ".repeat(30);
    let game = |number| {
        let white = number * 7919 % GAMES;
        format!("[White \"P{white}\"]\n[Black \"{black}\"]\n\n1. e4 e5 2. Nf3 Nc6 {{{note}}} *\n\n")
    };
    (0..GAMES).map(game).collect()
}

fn cpu_seconds(file: &[u8], (lines, answer): (&str, &str)) -> Result<f64, Box<dyn Error>> {
    let folder = TempDir::new()?;
    fs::write(folder.path().join("in.pgn"), file)?;
    let said = timed_console(folder.path(), lines)?;
    if !said.contains(answer) {
        return Err(format!("expected {answer:?}, but got {said:?}").into());
    }
    let times = fs::read_to_string(folder.path().join("times"))?;
    Ok(times
        .split_whitespace()
        .map(str::parse::<f64>)
        .sum::<Result<_, _>>()?)
}

fn timed_console(folder: &Path, lines: &str) -> Result<String, Box<dyn Error>> {
    let mut console = Command::new("time")
        .args([
            "--format=%U %S",
            "--output=times",
            env!("CARGO_BIN_EXE_tabiya"),
        ])
        .args(["console", "--data-dir", "data"])
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .map_err(|error| format!("the benchmark needs GNU time: {error}"))?;
    console
        .stdin
        .take()
        .ok_or("no pipe")?
        .write_all(lines.as_bytes())?;
    Ok(String::from_utf8(console.wait_with_output()?.stdout)?)
}
