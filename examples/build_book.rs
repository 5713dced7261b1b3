//! Computes the opening book from a file of games.
//!
//! ```sh
//! cargo run --release --features internals --example build_book -- masters.pgn assets/book.bin
//! ```

use std::cmp::Reverse;
use std::collections::HashMap;
use std::error::Error;
use std::fs::{self, File};
use std::path::PathBuf;

use clap::Parser;
use shakmaty::san::SanPlus;
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Position};
use tabiya::internals::{Record, Results};
use tabiya::{Game, PgnReader};

const PLIES: usize = 24;
/// A rarer move may be a slip or a misprint, and its results say little.
const FEWEST_GAMES: u32 = 10;

#[derive(Parser)]
struct Arguments {
    games: PathBuf,
    book: PathBuf,
}

type Tally = HashMap<(u64, UciMove), Results>;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let mut tally = Tally::new();
    let (mut counted, mut skipped) = (0, 0);
    for game in PgnReader::new(File::open(arguments.games)?) {
        match game {
            Err(error) if error.io_error().is_some() => return Err(error.into()),
            Ok(game) if game.result() != "*" && game.tag("FEN").is_none() => {
                count(&game, &mut tally)?;
                counted += 1;
            }
            _ => skipped += 1,
        }
    }
    let records = records(tally);
    let bytes: Vec<u8> = records.iter().flat_map(|r| r.to_bytes()).collect();
    fs::write(arguments.book, bytes)?;
    let moves = records.len();
    println!("{moves} moves from {counted} games; {skipped} games skipped");
    Ok(())
}

fn count(game: &Game, tally: &mut Tally) -> Result<(), Box<dyn Error>> {
    for step in opening(game) {
        let results = tally.entry(step).or_default();
        let games = match game.result() {
            "1-0" => &mut results.white_wins,
            "0-1" => &mut results.black_wins,
            _ => &mut results.draws,
        };
        *games = games
            .checked_add(1)
            .ok_or("too many games for the format")?;
    }
    Ok(())
}

/// The game's first moves with the keys of their positions. A repeated one is listed once.
fn opening(game: &Game) -> Vec<(u64, UciMove)> {
    let mut position = Chess::default();
    let mut steps = Vec::new();
    for text in game.moves().iter().take(PLIES) {
        let san = text.parse::<SanPlus>().ok();
        let Some(played) = san.and_then(|san| san.san.to_move(&position).ok()) else {
            break;
        };
        let step = (Record::key_of(&position), UciMove::from_chess960(played));
        if !steps.contains(&step) {
            steps.push(step);
        }
        position.play_unchecked(played);
    }
    steps
}

/// In the file's order. The move breaks ties, so that the same games give the same bytes.
fn records(tally: Tally) -> Vec<Record> {
    let mut records: Vec<_> = tally
        .into_iter()
        .filter(|(_, results)| results.games() >= FEWEST_GAMES)
        .map(|((key, played), results)| Record {
            key,
            played,
            results,
        })
        .collect();
    records.sort_by_cached_key(|r| (r.key, Reverse(r.results.games()), r.played.to_string()));
    records
}
