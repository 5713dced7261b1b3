//! `tabiya check`: how each game of a file is read.

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

use super::input::{self, InputError};
use crate::model::fen;
use crate::model::game::Game;
use crate::model::setup::Draft;
use crate::model::tree::Tree;
use crate::model::words::printable;
use crate::pgn::Entry;
use crate::view::json;

#[derive(clap::Args)]
pub struct Arguments {
    /// Files of games; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
}

#[derive(Default)]
struct Tally {
    games: usize,
    bad_games: usize,
    bad_files: usize,
}

pub fn run(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut tally = Tally::default();
    let line = if arguments.json {
        json_line
    } else {
        plain_line
    };
    for path in &arguments.files {
        let checked = check(path, line, &mut out, &mut tally);
        out.flush()?;
        match checked {
            Err(error) if error.is::<InputError>() => {
                tally.bad_files += 1;
                super::report(&error);
            }
            other => other?,
        }
    }
    let (count, total, things) = match tally {
        Tally {
            bad_games: 0,
            bad_files: 0,
            ..
        } => return Ok(()),
        Tally { bad_games: 0, .. } => (tally.bad_files, arguments.files.len(), "files"),
        _ => (tally.bad_games, tally.games, "games"),
    };
    Err(format!("{things} that cannot be read whole: {count} of {total}").into())
}

fn check(
    path: &Path,
    line: fn(&Path, &Entry) -> String,
    out: &mut impl Write,
    tally: &mut Tally,
) -> Result<(), Box<dyn Error>> {
    for entry in input::games(path)? {
        let entry = entry?;
        tally.games += 1;
        tally.bad_games += usize::from(entry.error.is_some());
        writeln!(out, "{}", line(path, &entry))?;
    }
    Ok(())
}

fn plain_line(path: &Path, entry: &Entry) -> String {
    if let Some(error) = &entry.error {
        return format!("error: {}", input::describe(path, entry.number, error));
    }
    let game = &entry.game;
    let player = |side| printable(game.tags().get(side).unwrap_or("?"));
    let plies = plies(game);
    format!(
        "{}, game {}: {} - {}, {plies} {}, {}",
        input::name(path),
        entry.number,
        player("White"),
        player("Black"),
        if plies == 1 { "ply" } else { "plies" },
        game.result(),
    )
}

fn json_line(path: &Path, entry: &Entry) -> String {
    let game = &entry.game;
    let tags: Map<String, Value> = (game.tags().iter())
        .map(|(name, value)| (name.to_owned(), value.into()))
        .collect();
    let error = entry.error.as_ref().map(|error| {
        json!({
            "cause": error.cause.name(),
            "token": error.token,
            "move": error.move_number,
            "line": error.line,
            "message": input::describe(path, entry.number, error),
        })
    });
    let record = json!({
        "file": path.to_string_lossy(),
        "game": entry.number,
        "tags": tags,
        "plies": plies(game),
        "fen": game.tree().diagram().map_or_else(|| fen::write(game.position()), Draft::fen),
        "status": game.status().name(),
        "result": game.result(),
        "error": error,
    });
    json::line(&record)
}

fn plies(game: &Game) -> usize {
    game.tree().line_after(Tree::ROOT).count()
}
