use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Map, Value};

pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn records(&self) -> Vec<Value> {
        let parse = |line| serde_json::from_str(line).unwrap();
        self.out.lines().map(parse).collect()
    }
}

pub fn tabiya(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tabiya"));
    command.args(arguments).current_dir(samples_folder());
    command
}

/// Runs `command` with `input` on standard input.
pub fn run(command: &mut Command, input: &str) -> Run {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    let output = command.stdin(file).output().unwrap();
    Run {
        code: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

pub fn samples_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pgn/games")
}

/// Each sample's name, with what is expected of its games.
pub fn samples() -> Vec<(String, Vec<Value>)> {
    let all: Map<String, Value> =
        serde_json::from_str(include_str!("games/expected.json")).unwrap();
    let games = |(name, case): (String, Value)| (name, case["games"].as_array().unwrap().clone());
    all.into_iter().map(games).collect()
}

pub fn good_samples() -> impl Iterator<Item = (String, Vec<Value>)> {
    let is_good = |game: &Value| game["error"].is_null();
    samples()
        .into_iter()
        .filter(move |(_, games)| games.iter().all(is_good))
}

pub fn converted(name: &str) -> String {
    let run = run(&mut tabiya(&["convert", name]), "");
    assert_eq!(run.code, Some(0), "{name}: {}", run.err);
    run.out
}
