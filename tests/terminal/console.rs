//! `tabiya console`.

use crate::{Scratch, TWO_GAMES};

#[test]
fn a_game_is_played_to_mate_with_a_board_after_each_move_and_nothing_stored() {
    let scratch = Scratch::new();
    let run = scratch.run(&["console"], "f3\r\nE7 E5\nfrom G2 to G4\nqh4\na3\n");
    assert_eq!(run.out.matches("a  b  c").count(), 4);
    assert!(run.out.contains("2... Qh4# (Black wins by checkmate, 0-1)"));
    assert!(run.out.ends_with("error: the game is over\n"));
    assert!(!run.out.contains(['\x1b', '>']));
    assert!(!scratch.0.path().join("data").exists());
}

#[test]
fn questions_are_answered_in_a_line() {
    let answers =
        Scratch::new().answers("at C1; at e4; valid G1 F3; valid G1 G3; moves g1; moves e4");
    assert_eq!(
        answers,
        [
            "white bishop",
            "empty",
            "yes",
            "no: a knight does not move that way: it jumps two squares one way and one to the side",
            "Nf3 Nh3",
            "none"
        ]
    );
}

#[test]
fn json_has_no_window_and_follows_a_set_up_position() {
    let answers = Scratch::new().answers("clear; place black queen D5; turn black; json");
    let state: serde_json::Value = serde_json::from_str(&answers[3]).unwrap();
    assert_eq!(state["fen"], "8/8/8/3q4/8/8/8/8 b - - 0 1");
    assert_eq!(
        (&state["squares"]["d5"], &state["window"]),
        (&"BQ".into(), &serde_json::Value::Null)
    );
}

#[test]
fn saving_a_loaded_game_leaves_the_other_as_it_was() {
    let scratch = Scratch::new();
    let answers = scratch.answers("load \"two games.pgn\" 2; comment a } b; save \"two games.pgn\"; load two games.pgn 2; pgn");
    assert_eq!(answers[2], "Saved as game 2 of two games.pgn");
    assert!(
        answers.last().unwrap().ends_with("Qh4# {a ｝ b} 0-1"),
        "{answers:?}"
    );
    let first_game = TWO_GAMES.split("[White \"Bo").next().unwrap();
    assert!(
        scratch
            .read("two games.pgn")
            .starts_with(first_game.as_bytes())
    );
}

#[test]
fn text_that_the_encoding_cannot_hold_is_saved_beside_it() {
    let scratch = Scratch::new();
    let latin = b"[White \"Gr\xfcnfeld, Ernst\"]\n";
    scratch.write("old.pgn", &[latin, &b"\n1. d4 *\n"[..]].concat());
    scratch.answers("load old.pgn; tag Black Таль; save old.pgn");
    assert!(
        scratch
            .read("old.pgn")
            .windows(latin.len())
            .any(|it| it == latin)
    );
    let text = scratch.answers("load old.pgn; pgn").concat();
    assert!(text.contains("Grünfeld") && text.contains("Таль"), "{text}");

    scratch.answers("load old.pgn; save old.pgn utf8");
    assert!(scratch.text("old.pgn").contains("Grünfeld"));
}

#[test]
fn a_faulty_game_loads_up_to_its_fault_and_a_missing_file_changes_nothing() {
    let scratch = Scratch::new();
    scratch.write("bad.pgn", b"1. e4 e5\n2. Ke3 *\n");
    let answers = scratch.answers("load bad.pgn; load none.pgn; at e5; pgn");
    assert!(
        answers[0].starts_with("Opened only up to an error: bad.pgn, game 1, line 2"),
        "{answers:?}"
    );
    assert!(answers[1].starts_with("error:") && answers[1].contains("none.pgn"));
    assert_eq!(answers[2], "black pawn");
    assert!(answers.concat().contains("e5 {The rest could not be read"));
}

#[test]
fn a_file_cannot_send_escape_codes_to_the_terminal() {
    let scratch = Scratch::new();
    scratch.write(
        "odd.pgn",
        b"[White \"\x1b[2J\"]\n\n1. e4 {\x1b]0;x\x07} *\n",
    );
    for (arguments, input) in [
        (["console", "odd.pgn"], "pgn\njson\n"),
        (["replay", "odd.pgn"], ""),
    ] {
        let out = scratch.run(&arguments, input).out;
        assert!(
            out.contains("e4") && !out.contains(['\x1b', '\x07']),
            "{out}"
        );
    }
}

#[test]
fn moves_with_a_typo_are_not_taken_for_the_next_games_title() {
    let text = format!("[Event \"a\"]\n\n1. e4 e5\n\nNff a6 Bb5 Nf6\n\n{TWO_GAMES}");
    assert_eq!(Scratch::new().run(&["check", "-"], &text).status, Some(1));
}

#[test]
fn with_words_moves_are_said_and_no_diagram_is_printed() {
    let run = Scratch::new().run(&["console", "--words"], "e4\nd5\nexd5\nboard\n");
    let lines: Vec<&str> = run.out.lines().collect();
    assert_eq!(
        lines[..3],
        [
            "White pawn to e4",
            "Black pawn to d5",
            "White pawn takes pawn on d5"
        ]
    );
    assert!(
        lines.len() == 5 && lines[4].starts_with("Black: king on e8; queen on d8; rooks on a8, h8")
    );
}

#[test]
fn with_words_a_step_back_names_the_move_before() {
    let answers = Scratch::new().answers("set words on; e4; e5; back");
    assert_eq!(answers[3], "After White pawn to e4: Black to move");
}

#[test]
fn settings_that_cannot_be_read_are_named() {
    let scratch = Scratch::new();
    std::fs::create_dir(scratch.0.path().join("data")).unwrap();
    scratch.write("data/settings.toml", b"version = 999\n");
    let run = scratch.run(&["console"], "");
    assert_eq!(run.status, Some(0));
    assert!(
        run.err.starts_with("warning: ") && run.err.contains("settings"),
        "{}",
        run.err
    );
}

#[test]
fn nothing_before_the_subcommand_is_passed_over() {
    for (call, advice) in [
        (
            &["--fen", "4k3/8/8/8/8/8/8/R3K3 w", "console"][..],
            "after the subcommand",
        ),
        (&["--size", "800x600", "console"], "for the window"),
        (&["--console", "console"], "for the window"),
    ] {
        let run = Scratch::new().run(call, "");
        assert_eq!(run.status, Some(2));
        assert!(run.err.contains(advice), "{}", run.err);
    }
}
