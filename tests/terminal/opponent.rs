//! The computer in `tabiya console`.

use crate::Scratch;

#[test]
fn the_computer_answers_each_move_and_undo_takes_back_both() {
    let answers = Scratch::new().answers("new white level 2 5+3; e4; json; undo; json; pgn");
    let mut states = answers
        .iter()
        .filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok());
    let (played, undone) = (states.next().unwrap(), states.next().unwrap());
    assert_eq!(
        (
            played["moves"].as_array().unwrap().len(),
            &played["computer"]["level"]
        ),
        (2, &2.into())
    );
    assert_eq!(
        (&undone["moves"], &undone["clocks"]["black"]),
        (&serde_json::json!([]), &300.0.into())
    );
    assert!(answers.contains(&"[TimeControl \"300+3\"]".to_owned()));
}

#[test]
fn the_computer_mates_from_here_and_a_hint_finds_the_mate() {
    let answers = Scratch::new()
        .answers("fen 6k1/5ppp/8/8/8/8/8/R3K3 w; hint; hint; hint; new black level 3 here");
    assert_eq!(
        answers[1..4],
        [
            "Hint: There is a mate in 1.",
            "Hint: Move the rook on a1.",
            "Hint: 1. Ra8# is checkmate on the back rank."
        ]
    );
    assert_eq!(answers[5], "1. Ra8# (White wins by checkmate, 1-0)");
}

#[test]
fn an_engine_that_is_not_there_is_refused() {
    let answers = Scratch::new().answers("engine add ./missing; new engine missing; new level 11");
    assert!(
        answers.len() == 3 && answers.iter().all(|line| line.starts_with("error:")),
        "{answers:?}"
    );
    assert!(answers[0].contains("missing"));
}
