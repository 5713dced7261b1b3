//! How many positions of a test suite the engine solves, beside Stockfish.
//!
//! `docs/measurements.md` gives the current figures.

use std::error::Error;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{env, fs};

use shakmaty::san::SanPlus;
use shakmaty::{Chess, Move};
use tabiya::internals::{Engine, Limit, Patience, Question, Spec, find_stockfish, read_fen};

const MOVE_TIME: Duration = Duration::from_millis(100);
const ALLOWED: Duration = Duration::from_secs(10);
static NEVER_STOP: AtomicBool = AtomicBool::new(false);

struct Problem {
    position: Chess,
    solutions: Vec<Move>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1).filter(|it| it != "--bench");
    let Some(suite) = arguments.next() else {
        eprintln!(
            "Skipped. Give a suite: cargo bench --features internals --bench tactics -- FILE.epd [TABIYA]"
        );
        return Ok(());
    };
    let tabiya = arguments
        .next()
        .unwrap_or(env!("CARGO_BIN_EXE_tabiya").to_owned());
    let stockfish = find_stockfish().ok_or("Stockfish is not installed")?;
    let mut engines = [
        start(Path::new(&tabiya), &["uci".to_owned()])?,
        start(&stockfish, &[])?,
    ];

    let (mut solved, mut total) = ([0_u32; 2], 0);
    for line in fs::read_to_string(suite)?
        .lines()
        .filter(|line| !line.trim().is_empty())
    {
        let problem = Problem::read(line).map_err(|error| format!("{line}: {error}"))?;
        // The engines take turns, so that a busy spell falls on both alike.
        for (engine, solved) in engines.iter_mut().zip(&mut solved) {
            *solved += u32::from(problem.is_solved_by(engine)?);
        }
        total += 1;
    }
    for (engine, solved) in engines.iter().zip(solved) {
        println!("{}: {solved} of {total}", engine.description().name);
    }
    println!(
        "{:.1}% as many",
        100.0 * f64::from(solved[0]) / f64::from(solved[1])
    );
    Ok(())
}

fn start(program: &Path, arguments: &[String]) -> Result<Engine, Box<dyn Error>> {
    Ok(Engine::start(
        &Spec::with_arguments(program, arguments.to_vec()),
        Patience::default(),
        &NEVER_STOP,
    )?)
}

impl Problem {
    /// Reads a line of EPD with a `bm` operation first.
    fn read(line: &str) -> Result<Self, Box<dyn Error>> {
        let (fen, operations) = line.split_once(" bm ").ok_or("it names no best move")?;
        let position = read_fen(fen)?;
        let mut solutions = Vec::new();
        for word in operations
            .split(';')
            .next()
            .unwrap_or_default()
            .split_whitespace()
        {
            solutions.push(word.parse::<SanPlus>()?.san.to_move(&position)?);
        }
        Ok(Self {
            position,
            solutions,
        })
    }

    fn is_solved_by(&self, engine: &mut Engine) -> Result<bool, Box<dyn Error>> {
        engine.new_game(&self.position)?;
        let question = Question {
            start: &self.position,
            moves: &[],
            limit: Limit::MoveTime(MOVE_TIME),
            allowed: ALLOWED,
        };
        let answer = engine.search(&question, &NEVER_STOP)?;
        Ok(answer.is_some_and(|answer| self.solutions.contains(&answer.best)))
    }
}
