//! The quick pass: its processor time beside a full review's, and its agreement with the reference.

use std::ffi::OsStr;
use std::process::Stdio;

use tabiya::internals::{Analyst, Choice, Subject, review_quickly, write_pgn};

use crate::agreement::Agreement;
use crate::reference::Reference;
use crate::{NEVER_STOP, Outcome, timed};

/// Of the sample, every so many games are timed.
const STRIDE: usize = 4;
const HASH_MB: usize = 4;

pub fn measure(sample: &[Subject], reference: &mut Reference) -> Outcome<()> {
    let folder = tempfile::tempdir()?;
    let (file, mut totals) = (folder.path().join("game.pgn"), [0.0; 2]);
    for game in sample.iter().step_by(STRIDE) {
        std::fs::write(&file, write_pgn(&game.game()))?;
        // The two take turns, so that a busy spell falls on both alike.
        for (option, total) in ["--quick", "--engine=builtin"].into_iter().zip(&mut totals) {
            let [review, option, data_dir] = ["review", option, "--data-dir"].map(OsStr::new);
            let arguments = [
                review,
                file.as_ref(),
                option,
                data_dir,
                folder.path().as_ref(),
            ];
            let (usage, _) = timed::run(env!("CARGO_BIN_EXE_tabiya"), &arguments, Stdio::null())?;
            *total += usage.cpu_seconds;
        }
    }
    let [quick, full] = totals;
    println!(
        "Processor time: {quick:.1} s and {full:.1} s, ratio {:.3}",
        quick / full
    );

    let mut analyst = Analyst::start(&Choice::Builtin, HASH_MB, &NEVER_STOP)?;
    let mut agreement = Agreement::default();
    for game in sample {
        let ours = review_quickly(game, &mut analyst, &Default::default(), &NEVER_STOP)?;
        agreement.add(&ours, &reference.evaluations(game)?);
    }
    print!("{agreement}");
    Ok(())
}
