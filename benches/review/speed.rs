//! The time that a 40-move game takes, with either engine.

use std::time::{Duration, Instant};

use tabiya::internals::{Choice, Finding, Subject};

use crate::samples::Samples;
use crate::{Outcome, review};

const PLIES: usize = 80;
/// The first so many of that length in the file.
const GAMES: usize = 5;

struct Timing {
    first_verdict: Duration,
    whole: Duration,
}

pub fn measure(games: &[Subject], stockfish: &Choice) -> Outcome<()> {
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    // The engines take turns, so that a busy spell falls on both alike.
    for game in games
        .iter()
        .filter(|it| it.moves.len() == PLIES)
        .take(GAMES)
    {
        ours.push(time(game, &Choice::Builtin)?);
        theirs.push(time(game, stockfish)?);
    }
    if ours.is_empty() {
        println!("No game has {PLIES} plies, so nothing is timed.");
        return Ok(());
    }
    println!("{} games of 40 moves, median (slowest)", ours.len());
    let row = |name: &str, part: fn(&Timing) -> Duration| {
        let [ours, theirs] = [&ours, &theirs].map(|all| median_and_most(all.iter().map(part)));
        println!(
            "{name}: Tabiya {:.2} s ({:.2}), Stockfish {:.2} s ({:.2}), ratio {:.2}",
            ours.0,
            ours.1,
            theirs.0,
            theirs.1,
            ours.0 / theirs.0
        );
    };
    row("First verdict", |it| it.first_verdict);
    row("Whole review", |it| it.whole);
    Ok(())
}

fn time(game: &Subject, choice: &Choice) -> Outcome<Timing> {
    let began = Instant::now();
    let mut first_verdict = None;
    review(game, choice, |finding| {
        if matches!(finding, Finding::Verdict { .. }) {
            first_verdict.get_or_insert_with(|| began.elapsed());
        }
    })?;
    Ok(Timing {
        first_verdict: first_verdict.ok_or("the review gave no verdict")?,
        whole: began.elapsed(),
    })
}

fn median_and_most(times: impl Iterator<Item = Duration>) -> (f64, f64) {
    let seconds: Samples = times.map(|it| it.as_secs_f64()).collect();
    (seconds.median(), seconds.percentile(100))
}
