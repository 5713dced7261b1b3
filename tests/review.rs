//! `tabiya review`, as a script would call it.

use std::io::{Seek, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

/// White has a mate in one and stalemates. Searches of it are soon over.
const STALEMATE: &str = "[FEN \"7k/8/6K1/8/8/8/8/5Q2 w - - 99 80\"]\n\n80. Qf7 {Mine} 1/2-1/2\n\n";
const ILLEGAL: &str = "[Event \"Faulty\"]\n\n1. e4 e4 *\n\n";

struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

fn command(arguments: &[&str], input: &str) -> Command {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tabiya"));
    command.args(["review", "-"]).args(arguments).stdin(file);
    command
}

fn run(arguments: &[&str], input: &str) -> Run {
    let output = command(arguments, input).output().unwrap();
    Run {
        code: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

#[test]
fn json_has_the_documented_fields_and_leaves_out_a_faulty_game() {
    let run = run(
        &["--json", "--engine", "builtin"],
        &format!("{ILLEGAL}{STALEMATE}"),
    );
    assert_eq!(run.code, Some(1));
    assert!(
        run.err.contains("error: standard input, game 1"),
        "{}",
        run.err
    );
    let mut game: Value = serde_json::from_str(&run.out).unwrap();
    assert!(
        game["moves"][0]["text"]
            .take()
            .as_str()
            .unwrap()
            .contains("Qf8#")
    );
    let expected = json!({
        "game": 2, "engine": "Tabiya", "accuracy": {"white": 10.9, "black": null},
        "story": "The game turned at 80. Qf7, which allowed a stalemate: after it the position was level. For White to remember: check that a cornered king still has a move.",
        "moves": [{
            "ply": 1, "san": "Qf7", "class": "blunder", "best": "f1f8", "line": [],
            "best_line": ["f1f8"], "motif": "stalemate", "text": null, "missed": false, "ease": null,
            "best_text": "80. Qf8# is checkmate.", "seconds": null, "time_text": "",
            "drop": 47.54, "eval": {"centipawns": 0},
        }],
    });
    assert_eq!(game, expected);
}

#[test]
fn reviewing_the_reviewed_pgn_gives_the_same_text() {
    let first = run(&["--engine", "builtin"], STALEMATE);
    assert_eq!(
        (first.code, first.err.as_str()),
        (Some(0), "Reviewing with Tabiya\n")
    );
    for part in ["80. Qf7 $4 {[%eval 0.00]", "Mine}", "Qf8#"] {
        assert!(first.out.contains(part), "no {part:?} in:\n{}", first.out);
    }
    assert_eq!(run(&["--engine", "builtin"], &first.out).out, first.out);
}

#[test]
fn an_engine_that_cannot_start_is_named() {
    let run = run(&["--engine", "./no-such-engine"], STALEMATE);
    assert_eq!((run.code, run.out.as_str()), (Some(1), ""));
    assert!(
        run.err.contains("no-such-engine\" cannot be started"),
        "{}",
        run.err
    );
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = command(&["--engine", "builtin"], STALEMATE);
    let output = command
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert!(output.status.success());
    assert_eq!(output.stderr, b"Reviewing with Tabiya\n");
}
