//! A game against the computer.

use crate::support::{App, Gesture};

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn two_clicks_start_a_game_and_the_computer_replies_by_itself() {
    const NEW: (u32, u32) = (1145, 679);
    const START: (u32, u32) = (980, 670);
    let app = App::start();
    app.perform(Gesture::new().click(NEW).click(START));
    app.click("e2 e4");
    app.expect("a reply", |state| state.moves.len() == 2);
    app.key("ctrl+z");
    app.expect_moves("");
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn a_flag_falls_with_nobody_touching_the_window() {
    let app = App::start();
    app.command("new 0.02+0");
    app.command("e4");
    assert_eq!(app.next_line(), "White wins on time, 1-0");
}
