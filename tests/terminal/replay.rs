//! `tabiya replay`.

use crate::{Scratch, TWO_GAMES};

#[test]
fn each_move_comes_with_its_board() {
    let run = Scratch::new().run(&["replay", "-", "--game", "2", "--delay", "0"], TWO_GAMES);
    assert_eq!(run.out.matches("a  b  c").count(), 5);
    assert!(run.out.starts_with("Bo – Black\n") && run.out.contains("2. g4??  Oh no\n"));
    assert!(run.out.ends_with("Black wins by checkmate, 0-1\n"));
}

#[test]
fn a_fault_ends_the_replay_with_its_cause() {
    let run = Scratch::new().run(&["replay", "-"], "1. e4 e5 2. Ke3");
    assert_eq!(
        (run.status, run.out.matches("a  b  c").count()),
        (Some(1), 3)
    );
    assert!(run.err.contains("Ke3"));
}

#[test]
fn a_game_that_is_not_there_is_refused_and_a_bad_delay_is_a_wrong_call() {
    let scratch = Scratch::new();
    assert_eq!(
        scratch
            .run(&["replay", "two games.pgn", "--game", "3"], "")
            .status,
        Some(1)
    );
    assert_eq!(
        scratch
            .run(&["replay", "two games.pgn", "--delay", "inf"], "")
            .status,
        Some(2)
    );
}
