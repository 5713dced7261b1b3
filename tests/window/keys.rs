//! Shortcuts and the wheel.

use crate::support::{App, Gesture};

fn app_after_three_moves() -> App {
    let app = App::start();
    app.click("e2 e4 e7 e5 g1 f3");
    app.expect_moves("e4 e5 Nf3");
    app
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn arrows_home_and_end_move_through_the_game() {
    let app = app_after_three_moves();
    for (key, moves) in [
        ("Left", "e4 e5"),
        ("Left", "e4"),
        ("Right", "e4 e5"),
        ("Home", ""),
        ("End", "e4 e5 Nf3"),
    ] {
        app.key(key);
        app.expect_moves(moves);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn the_wheel_over_the_board_moves_through_the_game() {
    let app = app_after_three_moves();
    app.perform(Gesture::new().move_to(app.board().centre("d4")).wheel_up());
    app.expect_moves("e4 e5");
    app.perform(Gesture::new().wheel_up().wheel_up());
    app.expect_moves("");
    app.perform(Gesture::new().wheel_down());
    app.expect_moves("e4");
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn ctrl_z_takes_a_move_back_and_ctrl_y_restores_it() {
    let app = app_after_three_moves();
    app.key("ctrl+z");
    app.expect_moves("e4 e5");
    // Unlike Left, it shortens the game.
    app.key("Home");
    app.expect_moves("");
    app.key("End");
    app.expect_moves("e4 e5");
    app.key("ctrl+y");
    app.expect_moves("e4 e5 Nf3");
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn ctrl_f_flips_the_board() {
    let app = App::start();
    app.key("ctrl+f");
    app.expect("a flipped board", |state| state.flipped);
    app.key("ctrl+f");
    app.expect("an upright board", |state| !state.flipped);
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn the_board_is_played_with_arrows_and_enter_until_esc_gives_them_back() {
    let app = App::start();
    app.keys("shift+Tab Up Return Up Up Return");
    app.expect_moves("e4");
    // A typed move, a sheet and a flip all leave the cursor where it was.
    app.keys("d 5 Return F1 Escape ctrl+f Return Down Right Return");
    app.expect_moves("e4 d5 exd5");
    app.keys("shift+Left");
    app.expect_moves("e4 d5");
    app.keys("Escape Left");
    app.expect_moves("e4");
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn in_the_editor_a_piece_picked_up_by_key_is_moved_or_put_back_and_never_lost() {
    let app = App::start();
    app.keys("ctrl+e F6 Up Return Escape Left Return");
    app.perform(Gesture::new().click((1195, 755)));
    app.keys("F6 Return Up Up Return");
    let state = app.expect("the king on e3", |state| state.piece_at("e3") == Some("WK"));
    assert_eq!(["d2", "e2"].map(|it| state.piece_at(it)), [Some("WP"); 2]);
}
