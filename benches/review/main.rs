//! How fast a game is reviewed, and how well the review agrees with Stockfish at depth 16.
//!
//! `docs/measurements.md` gives the current figures.

mod agreement;
mod baseline;
mod plain;
mod quick;
mod reference;
#[path = "../support/samples.rs"]
mod samples;
mod speed;
#[expect(dead_code, reason = "only the processor time is read")]
#[path = "../support/timed.rs"]
mod timed;

use std::env;
use std::error::Error;
use std::fs::File;
use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;

use tabiya::internals::{Choice, Finding, Reader, Review, Subject, review_game, write_pgn};

use self::agreement::Agreement;
use self::reference::Reference;

const USAGE: &str =
    "cargo bench --features internals --bench review -- FILE.pgn [OLDER_TABIYA|--quick]";
/// The sample is spread evenly over the games between two players of these ratings.
const RATINGS: RangeInclusive<u16> = 800..=2000;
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

    let stockfish = Choice::best_installed();
    if stockfish == Choice::Builtin {
        return Err("Stockfish is not installed".into());
    }
    let mut games = Vec::new();
    for entry in Reader::new(File::open(path)?) {
        let game = entry?.game;
        let rating = |tag| game.tags().get(tag)?.parse::<u16>().ok();
        if ["WhiteElo", "BlackElo"]
            .map(rating)
            .iter()
            .all(|it| it.is_some_and(|it| RATINGS.contains(&it)))
        {
            games.push(game);
        }
    }
    // The first game of each stretch is for tuning, and the middle one for measuring.
    let stride = (games.len() / GAMES).max(1);
    let sample: Vec<_> = games
        .iter()
        .skip(stride / 2)
        .step_by(stride)
        .take(GAMES)
        .collect();
    let (mut reference, option) = (Reference::open(&stockfish)?, arguments.next());
    let subjects = Vec::from_iter(sample.iter().copied().map(Subject::of));
    if option.as_deref() == Some("--quick") {
        return quick::measure(&subjects, &mut reference);
    } else if let Some(older) = option {
        baseline::measure(
            &sample.iter().map(|it| write_pgn(it)).collect::<Vec<_>>(),
            &older,
        )?;
    }
    speed::measure(&Vec::from_iter(games.iter().map(Subject::of)), &stockfish)?;

    let mut agreement = Agreement::default();
    for game in &subjects {
        let ours = review(game, &Choice::Builtin, |_| {})?;
        agreement.add(&ours, &reference.evaluations(game)?);
    }
    print!("{agreement}");
    Ok(())
}

fn review(game: &Subject, choice: &Choice, mut watch: impl FnMut(&Finding)) -> Outcome<Review> {
    let mut review = Review::new(game.clone(), choice.name());
    review_game(
        game,
        (choice, &Default::default()),
        THREADS,
        &NEVER_STOP,
        &mut |finding| {
            watch(&finding);
            review.take(finding);
        },
    )?;
    Ok(review)
}
