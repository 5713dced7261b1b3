//! Playing by dragging a piece.

use crate::support::{App, Gesture, Point};

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn a_drag_plays_a_move() {
    let app = App::start();
    app.drag("e2", "e4");
    app.drag("d7", "d5");
    app.drag("e4", "d5");
    let state = app.expect_moves("e4 d5 exd5");
    assert_eq!(state.selected, None);
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn a_selected_piece_can_be_dragged() {
    let app = App::start();
    app.click("g1");
    app.drag("g1", "f3");
    app.expect_moves("Nf3");
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn a_slip_of_two_pixels_is_still_a_click() {
    let app = App::start();
    slip_from_e2_into_e3(&app, 2);
    app.click("e4");
    app.expect_moves("e4");
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn a_slip_of_four_pixels_is_a_drag() {
    let app = App::start();
    slip_from_e2_into_e3(&app, 4);
    app.expect_moves("e3");
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn an_illegal_drop_goes_back() {
    let app = App::start();
    app.drag("e2", "e5");
    app.drag("d2", "d4");
    let state = app.expect_moves("d4");
    assert_eq!(state.piece_at("e2"), Some("WP"));
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn a_drop_outside_the_window_goes_back() {
    let app = App::start();
    app.perform(Gesture::new().drag(app.board().centre("e2"), outside_the_window(&app)));
    app.drag("d2", "d4");
    let state = app.expect_moves("d4");
    assert_eq!(state.piece_at("e2"), Some("WP"));
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn leaving_the_window_and_coming_back_keeps_hold_of_the_piece() {
    let app = App::start();
    let board = app.board();
    // miniquad reports the pointer's return as a button release, which would drop the pawn on e3.
    app.perform(
        Gesture::new()
            .move_to(board.centre("e2"))
            .press()
            .move_to(outside_the_window(&app))
            .move_to(board.centre("e3"))
            .move_to(board.centre("e4"))
            .release(),
    );
    app.expect_moves("e4");
}

/// Presses on the top row of e2's pixels, and releases `distance` pixels higher.
fn slip_from_e2_into_e3(app: &App, distance: u32) {
    let board = app.board();
    let (x, _) = board.centre("e2");
    let (_, y) = board.top_left("e2");
    app.perform(Gesture::new().drag((x, y), (x, y - distance)));
}

fn outside_the_window(app: &App) -> Point {
    let window = app.state().window;
    (window.width / 3, window.height + 100)
}
