//! The promotion picker: queen, knight, rook and bishop, from the promotion square inward.

use crate::support::App;

const WHITE_TO_PROMOTE: &str = "8/2P5/7k/7p/7P/7K/5p2/8 w - - 0 1";
const BLACK_TO_PROMOTE: &str = "8/2P5/7k/7p/7P/7K/1p6/8 b - - 0 1";

const WHITE_PICKER: [(&str, &str); 4] = [
    ("c8", "c8=Q"),
    ("c7", "c8=N"),
    ("c6", "c8=R"),
    ("c5", "c8=B"),
];
const BLACK_PICKER: [(&str, &str); 4] = [
    ("b1", "b1=Q"),
    ("b2", "b1=N"),
    ("b3", "b1=R"),
    ("b4", "b1=B"),
];

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn white_promotes_to_each_piece_in_both_orientations() {
    assert_picker(WHITE_TO_PROMOTE, "c7 c8", WHITE_PICKER);
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn black_promotes_to_each_piece_in_both_orientations() {
    assert_picker(BLACK_TO_PROMOTE, "b2 b1", BLACK_PICKER);
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn a_dragged_pawn_opens_the_picker_too() {
    let app = App::with_fen(WHITE_TO_PROMOTE);
    app.drag("c7", "c8");
    app.click("c6");
    app.expect_moves("c8=R");
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn a_click_beside_the_picker_cancels() {
    assert_cancels(|app| app.click("e4"));
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn escape_cancels() {
    assert_cancels(|app| app.key("Escape"));
}

fn assert_picker(fen: &str, pawn_move: &str, picker: [(&str, &str); 4]) {
    let app = App::with_fen(fen);
    for flipped in [false, true] {
        assert_eq!(app.state().flipped, flipped);
        for (square, san) in picker {
            app.click(&format!("{pawn_move} {square}"));
            app.expect_moves(san);
            app.command("undo");
        }
        app.command("flip");
    }
}

fn assert_cancels(action: impl Fn(&App)) {
    let app = App::with_fen(WHITE_TO_PROMOTE);
    app.click("c7 c8");
    action(&app);
    // A picker that was still open would take this for the rook.
    app.click("c6 h3");
    let state = app.expect_selected(Some("h3"));
    assert_eq!(state.fen, WHITE_TO_PROMOTE);
}
