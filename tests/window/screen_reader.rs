//! The window as a screen reader gets it, through AT-SPI.

use crate::support::{App, ScreenReader, Setup};

fn launch(reader: &ScreenReader, fen: Option<&str>) -> App {
    let bus = Some(reader.session_address.as_str());
    let app = App::launch(Setup {
        bus,
        fen,
        ..Setup::default()
    });
    reader.expect("the command box", |it| {
        it.role == "entry" && it.name == "Move or command"
    });
    app
}

#[test]
#[ignore = "needs Xvfb, xdotool and AT-SPI; tests/run runs it"]
fn a_game_is_started_played_and_reviewed_by_ear() {
    let reader = ScreenReader::start();
    let app = launch(&reader, None);
    app.key("ctrl+n");
    reader.expect_focus("New game");
    reader.click(&reader.expect("Friend", |it| it.name == "Friend"));
    reader.expect("Friend chosen", |it| it.name == "Friend" && it.is_pressed());
    reader.click(&reader.expect("a clock", |it| it.name == "10+0"));
    reader.click(&reader.expect("Start", |it| it.name == "Start"));
    reader.expect_said("New game. White to move.");
    app.key("F3");
    reader.expect_said("White has 10 minutes. Black has 10 minutes.");

    app.key("F6");
    reader.expect_focus("e1, white king");
    let cells = reader
        .controls()
        .unwrap()
        .into_iter()
        .filter(|it| it.role == "cell");
    assert_eq!(cells.count(), 64);
    app.keys("Right Up Return");
    reader.expect_said("Picked up the pawn, which can go to f3, f4.");
    app.keys("Up Right Return");
    reader.expect_said("A pawn does not move that way: it goes straight ahead, and captures one square ahead on a diagonal.");
    app.key("Left");
    reader.expect_focus("f3, can move here");
    app.key("Return");
    reader.expect_said("White pawn to f3.");

    app.keys("e 5 Return g 4 Return Q h 4 Return");
    reader.expect_said("Black queen to h4, checkmate");
    reader.expect_said("0-1");
    app.key("Left");
    reader.expect_focus("e3");
    app.key("F2");
    reader.expect_said("Black: king on e8; queen on h4;");
    app.key("ctrl+r");
    reader.expect_said("2. g4 is a blunder");
    reader.expect_said("queen h4 checkmate");
}

#[test]
#[ignore = "needs Xvfb, xdotool and AT-SPI; tests/run runs it"]
fn the_same_refusal_is_said_each_time_and_a_square_can_be_pressed_from_outside() {
    let reader = ScreenReader::start();
    let app = launch(&reader, Some("7k/P7/8/8/8/8/8/K7 w - - 0 1"));
    for _ in 0..2 {
        app.keys("e 4 Return");
        reader.expect_said("\"e4\"");
    }
    app.key("Escape");
    reader.click(&reader.expect("the pawn", |it| it.name == "a7, white pawn"));
    reader.expect_said("Picked up the pawn");
    app.keys("Up Return Down");
    reader.expect_focus("a7, promote to knight");
    app.key("Return");
    reader.expect_said("promotes to knight");
}

#[test]
#[ignore = "needs Xvfb, xdotool and AT-SPI; tests/run runs it"]
fn a_dropped_folder_gets_a_message() {
    let reader = ScreenReader::start();
    let app = launch(&reader, None);
    app.drop_on_window(
        "text/uri-list",
        &format!("file://{}", app.data_dir().display()),
    );
    reader.expect_said("it is a folder");
    reader.expect("the same in the panel", |it| {
        it.name.ends_with("it is a folder.")
    });
}
