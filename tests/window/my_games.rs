//! Where the open game, the Library and the autosave all write to one file.

use std::fs;
use std::path::Path;

use crate::support::desktop::wait_for;
use crate::support::{App, DataFolder};

#[track_caller]
fn expect_text(path: &Path, is_it: impl Fn(&str) -> bool) {
    wait_for(|| {
        let text = fs::read_to_string(path).unwrap_or_default();
        is_it(&text).then_some(()).ok_or(text)
    });
}

fn choose_first_game(app: &App) {
    app.command("library show");
    app.expect("one game", |state| state.library["found"] == 1);
    app.command("select 1");
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn an_interrupted_game_opens_on_play_and_ends_in_its_own_entry() {
    let folder = DataFolder::empty();
    let app = folder.launch();
    app.command("new white level 1");
    app.command("e3");
    app.expect("a reply", |state| state.moves.len() == 2);
    app.command("new");
    choose_first_game(&app);
    app.command("open");
    assert_eq!(app.state().tab, "play");
    app.command("resume");
    app.command("resign");
    let path = folder.path().join("My games.pgn");
    expect_text(&path, |text| text.contains("0-1"));
    let saved = app.command(&format!("save {}", path.display()));
    assert!(saved.starts_with("Saved"), "{saved}");
    app.quit();
    assert_eq!(folder.my_games().len(), 1);
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn a_review_from_the_library_outlasts_a_note_on_the_open_game() {
    let folder = DataFolder::empty();
    let app = folder.launch();
    app.send("f3 e5 g4 Qh4");
    app.command("tag White Ada");
    app.command("me Ada");
    let path = folder.path().join("My games.pgn");
    expect_text(&path, |text| text.contains("Ada"));
    choose_first_game(&app);
    app.send_line("library review");
    app.expect("the review", |state| !state.review.is_null());
    app.command("play");
    app.command("comment Too quick");
    expect_text(&path, |text| {
        text.contains("quick") && text.contains("%eval")
    });
    assert_eq!(folder.my_games().len(), 1);
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn a_save_asks_only_after_a_change_to_the_games_own_entry() {
    let folder = DataFolder::empty();
    let path = folder.path().join("club.pgn");
    fs::write(&path, "1. d4 *\n\n1. e4 e5 *\n").unwrap();
    let app = folder.launch();
    let save = format!("save {}", path.display());
    app.command(&format!("load {} 2", path.display()));
    app.command(&format!("library add {}", path.display()));
    app.command("select 1");
    app.command("library delete");
    assert!(app.command(&save).starts_with("Saved"));

    fs::write(&path, "1. c4 *\n\n1. e4 c5 *\n").unwrap();
    app.command("find");
    app.command("select 1");
    app.command("library delete");
    app.state();
    app.send_line(&save);
    assert!(app.next_line().contains("changed on disk"));
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn a_game_that_was_kept_from_the_library_is_not_stored_again() {
    let folder = DataFolder::empty();
    let app = folder.launch();
    app.send("e4 e5");
    app.command("library show");
    app.command("library keep");
    app.send("play new");
    app.quit();
    assert_eq!(folder.my_games(), ["e4 e5"]);
}
