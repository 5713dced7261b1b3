use std::fs;
use std::process::Stdio;

use crate::support::*;

#[test]
fn each_game_gets_a_line() {
    let run = run(
        &mut tabiya(&["check", "-"]),
        "[White \"Ada\"] 1. e4 e5 1-0\n1. e5",
    );
    assert_eq!(
        run.out,
        "standard input, game 1: Ada - ?, 2 plies, 1-0\n\
         error: standard input, game 2, line 2, move 1. \"e5\" is not legal: no pawn can move to e5\n"
    );
    assert_eq!(run.err, "error: games that cannot be read whole: 1 of 2\n");
    assert_eq!(run.code, Some(1));
}

#[test]
fn a_bad_file_is_named_and_the_others_are_still_read() {
    let run = run(
        &mut tabiya(&["check", "missing.pgn", "edge", "-", "typed/01-no-tags.pgn"]),
        "Hello",
    );
    for message in [
        "cannot read missing.pgn",
        "cannot read edge",
        "found no game in standard input",
    ] {
        assert!(run.err.contains(message), "{}", run.err);
    }
    assert_eq!((run.code, run.out.lines().count()), (Some(1), 1));
}

#[test]
fn a_call_with_no_file_is_wrong() {
    assert_eq!(run(&mut tabiya(&["check"]), "").code, Some(2));
}

#[test]
fn text_from_a_file_cannot_steer_the_terminal() {
    let text = "[White \"\u{1b}[2J\u{9b}2J\"] e4 {\u{1b}[2J} *\ne4 \u{1b}c\u{9b}";
    for call in [
        &["check", "-"][..],
        &["check", "--json", "-"],
        &["convert", "-"],
    ] {
        let run = run(&mut tabiya(call), text);
        assert!(run.out.contains("2J"));
        assert!(
            !(run.out + &run.err).contains(['\u{1b}', '\u{9b}']),
            "{call:?}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "1. e4 e5 *\n".repeat(20_000)).unwrap();
    for task in ["check", "convert"] {
        let mut command = tabiya(&[task]);
        command
            .arg(file.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}
