//! Forfeits, and results that disagree.

use super::*;

fn result_and_original(text: &str) -> (String, Option<String>) {
    let game = only_game(write(&only_game(text)));
    let original = game.tags().get("OriginalResult").map(str::to_owned);
    (movetext(&game), original)
}

#[test]
fn a_forfeit_is_a_result_and_stays_known_as_one() {
    for (result, forfeits) in [
        ("1-0", &["+/-", "+:-", "+:–", "+-", "1F-0F", "1-0 ff"][..]),
        ("0-1", &["-/+", "-:+", "0-1 (forfeit)"]),
        ("*", &["0-0", "0:0", "-/-", "-:-"]),
    ] {
        for forfeit in forfeits {
            let tag = format!("[Result \"{forfeit}\"]\n\n");
            for (text, moves) in [
                (format!("{tag}{forfeit}"), ""),
                (format!("{tag}*"), ""),
                (format!("[White \"A\"]\n\n{forfeit}"), ""),
                (format!("{tag}1. e4 {forfeit}"), "1. e4 "),
            ] {
                let expected = (format!("{moves}{result}"), Some(forfeit.to_string()));
                assert_eq!(result_and_original(&text), expected, "{text}");
            }
        }
    }
}

#[test]
fn castling_and_evaluations_are_no_forfeits() {
    let moves = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5";
    for (result, end, read) in [
        ("0-0", "0-0", "*"),
        ("0-0", "4. 0-0", "4. O-O *"),
        ("0-0", "4. 0-0 0-0", "4. O-O *"),
        ("*", "0-0", "4. O-O *"),
        ("1-0", "+/-", "$16 1-0"),
    ] {
        let text = format!("[Result \"{result}\"] {moves} {end}");
        assert_eq!(outline(text), [format!("{moves} {read}")]);
    }
}

#[test]
fn a_result_that_pgn_has_no_value_for_is_kept() {
    let read = result_and_original("[Result \"1/2-0\"] 1. e4");
    assert_eq!(read, ("1. e4 *".into(), Some("1/2-0".into())));
    assert_eq!(result_and_original("[Result \"*\"] 1. e4").1, None);
}

#[test]
fn a_second_result_is_named_and_kept_if_it_contradicts_the_first() {
    for text in ["[Result \"1-0\"] 1. e4 0-1", "1. e4 1-0 0-1"] {
        let (moves, message) = kept_with_fault(text);
        assert_eq!(moves, "1. e4 {The result is also given as 0-1} 1-0");
        assert_eq!(
            message,
            "line 1: \"0-1\" contradicts the result 1-0, which counts"
        );
    }
    assert_all_read_as(
        &["1. e4 0-1"],
        &[
            "[Result \"0-1\"] 1. e4 resigns",
            "[Result \"-/+\"] 1. e4 0-1",
        ],
    );
}
