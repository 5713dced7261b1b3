//! The time that a review takes, beside an older program's.

use std::process::{Command, Stdio};
use std::time::Instant;

use crate::Outcome;

/// Of the sample, every so many games are timed.
const STRIDE: usize = 4;

pub fn measure(games: &[String], older: &str) -> Outcome<()> {
    let file = tempfile::NamedTempFile::new()?;
    let mut totals = [0.0; 2];
    for game in games.iter().step_by(STRIDE) {
        std::fs::write(&file, game)?;
        // The programs take turns, so that a busy spell falls on both alike.
        for (program, total) in [env!("CARGO_BIN_EXE_tabiya"), older]
            .into_iter()
            .zip(&mut totals)
        {
            let began = Instant::now();
            let mut review = Command::new(program);
            review
                .args(["review", "--engine", "builtin"])
                .arg(file.path());
            if !review
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .status()?
                .success()
            {
                return Err(format!("{program} failed").into());
            }
            *total += began.elapsed().as_secs_f64();
        }
    }
    let [ours, theirs] = totals;
    println!(
        "Beside the older program: {ours:.1} s and {theirs:.1} s, ratio {:.2}",
        ours / theirs
    );
    Ok(())
}
