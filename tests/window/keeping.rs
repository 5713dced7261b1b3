//! Never losing a game: restarts, kills, failing disks and two windows at once.

use std::fs;
use std::path::Path;
use std::thread;
use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::support::{App, DataFolder};

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn a_restart_brings_back_the_game_the_size_and_the_orientation() {
    let folder = DataFolder::empty();
    let app = folder.launch();
    app.click("e2 e4 e7 e5");
    app.expect_moves("e4 e5");
    app.command("flip");
    app.resize((900, 700));
    assert!(app.quit().success());

    let app = folder.launch();
    let state = app.expect_moves("e4 e5");
    assert!(state.flipped);
    assert_eq!((state.window.width, state.window.height), (900, 700));
    app.click("g1 f3");
    folder.expect_autosaved(1, "e4 e5 Nf3");
    assert!(folder.my_games().is_empty());
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn finished_and_replaced_games_go_to_my_games_once() {
    let folder = DataFolder::empty();
    let app = folder.launch();
    app.send("d4 new new f3 e5 g4 Qh4");
    assert!(app.quit().success());
    assert_eq!(folder.my_games(), ["d4", "f3 e5 g4 Qh4#"]);

    let app = folder.launch();
    assert_eq!(app.state().result, "0-1");
    app.send("new");
    assert!(app.quit().success());
    assert_eq!(folder.my_games(), ["d4", "f3 e5 g4 Qh4#"]);
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn a_kill_at_any_moment_loses_nothing_that_was_saved() {
    const GAME: [&str; 5] = ["e4", "e5", "Nf3", "Nc6", "new"];
    let script = |steps: std::ops::Range<usize>| {
        let commands: Vec<_> = steps.map(|step| GAME[step % GAME.len()]).collect();
        commands.join(" ")
    };
    let mut rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let folder = DataFolder::empty();
    let (mut saved, mut sent) = (0, 0);
    for _ in 0..12 {
        let app = folder.launch();
        let state = app.state();
        assert_eq!(state.moves.join(" "), script(0..state.moves.len()));
        folder.expect_autosaved(1, &state.moves.join(" "));
        let games = folder.my_games();
        assert!(games.iter().all(|game| *game == script(0..4)), "{games:?}");
        let restored = games.len() * GAME.len() + state.moves.len();
        assert!(
            (saved..=sent).contains(&restored),
            "step {restored}, after {saved} were saved and {sent} sent"
        );

        saved = restored + 1;
        app.send(&script(restored..saved));
        folder.expect_autosaved(1, &script(0..saved % GAME.len()));
        sent = saved + rng.random_range(1..15);
        for step in saved..sent {
            app.send(&script(step..step + 1));
            // Not a wait for anything: it chooses the moment of the kill.
            thread::sleep(Duration::from_micros(rng.random_range(0..15_000)));
        }
        assert!(!app.kill().contains("warning:"));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn a_full_disk_spoils_nothing_and_saving_goes_on_when_there_is_room() {
    let folder = DataFolder::empty();
    let app = folder.launch();
    app.send("c4 new e4");
    folder.expect_autosaved(1, "e4");

    app.limit_file_size(Some(100));
    app.send("e5 new d4");
    app.expect_warning("not being kept");
    app.expect_moves("d4");
    folder.expect_autosaved(1, "e4");
    assert_eq!(folder.my_games(), ["c4"]);

    app.limit_file_size(None);
    app.expect("no warning", |state| state.warning.is_none());
    folder.expect_autosaved(1, "d4");
    assert_eq!(folder.my_games(), ["c4", "e4 e5"]);
    assert_eq!(app.kill().matches("warning: ").count(), 1);
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn settings_and_training_are_written_once_the_disk_has_room() {
    let folder = DataFolder::empty();
    let app = folder.launch();
    app.limit_file_size(Some(0));
    app.command("me Ada");
    app.send("puzzle solution");
    app.expect_warning("settings");
    app.expect_warning("training");

    app.limit_file_size(None);
    app.expect("no warning", |state| state.warning.is_none());
    app.kill();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(read("settings.toml").contains("Ada"));
    assert!(read("training.toml").contains("failed = [\""));
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn with_an_unwritable_folder_the_user_is_told_and_can_play_and_save() {
    let folder = DataFolder::empty();
    // Permissions would not stop root.
    let obstacle = folder.path().join("file");
    fs::write(&obstacle, "").unwrap();
    let app = App::resume(&obstacle.join("data"));
    app.click("e2 e4");
    app.expect_moves("e4");
    app.expect_warning("not being kept");

    let elsewhere = folder.path().join("game.pgn");
    app.command(&format!("save \"{}\"", elsewhere.display()));
    assert!(fs::read_to_string(elsewhere).unwrap().contains("1. e4"));
    assert!(app.kill().contains("warning: changes are not being kept"));
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn a_damaged_autosave_is_reported_and_left_as_it_is() {
    let folder = DataFolder::empty();
    let app = folder.launch();
    app.send("e4");
    assert!(app.quit().success());
    let mut damaged = fs::read(folder.autosave(1)).unwrap();
    damaged.truncate(damaged.len() / 2);
    fs::write(folder.autosave(1), &damaged).unwrap();

    let app = folder.launch();
    assert!(app.expect_warning("is damaged").moves.is_empty());
    app.send("d4");
    folder.expect_autosaved(2, "d4");
    assert!(app.kill().contains("warning: the autosave"));

    assert_eq!(folder.launch().expect_moves("d4").warning, None);
    assert_eq!(fs::read(folder.autosave(1)).unwrap(), damaged);
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn two_windows_each_keep_their_own_games() {
    let folder = DataFolder::empty();
    let first = folder.launch();
    first.send("a3");
    folder.expect_autosaved(1, "a3");
    let second = folder.launch();
    assert!(second.state().moves.is_empty());

    first.send("new b3 new c3");
    second.send("d3 new e3 new");
    folder.expect_autosaved(1, "c3");
    second.send("f3");
    folder.expect_autosaved(2, "f3");
    first.kill();
    second.kill();

    let app = folder.launch();
    app.expect_moves("f3");
    assert!(app.quit().success());
    let mut games = folder.my_games();
    games.sort();
    assert_eq!(games, ["a3", "b3", "c3", "d3", "e3"]);
}

/// The sample stands for what users have on their disks, so it is never edited.
#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn an_autosave_of_version_1_is_still_read() {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/autosave-version-1.toml");
    let folder = DataFolder::empty();
    fs::create_dir(folder.path().join("autosave")).unwrap();
    fs::copy(sample, folder.autosave(1)).unwrap();

    let app = folder.launch();
    let state = app.expect_moves("e4 c5");
    assert!(state.flipped);
    assert_eq!((state.window.width, state.window.height), (900, 700));
    assert!(app.quit().success());
    assert_eq!(folder.my_games(), ["d4 d5"]);
}
