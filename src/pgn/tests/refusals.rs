//! Nothing among the moves is skipped or guessed at.

use super::*;

fn message(text: &str) -> String {
    entries(text).remove(0).error.unwrap().to_string()
}

#[test]
fn an_error_names_line_move_and_cause() {
    for line_end in ["\n", "\r\n", "\r"] {
        assert_eq!(
            message(&["Title", "1. e4 {a", "b}", "Ke6"].join(line_end)),
            "line 4, move 1... \"Ke6\" is not legal: no king can move to e6"
        );
    }
    assert_eq!(
        message("[White \"A\"]\n[FEN \"8/8/8/8/8/8/8/4K3\"]"),
        "line 2: \"8/8/8/8/8/8/8/4K3\" is not a start position: Black has no king"
    );
}

#[test]
fn a_stray_word_is_refused() {
    assert_all_read_as(
        &["unreadable_move"],
        &[
            "1. e4 e5 then 2. Nf3",
            "1. e4 e5 2. Nf3 6",
            "1. e4 x e5",
            "1. e4 e5 $256",
            "1. e4 e5 } 2. Nf3",
            "1. e4 e5\n[see diagram]\n2. Nf3",
            "1. e4 e5\nNff",
            "1. e4 (a good move) e5",
            "1. e9",
            "1. ee e5",
            "I played e4 e5",
            "[White \"A\"]\n1. xx yy *",
        ],
    );
}

#[test]
fn a_repeated_pawn_move_is_not_taken_for_a_start_square() {
    assert_eq!(outline("1. e4 d5 2. e4 d5"), ["illegal_move"]);
}

#[test]
fn descriptive_notation_is_named() {
    assert_all_read_as(
        &["descriptive_notation"],
        &[
            "1. P–Q4",
            "1. Kt-KB3",
            "1. p-k4",
            "1. P-B4",
            "1. P - K4 P - K4",
            "1. e4 d5 2. PxP ch",
        ],
    );
}

#[test]
fn each_other_fault_has_its_cause() {
    for (text, cause) in [
        ("12. Nf3 Nc6", "missing_moves"),
        ("1. e4 ) e5", "misplaced_variation"),
        ("(1. d4) 1. e4", "misplaced_variation"),
        ("1. e4 f6 2. Qh5+ --", "illegal_move"),
        ("[White \"Ada\n1. e4", "unreadable_tag"),
        ("[Variant \"Three-check\"] 1. e4", "unsupported_variant"),
        ("8/8/8/8/8/8/4K3 w - - 0 1", "invalid_fen"),
    ] {
        assert_eq!(outline(text), [cause], "{text}");
    }
}
