//! Openings, results and records.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use tabiya::PgnReader;
use tempfile::TempDir;

use crate::{assert_has, command, run};

const MATE_IN_ONE: &str = "7k/8/6K1/8/8/8/8/R7 w - - 0 1";

/// The summary and the PGN of a match that has to succeed.
fn play(call: &str, openings: Option<&str>) -> (String, String) {
    let folder = TempDir::new().unwrap();
    let [record, book] = ["games.pgn", "openings"].map(|name| folder.path().join(name));
    let mut arguments: Vec<&str> = call.split(' ').collect();
    arguments.extend(["-o", record.to_str().unwrap()]);
    if let Some(openings) = openings {
        fs::write(&book, openings).unwrap();
        arguments.extend(["--openings", book.to_str().unwrap()]);
    }
    let run = run(&arguments);
    assert_eq!(run.status, Some(0), "{}", run.stderr);
    let pgn = fs::read_to_string(record).unwrap();
    assert!(PgnReader::new(pgn.as_bytes()).all(|game| game.is_ok()));
    assert_eq!(
        run.stdout.matches("illegal moves 0, crashes 0").count(),
        2,
        "{}",
        run.stderr
    );
    (run.stdout, pgn)
}

fn lines<'a>(pgn: &'a str, prefix: &str) -> Vec<&'a str> {
    pgn.lines()
        .filter(|line| line.starts_with(prefix))
        .collect()
}

#[test]
fn each_opening_is_played_with_both_colours() {
    let call = "random,name=A random,name=B --games 4 --opening-plies 2";
    let (_, pgn) = play(call, Some("1. e4 c5 2. Nf3 *\n\n1. d4 f5 *\n"));
    let [a, b] = ["[White \"A\"]", "[White \"B\"]"];
    assert_eq!(lines(&pgn, "[White "), [a, b, a, b]);
    let openings: Vec<&str> = lines(&pgn, "1. ").iter().map(|line| &line[..8]).collect();
    assert_eq!(openings, ["1. e4 c5", "1. e4 c5", "1. d4 f5", "1. d4 f5"]);
}

#[test]
fn matches_at_once_add_to_one_file_and_never_write_into_their_openings() {
    const OLD: &str = "[White \"Precious\"]\n\n1. e4 *\n";
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("games.pgn");
    fs::write(&path, OLD).unwrap();
    let call = [
        "random",
        "random",
        "--games",
        "10",
        "-o",
        path.to_str().unwrap(),
    ];
    assert_eq!(
        run(&[&call[..], &["--openings", call[5]]].concat()).status,
        Some(1)
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), OLD);

    let start = || {
        command(&call)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    };
    for mut running in [start(), start()] {
        assert!(running.wait().unwrap().success());
    }
    let pgn = fs::read_to_string(&path).unwrap();
    assert!(pgn.starts_with(OLD));
    assert_eq!(lines(&pgn, "[White ").len(), 21);
}

#[test]
fn games_that_the_file_no_longer_takes_are_kept_elsewhere() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("games.pgn");
    let mut running = command(&[
        "random",
        "random",
        "--games",
        "40",
        "-o",
        path.to_str().unwrap(),
    ])
    .env("TMPDIR", folder.path())
    .stdout(Stdio::null())
    .stderr(Stdio::piped())
    .spawn()
    .unwrap();
    let mut said = BufReader::new(running.stderr.take().unwrap())
        .lines()
        .map(Result::unwrap);
    while !path.exists() {
        said.next().unwrap();
    }
    // A folder in the place of its draft stops every later write.
    while fs::create_dir(folder.path().join(".games.pgn.tabiya-draft")).is_err() {
        std::thread::yield_now();
    }
    let last = said.last().unwrap();
    let elsewhere = last
        .split_once("lacks are in ")
        .map(|it| fs::read_to_string(it.1).unwrap());
    assert_eq!(running.wait().unwrap().success(), elsewhere.is_none());
    let all = fs::read_to_string(path).unwrap() + &elsewhere.unwrap_or_default();
    assert_eq!(lines(&all, "[White ").len(), 40);
}

#[test]
fn a_seed_decides_the_games_however_many_run_at_once() {
    let games = |flags: &str| {
        let (_, pgn) = play(&format!("random random --games 4 {flags}"), None);
        let mut first_lines: Vec<String> = lines(&pgn, "1. ").into_iter().map(Into::into).collect();
        first_lines.sort();
        first_lines
    };
    assert_eq!(games("--seed 7"), games("--seed 7 --concurrency 3"));
    assert_ne!(games("--seed 7"), games("--seed 8"));
}

#[test]
fn the_builtin_engine_plays_under_every_kind_of_limit() {
    for limit in ["", " --time 20+0.1", " --move-time 0.05", " --nodes 500"] {
        let (summary, _) = play(
            &format!("builtin level3 --games 2{limit}"),
            Some(MATE_IN_ONE),
        );
        assert_has(&summary, "builtin against level3: +1 =0 -1, 1/2 (50.0%)");
    }
}

#[test]
fn wrong_calls_and_missing_things_are_told_apart() {
    for (call, status, message) in [
        ("random random --time 0", 2, "cannot start at 0"),
        ("random random --time 1e30", 2, "up to a day"),
        ("random random --time 5 --nodes 9", 2, "cannot be used with"),
        ("random random,fast", 2, "NAME=VALUE"),
        (
            "random no-such-engine",
            1,
            "found no engine named \"no-such-engine\"",
        ),
        ("random level11", 1, "from 1 to 10"),
        (
            "random random --openings no-such-file",
            1,
            "cannot read no-such-file",
        ),
    ] {
        let run = run(&call.split(' ').collect::<Vec<_>>());
        assert_eq!(run.status, Some(status), "{call}");
        assert_has(&run.stderr, message);
    }
}

#[test]
#[ignore = "needs stockfish; tests/run runs it"]
fn stockfish_beats_random_moves() {
    let (summary, pgn) = play("stockfish random --games 2 --nodes 2000", None);
    assert_has(&summary, "stockfish against random: +2 =0 -0");
    assert_eq!(lines(&pgn, "[TerminationDetails \"checkmate\"]").len(), 2);
}

#[test]
#[ignore = "needs stockfish; tests/run runs it"]
fn stockfish_mates_by_castling_in_chess960() {
    let position = "4rkr1/4p1p1/8/8/8/8/4P1P1/6KR w H - 0 1";
    let (_, pgn) = play("stockfish random --games 1 --nodes 2000", Some(position));
    assert_has(&pgn, "1. O-O#");
}

#[test]
#[ignore = "needs stockfish; tests/run runs it"]
fn a_lost_game_is_adjudicated_when_asked() {
    let no_black_queen_or_rooks = "1nb1kbn1/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - id 1;";
    let call = "stockfish stockfish --games 1 --nodes 2000 --adjudicate";
    let (_, pgn) = play(call, Some(no_black_queen_or_rooks));
    assert_has(&pgn, "[Termination \"adjudication\"]");
    assert_has(&pgn, "[Result \"1-0\"]");
}
