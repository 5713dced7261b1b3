//! Computes the opening book and the explorer's statistics from a file of games.
//!
//! ```sh
//! cargo run --release --features internals --example build_book -- masters.pgn assets/book.bin
//! ```

use std::cmp::Reverse;
use std::error::Error;
use std::fs::{self, File};
use std::path::PathBuf;

use clap::Parser;
use shakmaty::san::SanPlus;
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Position};
use tabiya::internals::{Record, Results, Sideline, Tables};
use tabiya::{Game, PgnReader};

const BOOK_PLIES: u16 = 24;
/// A rarer move may be a slip or a misprint, and the engine should not play it.
const BOOK_GAMES: usize = 10;
/// A position with this many games keeps all its moves, so that they add up.
const WELL_KNOWN_GAMES: usize = 50;
const FILE_BYTES: usize = 2_000_000;
const TOO_MANY: &str = "a move has too many games for the format";

#[derive(Parser)]
struct Arguments {
    games: PathBuf,
    book: PathBuf,
}

/// A move of one game.
struct Step {
    key: u64,
    played: UciMove,
    ply: u16,
    /// 0 if White won, 1 for a draw, 2 if Black won.
    outcome: u8,
    /// A game counts once in a position, for the move that it played there first.
    is_first_visit: bool,
}

/// A move of all the games.
struct Tally {
    key: u64,
    played: UciMove,
    /// By outcome.
    games: [usize; 3],
    claim: Claim,
}

/// What a move has to say for its place in the file, the strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Book,
    WellKnownPosition,
    Played { games: Reverse<usize>, ply: u16 },
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let mut steps = Vec::new();
    let (mut games, mut skipped) = (0, 0);
    for game in PgnReader::new(File::open(arguments.games)?) {
        match game {
            Err(error) if error.io_error().is_some() => return Err(error.into()),
            Ok(game) if game.result() != "*" && game.tag("FEN").is_none() => {
                steps.extend(steps_of(&game));
                games += 1;
            }
            _ => skipped += 1,
        }
    }
    println!("{games} games; {skipped} skipped");
    fs::write(arguments.book, file(games, tallies(steps))?)?;
    Ok(())
}

/// A move that the game repeats in the same position is listed once.
fn steps_of(game: &Game) -> Vec<Step> {
    let outcome = match game.result() {
        "1-0" => 0,
        "0-1" => 2,
        _ => 1,
    };
    let mut position = Chess::default();
    let mut steps: Vec<Step> = Vec::new();
    for (ply, text) in (0..u16::MAX).zip(game.moves()) {
        let san = text.parse::<SanPlus>().ok();
        let Some(next) = san.and_then(|san| san.san.to_move(&position).ok()) else {
            break;
        };
        let (key, played) = (Record::key_of(&position), UciMove::from_chess960(next));
        let visits = || steps.iter().filter(|step| step.key == key);
        if visits().all(|step| step.played != played) {
            let is_first_visit = visits().next().is_none();
            steps.push(Step {
                key,
                played,
                ply,
                outcome,
                is_first_visit,
            });
        }
        position.play_unchecked(next);
    }
    steps
}

/// Every move that more than one game played, or that has another claim.
fn tallies(mut steps: Vec<Step>) -> Vec<Tally> {
    steps.sort_unstable_by_key(|Step { key, played, .. }| {
        (*key, played.from(), played.to(), played.promotion())
    });
    let mut tallies = Vec::new();
    for position in steps.chunk_by(|a, b| a.key == b.key) {
        let games = position.iter().filter(|step| step.is_first_visit).count();
        let moves = position.chunk_by(|a, b| a.played == b.played);
        tallies.extend(moves.filter_map(|steps| tally(steps, games)));
    }
    tallies
}

/// `steps` are all of one move in one position.
fn tally(steps: &[Step], games_in_position: usize) -> Option<Tally> {
    let mut games = [0; 3];
    for step in steps.iter().filter(|step| step.is_first_visit) {
        games[usize::from(step.outcome)] += 1;
    }
    let plies = || steps.iter().map(|step| step.ply);
    let claim = match games.iter().sum() {
        _ if plies().filter(|&ply| ply < BOOK_PLIES).count() >= BOOK_GAMES => Claim::Book,
        1.. if games_in_position >= WELL_KNOWN_GAMES => Claim::WellKnownPosition,
        0 | 1 => return None,
        games => Claim::Played {
            games: Reverse(games),
            ply: plies().min()?,
        },
    };
    let &Step { key, played, .. } = steps.first()?;
    Some(Tally {
        key,
        played,
        games,
        claim,
    })
}

fn file(games: u32, tallies: Vec<Tally>) -> Result<Vec<u8>, &'static str> {
    let (book, mut others): (Vec<_>, _) =
        tallies.into_iter().partition(|it| it.claim == Claim::Book);
    let records = table(book, record)?;
    let tables = Tables {
        games,
        records: &records,
        sidelines: &[],
    };
    let room = FILE_BYTES.saturating_sub(tables.to_bytes().len()) / Sideline::BYTES;
    others.sort_by_key(|tally| tally.claim);
    // Equal claims are all met or none is, so that the rule can be stated.
    if let Some(unmet) = others.get(room).map(|tally| tally.claim) {
        println!("the first claim with no room: {unmet:?}");
        others.retain(|tally| tally.claim < unmet);
    }
    let sidelines = &table(others, sideline)?;
    println!(
        "{} book moves, {} sidelines",
        records.len(),
        sidelines.len()
    );
    Ok(Tables {
        sidelines,
        ..tables
    }
    .to_bytes())
}

/// In the file's order. The move breaks ties, so that the same games give the same bytes.
fn table<T>(mut tallies: Vec<Tally>, row: fn(&Tally) -> Option<T>) -> Result<Vec<T>, &'static str> {
    tallies.sort_by_cached_key(|tally| {
        let games: usize = tally.games.iter().sum();
        (tally.key, Reverse(games), tally.played.to_string())
    });
    tallies.iter().map(|it| row(it).ok_or(TOO_MANY)).collect()
}

fn record(
    &Tally {
        key, played, games, ..
    }: &Tally,
) -> Option<[u8; Record::BYTES]> {
    let [white_wins, draws, black_wins] = narrowed(games)?;
    let results = Results {
        white_wins,
        draws,
        black_wins,
    };
    Some(
        Record {
            key,
            played,
            results,
        }
        .to_bytes(),
    )
}

fn sideline(
    &Tally {
        key, played, games, ..
    }: &Tally,
) -> Option<[u8; Sideline::BYTES]> {
    let (key, games) = (Sideline::key(key), narrowed(games)?);
    Some(Sideline { key, played, games }.to_bytes())
}

fn narrowed<T: TryFrom<usize>>(games: [usize; 3]) -> Option<[T; 3]> {
    let [white_wins, draws, black_wins] = games.map(|count| T::try_from(count).ok());
    Some([white_wins?, draws?, black_wins?])
}
