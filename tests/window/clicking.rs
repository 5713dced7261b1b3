//! Playing by clicking a piece and then its target.

use crate::support::{App, Gesture};

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn a_game_is_played_to_mate() {
    let app = App::start();
    let mut played = String::new();
    for (from, to, san) in [
        ("f2", "f3", "f3"),
        ("e7", "e5", "e5"),
        ("g2", "g4", "g4"),
        ("d8", "h4", "Qh4#"),
    ] {
        app.click(from);
        app.expect_selected(Some(from));
        app.click(to);
        played = format!("{played} {san}");
        app.expect_moves(&played);
    }
    let state = app.state();
    assert_eq!(state.status, "checkmate");
    assert_eq!(state.result, "0-1");
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn no_click_of_a_burst_is_lost() {
    let app = App::start();
    // Morphy's opera game. Its 66 clicks arrive within a few frames, while pieces slide.
    app.click(
        "e2 e4 e7 e5 g1 f3 d7 d6 d2 d4 c8 g4 d4 e5 g4 f3 d1 f3 d6 e5 f1 c4 g8 f6 f3 b3 d8 e7 \
         b1 c3 c7 c6 c1 g5 b7 b5 c3 b5 c6 b5 c4 b5 b8 d7 e1 c1 a8 d8 d1 d7 d8 d7 h1 d1 e7 e6 \
         b5 d7 f6 d7 b3 b8 d7 b8 d1 d8",
    );
    let state = app.expect_moves(
        "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 \
         Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#",
    );
    assert_eq!(state.result, "1-0");
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn a_flipped_board_is_played_from_the_other_side() {
    let app = App::start();
    let top_left = app.board().top_left("a8");
    app.command("flip");
    assert_eq!(app.board().top_left("h1"), top_left);
    app.click("e2 e4");
    app.drag("c7", "c5");
    app.expect_moves("e4 c5");
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn clicking_another_piece_of_ones_own_selects_it() {
    let app = App::start();
    app.click("e2 g1");
    app.expect_selected(Some("g1"));
    app.click("f3");
    app.expect_moves("Nf3");
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn the_side_that_is_not_to_move_cannot_move() {
    let app = App::start();
    app.click("e7 e5 d2 d4");
    app.expect_moves("d4");
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn clicking_the_same_piece_lets_go() {
    assert_lets_go(|app| app.click("e2"));
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn clicking_off_the_board_lets_go() {
    assert_lets_go(|app| {
        let window = app.state().window;
        app.perform(Gesture::new().click((window.width - 2, window.height - 2)));
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn escape_lets_go() {
    assert_lets_go(|app| app.key("Escape"));
}

fn assert_lets_go(action: impl Fn(&App)) {
    let app = App::start();
    app.click("e2");
    app.expect_selected(Some("e2"));
    action(&app);
    app.expect_selected(None);
    // A pawn that was still held would go to e4.
    app.click("e4 d2 d4");
    app.expect_moves("d4");
}
