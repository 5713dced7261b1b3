//! The coach in `tabiya console`, with a real engine.

use crate::Scratch;

fn with_builtin_engine() -> Scratch {
    let scratch = Scratch::new();
    std::fs::create_dir(scratch.0.path().join("data")).unwrap();
    scratch.write(
        "data/settings.toml",
        b"version = 1\nbuiltin_analysis = true\n",
    );
    scratch
}

#[test]
fn a_review_is_saved_with_the_game_and_its_blunder_can_be_tried_again() {
    let scratch = with_builtin_engine();
    let answers =
        scratch.answers("fen 6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w; h3; resign; review; save r.pgn");
    assert!(
        answers.contains(&"Reviewed by Tabiya".to_owned()),
        "{answers:?}"
    );
    let answers = scratch.answers("load r.pgn; next; retry; Rb8#");
    assert!(
        answers[1].starts_with("1. h3 is a blunder") && answers[1].contains("Rb8#"),
        "{answers:?}"
    );
    assert!(answers.last().unwrap().starts_with("Solved"), "{answers:?}");
}

#[test]
fn analysis_says_who_mates_and_a_line_goes_into_the_game() {
    let answers = with_builtin_engine().answers("fen 1r4k1/8/8/8/8/8/5PPP/6K1 b; analyse; line 1");
    assert_eq!(answers[2], "1) Black mates in 1: 1… Rb1#");
    assert_eq!(
        answers.last().unwrap(),
        "1... Rb1# (Black wins by checkmate, 0-1)"
    );
}

#[test]
fn a_game_goes_on_after_a_line_was_shown_and_its_cards_are_there_at_once() {
    let answers = with_builtin_engine().answers("fen 6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w; h3; review; mine white; next; show; why; progress; Ra1; pgn; card");
    assert!(
        answers.iter().any(|line| line.contains("1... Ra1 *")),
        "{answers:?}"
    );
    assert!(
        answers.last().unwrap().contains("1. h3 was played here"),
        "{answers:?}"
    );
}

#[test]
fn the_terminal_sets_puzzles_and_keeps_the_progress() {
    let scratch = Scratch::new();
    let answers = scratch.answers("puzzle mate in 1; solution; progress");
    assert!(
        answers[1].starts_with("The solution") && answers[1].contains('#'),
        "{answers:?}"
    );
    assert!(answers[2].ends_with("0 of 1 solved"), "{answers:?}");
    assert_eq!(scratch.answers("progress")[0], answers[2]);
}

#[test]
fn the_open_game_is_back_after_the_last_retry() {
    let answers = with_builtin_engine()
        .answers("fen 6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w; h3; review; next; retry; next; json");
    assert!(
        answers.last().unwrap().contains(r#""tab":"play""#),
        "{answers:?}"
    );
}

#[test]
fn a_review_in_the_terminal_leaves_my_games_alone() {
    let (scratch, game) = (with_builtin_engine(), b"1. f3 e5 2. g4 Qh4# 0-1\n");
    scratch.write("data/My games.pgn", game);
    let answers = scratch.answers("load \"data/My games.pgn\"; review");
    assert!(
        answers.contains(&"Reviewed by Tabiya".to_owned()),
        "{answers:?}"
    );
    assert_eq!(scratch.read("data/My games.pgn"), game);
}

#[test]
fn a_move_in_a_lost_position_gets_no_praise_and_a_gift_is_still_a_mistake() {
    let lost = "fen rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/4KB2 w";
    for (played, verdict) in [
        ("h4", "1. h4 changes little"),
        ("Ba6", "1. Ba6 is a mistake"),
    ] {
        let answers = with_builtin_engine().answers(&format!("{lost}; {played}; review; why"));
        assert!(
            answers.iter().any(|it| it.starts_with(verdict)),
            "{answers:?}"
        );
    }
}

#[test]
fn the_review_subcommand_takes_the_engine_that_analyses_in_the_window() {
    let scratch = with_builtin_engine();
    let engine = || scratch.run(&["review", "two games.pgn"], "").err;
    assert_eq!(engine(), "Reviewing with Tabiya\n");
    let settings = format!(
        "version = 1\n[[engines]]\nname = 'Stockfish 99'\npath = '{}'\narguments = ['uci']\n",
        env!("CARGO_BIN_EXE_tabiya")
    );
    scratch.write("data/settings.toml", settings.as_bytes());
    assert_eq!(engine(), "Reviewing with Stockfish 99\n");
}
