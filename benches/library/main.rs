//! The library beside Scid and `pgn-extract`, on a large file of games and on ten times as many.
//!
//! `docs/measurements.md` gives the method and the current figures.

mod programs;
mod queries;
#[path = "../support/samples.rs"]
mod samples;
#[path = "../support/timed.rs"]
mod timed;

use std::error::Error;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Instant;
use std::{env, io};

use shakmaty::san::San;
use shakmaty::{Chess, Position};
use tabiya::internals::{open_collection, write_fen};
use tempfile::{NamedTempFile, TempDir};

use self::timed::Usage;

type Outcome<T> = Result<T, Box<dyn Error>>;

const NAJDORF: &str = "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6";
const COPIES: usize = 10;

/// Tabiya's figures on one file.
struct Figures {
    first: Usage,
    later: Usage,
    found: usize,
    questions: Vec<(&'static str, f64)>,
}

fn main() -> Outcome<()> {
    let Some(file) = env::args_os()
        .skip(1)
        .find(|it| it != "--bench")
        .map(PathBuf::from)
    else {
        eprintln!(
            "Skipped. Give a large PGN file: cargo bench --features internals --bench library -- FILE"
        );
        return Ok(());
    };
    let first_games_ms = time_to_first_games(&file)?;
    let ours = measure(&file)?;
    let scid = programs::scid(&file)?;
    let extract = programs::pgn_extract(&file)?;
    let tenfold = measure(repeated(&file)?.path())?;
    if ours.found != scid.found || tenfold.found != COPIES * ours.found {
        let counts = [ours.found, scid.found, tenfold.found];
        return Err(
            format!("Najdorf games by Tabiya, by Scid and in the copies: {counts:?}").into(),
        );
    }

    println!(
        "| Program | Wall, s | CPU, s | Peak, MiB | Private, MiB |\n| --- | --- | --- | --- | --- |"
    );
    for (name, usage) in [
        ("`tabiya search`, first", &ours.first),
        ("`tabiya search`, later", &ours.later),
        ("Scid's import", &scid.import),
        ("`pgn-extract -r`", &extract),
        ("Ten times the games, first", &tenfold.first),
        ("Ten times the games, later", &tenfold.later),
    ] {
        let Usage {
            wall_seconds,
            cpu_seconds,
            peak_mib,
            private_mib,
        } = usage;
        println!(
            "| {name} | {wall_seconds:.2} | {cpu_seconds:.2} | {peak_mib:.0} | {private_mib:.0} |"
        );
    }
    println!("\n| Question | ms | Ten times the games, ms |\n| --- | --- | --- |");
    for ((name, once), (_, ten_times)) in ours.questions.iter().zip(&tenfold.questions) {
        println!("| {name} | {once:.1} | {ten_times:.1} |");
    }
    println!("| The Najdorf in Scid | {:.1} | |", scid.search_ms);
    println!("\n| Ratio | Wall | CPU | At most |\n| --- | --- | --- | --- |");
    for (name, usage, peer, target) in [
        (
            "First open to Scid's import",
            &ours.first,
            &scid.import,
            0.7,
        ),
        ("First open to `pgn-extract -r`", &ours.first, &extract, 0.4),
        (
            "Later search to `pgn-extract -r`",
            &ours.later,
            &extract,
            0.03,
        ),
        (
            "Ten times the games to once, first",
            &tenfold.first,
            &ours.first,
            11.0,
        ),
        (
            "Ten times the games to once, later",
            &tenfold.later,
            &ours.later,
            11.0,
        ),
    ] {
        let wall = usage.wall_seconds / peer.wall_seconds;
        let cpu = usage.cpu_seconds / peer.cpu_seconds;
        println!("| {name} | {wall:.3} | {cpu:.3} | {target} |");
    }
    println!(
        "\nBoth find {} Najdorf games. The first games come after {first_games_ms} ms.",
        ours.found
    );
    Ok(())
}

fn measure(file: &Path) -> Outcome<Figures> {
    let data_dir = TempDir::new()?;
    let fen = write_fen(&position_after(NAJDORF));
    let search = || programs::tabiya_search(file, &fen, data_dir.path());
    let (first, found) = search()?;
    let mut later = [search()?, search()?, search()?];
    later.sort_by(|a, b| a.0.wall_seconds.total_cmp(&b.0.wall_seconds));
    let [_, (later, found_later), _] = later;
    if found_later != found {
        return Err("the cache gives another count than the file".into());
    }
    let never = AtomicBool::new(false);
    let collection = open_collection(file, Some(data_dir.path()), &never, &mut |_, _| {})?;
    Ok(Figures {
        found,
        first,
        later,
        questions: queries::time_all(&collection.index),
    })
}

fn time_to_first_games(file: &Path) -> Outcome<u128> {
    let (start, stop) = (Instant::now(), AtomicBool::new(false));
    let mut elapsed = None;
    let opened = open_collection(file, None, &stop, &mut |_, _| {
        elapsed = Some(start.elapsed().as_millis());
        stop.store(true, std::sync::atomic::Ordering::Relaxed);
    });
    elapsed.ok_or_else(|| {
        opened
            .err()
            .map_or("no progress was reported".into(), Into::into)
    })
}

fn repeated(file: &Path) -> io::Result<NamedTempFile> {
    let mut copies = NamedTempFile::new()?;
    for _ in 0..COPIES {
        io::copy(&mut File::open(file)?, copies.as_file_mut())?;
    }
    // Or else the disk would still be busy with it during the measurement.
    copies.as_file().sync_all()?;
    Ok(copies)
}

fn position_after(moves: &str) -> Chess {
    moves
        .split_whitespace()
        .fold(Chess::new(), |mut position, word| {
            let san: San = word.parse().expect("the benchmark's moves are well formed");
            position.play_unchecked(san.to_move(&position).expect("and legal"));
            position
        })
}
