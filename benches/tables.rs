//! Checks the real tables for three and four pieces: known results, wins played to the end, and damage.
//!
//! With `--lessons` it also plays each ending of the course by the engine alone, beside the tables.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::{env, fs};

use shakmaty::{Chess, Position};
use tabiya::internals::{EndgameTables, Fate, Goal, LESSONS, Subject, defend, read_fen};
use tempfile::TempDir;

type Checked = Result<(), Box<dyn Error>>;

/// From the textbooks, for the side to move.
const KNOWN: [(&str, Fate); 10] = [
    ("8/8/8/4k3/8/8/8/KBN5 w - - 0 1", Fate::Win),
    ("8/8/8/4k3/8/8/8/KNN5 w - - 0 1", Fate::Draw),
    ("8/8/4k3/8/4K3/4P3/8/8 w - - 0 1", Fate::Draw),
    ("8/8/4k3/8/4K3/4P3/8/8 b - - 0 1", Fate::Loss),
    ("7k/8/8/7P/8/8/4B3/K7 w - - 0 1", Fate::Draw),
    ("7K/8/k1P5/7p/8/8/8/8 w - - 0 1", Fate::Draw),
    ("8/8/1KP5/3r4/8/8/8/k7 w - - 0 1", Fate::Win),
    ("8/8/8/3rk3/8/8/8/KQ6 w - - 0 1", Fate::Win),
    ("8/8/8/4k3/8/8/8/KR6 w - - 60 90", Fate::Win),
    ("8/8/8/4k3/8/8/8/KR6 w - - 90 90", Fate::Draw),
];

fn main() -> Checked {
    let Some(folder) = env::args()
        .skip(1)
        .find(|it| !it.starts_with("--"))
        .map(PathBuf::from)
    else {
        eprintln!("Skipped. cargo bench --features internals --bench tables -- FOLDER [--lessons]");
        return Ok(());
    };
    let tables = EndgameTables::open(&folder)?;
    for (fen, fate) in KNOWN {
        plays_out(&tables, fen, fate).map_err(|error| format!("{fen}: {error}"))?;
    }
    for (name, start, goal) in endings() {
        let claimed = if let Goal::Draw(_) = goal {
            Fate::Draw
        } else {
            Fate::Win
        };
        // Five pieces are left to Stockfish, in the tests.
        let Some(exact) = tables.probe(start)? else {
            continue;
        };
        if exact.fate != claimed {
            return Err(format!("{name} claims {claimed:?}").into());
        } else if env::args().any(|it| it == "--lessons") {
            println!("{name}: {}", without_tables(&tables, start, goal)?);
        }
    }
    a_changed_byte_is_noticed(&folder)?;
    println!(
        "{} endings have their known results, and each win ends in mate",
        KNOWN.len()
    );
    Ok(())
}

fn plays_out(tables: &EndgameTables, fen: &str, mut fate: Fate) -> Checked {
    let mut position = read_fen(fen)?;
    while !position.is_checkmate() {
        let exact = tables.probe(&position)?.ok_or("no table has it")?;
        if exact.fate != fate || position.halfmoves() >= 100 {
            return Err(format!(
                "{:?} after {} quiet plies",
                exact.fate,
                position.halfmoves()
            )
            .into());
        } else if fate == Fate::Draw {
            break;
        }
        position.play_unchecked(exact.best().next().ok_or("no move keeps the result")?);
        fate = fate.for_opponent();
    }
    Ok(())
}

fn endings() -> impl Iterator<Item = (String, &'static Chess, Goal)> {
    LESSONS.iter().flat_map(|lesson| {
        let steps = (1..)
            .zip(&lesson.steps)
            .filter(|it| it.1.goal.is_played_out());
        steps.map(|(number, it)| (format!("{} {number}", lesson.title), &it.start, it.goal))
    })
}

/// The engine gives the learner's hints and the defence. The tables say whether it judges rightly.
fn without_tables(
    tables: &EndgameTables,
    start: &Chess,
    goal: Goal,
) -> Result<String, Box<dyn Error>> {
    let (mut position, mut misjudged) = (start.clone(), 0);
    let mut subject = Subject {
        start: start.clone(),
        moves: Vec::new(),
    };
    let plies = if let Goal::Draw(moves) = goal {
        2 * moves
    } else {
        100
    };
    while subject.moves.len() < plies && !position.is_game_over() {
        let defence = defend(&subject, &EndgameTables::default(), &AtomicBool::new(false));
        let is_ruling = position.turn() != start.turn();
        let exact = tables.probe(&position)?.filter(|_| is_ruling);
        misjudged += usize::from(exact.is_some_and(|it| it.fate != defence.fate));
        let m = *defence.line.first().ok_or("the engine has no move")?;
        subject.moves.push(Some(m));
        position.play_unchecked(m);
    }
    let (end, moves) = (
        if position.is_checkmate() {
            "mate"
        } else {
            "no mate"
        },
        subject.moves.len().div_ceil(2),
    );
    Ok(format!(
        "{goal:?}, {end} after {moves} moves, {misjudged} misjudged"
    ))
}

fn a_changed_byte_is_noticed(folder: &Path) -> Checked {
    let copy = TempDir::new()?;
    for name in ["KRvK.rtbw", "KRvK.rtbz"] {
        let mut bytes = fs::read(folder.join(name))?;
        let middle = bytes.len() / 2;
        bytes[middle] ^= u8::from(name.ends_with('z'));
        fs::write(copy.path().join(name), bytes)?;
    }
    match EndgameTables::open(copy.path())?.probe(&read_fen("8/8/8/4k3/8/8/8/KR6 w - - 0 1")?) {
        Err(error) if error.to_string().contains("KRvK.rtbz is damaged") => Ok(()),
        other => Err(format!("a damaged table gave {other:?}").into()),
    }
}
