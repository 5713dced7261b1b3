//! How well the motifs that a review names agree with the themes of Lichess's puzzles.
//!
//! `docs/measurements.md` gives the current figures.

use std::error::Error;
use std::sync::atomic::AtomicBool;
use std::{env, fs};

use shakmaty::uci::UciMove;
use tabiya::internals::{
    Choice, EndgameTables, Motif, Review, Subject, Verdict, read_fen, review_game,
};

const THEMES: [(&str, Motif); 6] = [
    ("fork", Motif::Fork),
    ("pin", Motif::Pin),
    ("skewer", Motif::Skewer),
    ("discoveredAttack", Motif::DiscoveredAttack),
    ("hangingPiece", Motif::HangingPiece),
    ("backRankMate", Motif::BackRankMate),
];
const THREADS: usize = 2;
static NEVER_STOP: AtomicBool = AtomicBool::new(false);

/// A puzzle, with the review's verdict on the move that allows its tactic.
struct Trial {
    themes: Vec<String>,
    verdict: Verdict,
}

fn main() -> Result<(), Box<dyn Error>> {
    let (flags, files): (Vec<_>, Vec<_>) = env::args().skip(1).partition(|it| it.starts_with("--"));
    if files.is_empty() {
        eprintln!(
            "Skipped. Give puzzles: cargo bench --features internals --bench motifs -- [--tuning] FILE.csv..."
        );
        return Ok(());
    }
    let wants_tuning_half = flags.iter().any(|it| it == "--tuning");
    let mut trials = Vec::new();
    for file in files {
        for row in fs::read_to_string(file)?.lines() {
            let fields: Vec<&str> = row.split(',').collect();
            if let [id, fen, moves, _, _, _, _, themes, ..] = fields[..]
                && id != "PuzzleId"
                && is_for_tuning(id) == wants_tuning_half
            {
                trials.push(
                    Trial::run(fen, moves, themes).map_err(|error| format!("{id}: {error}"))?,
                );
            }
        }
    }
    report(&trials);
    Ok(())
}

fn is_for_tuning(id: &str) -> bool {
    id.bytes().map(u32::from).sum::<u32>().is_multiple_of(2)
}

fn report(trials: &[Trial]) {
    let errors = trials
        .iter()
        .filter(|it| it.verdict.class.is_error())
        .count();
    println!(
        "{} puzzles, {errors} with a first move that is called an error\n",
        trials.len()
    );
    println!("| Motif | Precision | Recall | Precision, allowed only | Recall, where nameable |");
    println!("| --- | --- | --- | --- | --- |");
    for (theme, motif) in THEMES {
        let is_named = |it: &Trial| it.verdict.explanation.motif == Some(motif);
        let is_allowed = |it: &Trial| is_named(it) && !it.verdict.explanation.is_missed;
        let is_tagged = |it: &Trial| it.has(theme);
        let is_nameable = |it: &Trial| is_tagged(it) && it.leaves_room_for(motif);
        println!(
            "| {} | {} | {} | {} | {} |",
            motif.label(),
            share(trials, is_named, is_tagged),
            share(trials, is_tagged, is_named),
            share(trials, is_allowed, is_tagged),
            share(trials, is_nameable, is_named),
        );
    }
}

/// Of the trials that are `counted`, how many are a `hit`.
fn share(
    trials: &[Trial],
    counted: impl Fn(&Trial) -> bool,
    hit: impl Fn(&Trial) -> bool,
) -> String {
    let all = trials.iter().filter(|it| counted(it)).count();
    let hits = trials.iter().filter(|it| counted(it) && hit(it)).count();
    format!(
        "{:.0}% ({hits} of {all})",
        100.0 * hits as f64 / all.max(1) as f64
    )
}

impl Trial {
    /// Reviews the first of `moves`. The rest, which are the solution, are not used.
    fn run(fen: &str, moves: &str, themes: &str) -> Result<Self, Box<dyn Error>> {
        let start = read_fen(fen)?;
        let first = moves.split_whitespace().next().ok_or("it has no moves")?;
        let moves = vec![Some(first.parse::<UciMove>()?.to_move(&start)?)];
        let subject = Subject { start, moves };
        let mut review = Review::new(subject.clone(), Choice::Builtin.name());
        review_game(
            &subject,
            (&Choice::Builtin, &EndgameTables::default()),
            THREADS,
            &NEVER_STOP,
            &mut |it| review.take(it),
        )?;
        Ok(Self {
            themes: themes.split_whitespace().map(str::to_owned).collect(),
            verdict: review
                .verdicts
                .pop()
                .flatten()
                .ok_or("its move was not judged")?,
        })
    }

    fn has(&self, theme: &str) -> bool {
        self.themes.iter().any(|it| it == theme)
    }

    /// Only an error is explained, and a mate is always explained as a mate.
    fn leaves_room_for(&self, motif: Motif) -> bool {
        self.verdict.class.is_error() && (motif == Motif::BackRankMate || !self.has("mate"))
    }
}
