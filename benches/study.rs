//! A large repertoire and an account's games, each job beside a plain reading of the same files.
//!
//! `docs/measurements.md` gives the method and the current figures.

#[path = "support/samples.rs"]
mod samples;

use std::error::Error;
use std::fmt::Write as _;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use fastrand::Rng;
use shakmaty::san::San;
use shakmaty::{Chess, Position};
use tempfile::TempDir;

use self::samples::Samples;

type Outcome<T> = Result<T, Box<dyn Error>>;

const MOVES: usize = 20_000;
const GAMES: usize = 3000;
const GAME_PLIES: usize = 70;
const ROUNDS: usize = 5;

fn main() -> Outcome<()> {
    let folder = TempDir::new()?;
    let (folder, luck) = (folder.path(), &mut Rng::with_seed(1));
    let mut tree = String::from("[Event \"Lines\"]\n\n");
    write_tree(&mut tree, &Chess::new(), MOVES, luck)?;
    fs::write(folder.join("lines.pgn"), tree + "*\n")?;
    fs::write(folder.join("games.pgn"), games(luck)?)?;

    println!("| Job | ms | `tabiya check` of its files, ms | Ratio |\n| --- | --- | --- | --- |");
    let checked = "repertoire lines.pgn --color black --games games.pgn --player Ada --json";
    for (name, job, files) in [
        (
            "Open 20,000 moves",
            "repertoire lines.pgn --color black --json",
            "lines.pgn",
        ),
        (
            "That, and check 3,000 games",
            checked,
            "lines.pgn games.pgn",
        ),
        (
            "The insights of 3,000 games",
            "insights games.pgn --player Ada --json",
            "games.pgn",
        ),
    ] {
        let reading = format!("check {files}");
        let pairs = (0..ROUNDS).map(|_| Ok((run(folder, job)?, run(folder, &reading)?)));
        let (own, plain): (Vec<_>, Vec<_>) = pairs.collect::<Outcome<_>>()?;
        let [own, plain] = [own, plain].map(|it| Samples::from_iter(it).median());
        println!("| {name} | {own:.0} | {plain:.0} | {:.1} |", own / plain);
    }
    let (answer, next) = drill(folder)?;
    println!("\nIn a drill, an answer takes {answer:.1} ms and the next line {next:.1} ms.");
    Ok(())
}

/// White has up to three moves in each position, and Black one answer.
fn write_tree(text: &mut String, position: &Chess, size: usize, luck: &mut Rng) -> Outcome<()> {
    let mut moves = position.legal_moves();
    luck.shuffle(&mut moves);
    let width = position
        .turn()
        .fold_wb(3, 1)
        .min(size.div_ceil(12))
        .min(moves.len());
    let Some((&main, others)) = moves[..width].split_first() else {
        return Ok(());
    };
    let rest = size - width;
    write!(text, "{} ", San::from_move(position, main))?;
    for &other in others {
        write!(text, "({} ", San::from_move(position, other))?;
        write_tree(text, &position.clone().play(other)?, rest / width, luck)?;
        text.push_str(")\n");
    }
    let left = rest - rest / width * others.len();
    write_tree(text, &position.clone().play(main)?, left, luck)
}

fn games(luck: &mut Rng) -> Outcome<String> {
    let mut text = String::new();
    for round in 0..GAMES {
        let (result, mut position) = (["1-0", "0-1"][luck.usize(..2)], Chess::new());
        writeln!(
            text,
            "[White \"Bo\"]\n[Black \"Ada\"]\n[Round \"{round}\"]\n[Result \"{result}\"]"
        )?;
        writeln!(
            text,
            "[WhiteElo \"1500\"]\n[BlackElo \"1500\"]\n[TimeControl \"300+0\"]\n"
        )?;
        for _ in 0..GAME_PLIES {
            let Some(m) = luck.choice(position.legal_moves()) else {
                break;
            };
            write!(text, "{} {{[%clk 0:03:00]}} ", San::from_move(&position, m))?;
            position.play_unchecked(m);
        }
        writeln!(text, "{result}\n")?;
    }
    Ok(text)
}

fn tabiya(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tabiya"));
    command
        .args(arguments.split(' '))
        .args(["--data-dir", "data"])
        .current_dir(folder);
    command
}

/// In milliseconds.
fn run(folder: &Path, arguments: &str) -> Outcome<f64> {
    let start = Instant::now();
    let output = tabiya(folder, arguments).output()?;
    match output.stdout.is_empty() {
        true => Err(String::from_utf8_lossy(&output.stderr).into()),
        false => Ok(start.elapsed().as_secs_f64() * 1000.0),
    }
}

/// The median milliseconds for giving a line's answer, and for setting the next one.
fn drill(folder: &Path) -> Outcome<(f64, f64)> {
    let mut console = tabiya(folder, "console");
    let mut console = console
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut input = console.stdin.take().ok_or("no input")?;
    let mut lines = BufReader::new(console.stdout.take().ok_or("no output")?).lines();
    let mut say = |line: &str| -> Outcome<f64> {
        let start = Instant::now();
        writeln!(input, "{line}\njson")?;
        loop {
            match lines.next().ok_or("the console has ended")?? {
                it if it.starts_with("error:") => return Err(it.into()),
                it if it.starts_with('{') => return Ok(start.elapsed().as_secs_f64() * 1000.0),
                _ => {}
            }
        }
    };
    say("repertoire add lines.pgn black")?;
    let rounds = (0..4 * ROUNDS).map(|_| Ok((say("drill")?, say("solution")?)));
    let (next, answer): (Vec<_>, Vec<_>) = rounds.collect::<Outcome<_>>()?;
    drop(input);
    console.wait()?;
    Ok([answer, next]
        .map(|it| Samples::from_iter(it).median())
        .into())
}
