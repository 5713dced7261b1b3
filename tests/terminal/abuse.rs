//! Input that is meant to do harm: escape codes, and lines without end.

use crate::Scratch;

/// Sets a terminal's title, then clears its screen by the one-character form of `ESC [`.
const CODES: &str = "\u{1b}]0;x\u{7}\u{9b}2J";
const CODES_IN_TOML: &str = r"\u001b]0;x\u0007\u009b2J";

/// A folder with the codes wherever a file can have text, and the name of its file of games.
fn poisoned() -> (Scratch, String) {
    let scratch = Scratch::new();
    // Windows allows no control character below the space in a name.
    let name = "g\u{9b}2J.pgn".to_owned();
    let games = "[White \"W@\"]\n[Black \"B@\"]\n[Event \"@\"]\n[Opening \"@\"]\n\n\
        1. f3 {c@} e5 2. g4 Qh4# 0-1\n\n[Variant \"@\"]\n\n1. e4 *\n\n1. e4 x@ *\n";
    scratch.write(&name, games.replace('@', CODES).as_bytes());
    let settings = "version = 1\nbuiltin_analysis = true\nown_names = [\"@\"]\n\
        [[engines]]\nname = \"X@\"\npath = \"@\"\n";
    std::fs::create_dir(scratch.0.path().join("data")).unwrap();
    scratch.write(
        "data/settings.toml",
        settings.replace('@', CODES_IN_TOML).as_bytes(),
    );
    (scratch, name)
}

#[track_caller]
fn assert_harmless(scratch: &Scratch, arguments: &[&str], input: &str) {
    let run = scratch.run(arguments, input);
    let said = run.out + &run.err;
    assert!(
        said.contains("2J"),
        "{arguments:?} never showed the text: {said}"
    );
    let steers = |line: &&str| line.contains(char::is_control);
    assert_eq!(said.lines().find(steers), None, "{arguments:?}");
}

#[test]
fn no_subcommand_passes_on_an_escape_code() {
    let (scratch, file) = poisoned();
    for call in [
        "check FILE",
        "check FILE --json",
        "convert FILE",
        "convert FILE FILE",
        "replay FILE",
        "review FILE --engine builtin",
        "review FILE --engine FILE",
        "search FILE",
        "image FILE --game 3 -o a.png",
        "match random random --openings FILE",
        "match FILE random",
    ] {
        let call = call.replace("FILE", &file);
        assert_harmless(&scratch, &Vec::from_iter(call.split(' ')), "");
    }
    assert_harmless(&scratch, &["uci"], &format!("setoption name {CODES}\n"));
}

#[test]
fn no_console_answer_passes_on_an_escape_code() {
    let (scratch, file) = poisoned();
    let commands = format!(
        "load FILE|pgn|review|next|why|mine white|card|solution|cancel|load FILE 2|load FILE 3|\
         library add FILE|library show FILE|library|find|explore FILE|save FILE|me|engine|\
         new white engine X{CODES}|json|e4"
    );
    let commands = commands.replace("FILE", &file).replace('|', "\n");
    assert_harmless(&scratch, &["console"], &commands);
}

#[test]
fn the_engine_refuses_a_line_past_its_limit_and_goes_on() {
    let long = format!("position startpos moves{} e2e4", " ".repeat(1 << 20));
    let run = Scratch::new().run(&["uci"], &format!("{long}\ngo depth 1\n"));
    assert_eq!(
        run.out,
        "info string error: a line may be at most 1 MiB long\nbestmove 0000\n"
    );
}

#[test]
fn a_size_or_a_time_past_its_limit_is_a_wrong_call() {
    for call in [
        "image --side 4097 -o a.png",
        "--size 16385x100",
        "match random random --time 86401",
    ] {
        let run = Scratch::new().run(&Vec::from_iter(call.split(' ')), "");
        assert_eq!(run.status, Some(2), "{call}");
        assert!(run.err.contains("invalid value"), "{}", run.err);
    }
}

#[test]
fn of_a_long_line_of_epd_only_the_position_is_used() {
    let epd = format!("7k/8/8/8/8/8/8/K7 w - - id {};\n", "x".repeat(2000));
    let call = [
        "match",
        "random",
        "random",
        "--games",
        "2",
        "--openings",
        "-",
    ];
    let run = Scratch::new().run(&call, &epd);
    assert!(run.out.contains("+0 =2 -0"), "{}", run.err);
}
