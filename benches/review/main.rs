//! How fast a game is reviewed, and how well the review agrees with Stockfish at depth 16.
//!
//! `docs/measurements.md` gives the current figures.

mod agreement;
mod reference;
#[path = "../support/samples.rs"]
mod samples;
mod speed;

use std::env;
use std::error::Error;
use std::fs::File;
use std::sync::atomic::AtomicBool;

use tabiya::internals::{Choice, Finding, Reader, Review, Subject, review_game};

use self::agreement::Agreement;
use self::reference::Reference;

const USAGE: &str = "cargo bench --features internals --bench review -- FILE.pgn [GAMES]";
/// The sample is games 80, 160 and so on.
const STRIDE: usize = 80;
const GAMES: usize = 50;
const THREADS: usize = 2;
static NEVER_STOP: AtomicBool = AtomicBool::new(false);

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let mut arguments = env::args().skip(1).filter(|it| it != "--bench");
    let Some(path) = arguments.next() else {
        eprintln!("Skipped. Give a file of games: {USAGE}");
        return Ok(());
    };
    let count = arguments.next().map_or(Ok(GAMES), |it| it.parse())?;
    let stockfish = Choice::best_installed();
    if stockfish == Choice::Builtin {
        return Err("Stockfish is not installed".into());
    }
    let mut games = Vec::new();
    for entry in Reader::new(File::open(path)?) {
        games.push(Subject::of(&entry?.game));
    }
    speed::measure(&games, &stockfish)?;

    let mut reference = Reference::open(&stockfish)?;
    let mut agreement = Agreement::default();
    for game in games.iter().skip(STRIDE - 1).step_by(STRIDE).take(count) {
        let ours = review(game, &Choice::Builtin, |_| {})?;
        agreement.add(&ours, &reference.evaluations(game)?);
    }
    print!("{agreement}");
    Ok(())
}

fn review(game: &Subject, choice: &Choice, mut watch: impl FnMut(&Finding)) -> Outcome<Review> {
    let mut review = Review::new(game.clone(), choice.name());
    review_game(game, choice, THREADS, &NEVER_STOP, &mut |finding| {
        watch(&finding);
        review.take(finding);
    })?;
    Ok(review)
}
