//! The command box, the clipboard, and the console beside a window.

use crate::support::App;

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn typing_anywhere_plays_moves_and_commands_and_gives_the_arrows_back() {
    for size in [(1200, 760), (640, 640)] {
        let app = App::with_size(size);
        app.keys("e 4 Return x Escape g 8 space f 6 Return n c Tab Return");
        app.expect_moves("e4 Nf6 Nc3");
        app.keys("Left");
        app.expect_moves("e4 Nf6");
        app.keys("f l i p Return");
        app.expect("a flipped board", |state| state.flipped);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn a_copied_game_and_a_copied_position_can_be_pasted() {
    let app = App::start();
    app.click("e2 e4");
    let fen = app.expect_moves("e4").fen;
    app.keys("ctrl+c n e w Return");
    app.expect_moves("");
    app.keys("ctrl+v");
    app.expect_moves("e4");
    app.keys("ctrl+shift+c");
    app.expect_moves("e4");
    app.keys("ctrl+v");
    assert_eq!(app.expect_moves("").fen, fen);
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn space_replays_from_the_position_shown() {
    let app = App::start();
    app.click("e2 e4 e7 e5");
    app.keys("Home");
    app.expect_moves("");
    app.keys("space");
    app.expect_moves("e4 e5");
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn the_console_saves_and_loads_in_the_order_typed() {
    let app = App::start();
    app.command("d4");
    assert_eq!(app.command("save a.pgn"), "Saved a.pgn");
    app.command("new");
    assert_eq!(app.command("load a.pgn"), "Opened a.pgn. Black to move");
    assert_eq!(app.state().moves, ["d4"]);
}
