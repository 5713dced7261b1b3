//! The Library tab in the real window.

use std::fs;

use crate::support::{DataFolder, Gesture};

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn a_click_shows_a_game_and_a_file_that_grows_is_noticed_and_remembered() {
    const SECOND_ROW: (u32, u32) = (450, 230);
    let folder = DataFolder::empty();
    let path = folder.path().join("club.pgn");
    let two_games = "[White \"A\"]\n\n1. e4 e5 *\n\n[White \"B\"]\n\n1. d4 d5 *\n";
    fs::write(&path, two_games).unwrap();
    let app = folder.launch();
    app.command("c4");
    assert_eq!(
        app.command(&format!("library add {}", path.display())),
        "2 games"
    );
    assert!(app.next_line().starts_with("1) A") && app.next_line().starts_with("2) B"));
    app.perform(Gesture::new().click(SECOND_ROW));
    app.expect_moves("d4 d5");
    app.key("Up");
    app.expect_moves("e4 e5");
    fs::write(&path, format!("{two_games}\n1. f4 *\n")).unwrap();
    app.expect("the new game", |state| {
        state.library["games"] == 3 && state.library["chosen"] == 1
    });
    for (line, answer) in [
        ("library delete", "Deleted"),
        ("select 1", "1 game"),
        ("library delete", "Deleted"),
    ] {
        assert!(app.command(line).starts_with(answer), "{line}");
    }
    app.command("select 1");
    app.key("Escape");
    app.expect_moves("c4");
    app.quit();
    let app = folder.launch();
    app.command("library");
    assert!(app.next_line().ends_with("club.pgn"));
}
