//! What counts as work, and where it is after the board has moved on or the window has closed.

use std::cell::Cell;
use std::fs;
use std::path::Path;
use std::time::Duration;

use jiff::civil::{Date, date};
use tempfile::TempDir;

use super::launch;
use crate::app::driver::Driver;
use crate::app::workers::run_to_end;
use crate::controller::command::Command;
use crate::controller::session::Session;
use crate::controller::shared::world::World;
use crate::settings::Settings;
use crate::storage::my_games;

/// Types the lines, each once the one before has been answered.
fn say(driver: &mut Driver, lines: &str) {
    for line in lines.split(';') {
        run_to_end(&mut driver.session, Command::Typed(line.to_owned())).unwrap();
        driver.dispatch();
    }
}

fn stored(data_dir: &Path) -> String {
    fs::read_to_string(my_games(data_dir)).unwrap_or_default()
}

#[test]
fn a_position_being_set_up_goes_to_my_games_when_something_takes_its_place() {
    let files = TempDir::new().unwrap();
    let file = files.path().join("club.pgn");
    fs::write(&file, "1. e4 *").unwrap();
    for kings in ["place white king e1; place black king e8", "turn white"] {
        for command in ["new".to_owned(), format!("load {}", file.display())] {
            let folder = TempDir::new().unwrap();
            let mut driver = launch(folder.path());
            say(
                &mut driver,
                &format!("clear; place black queen d5; {kings}; {command}"),
            );
            drop(driver);
            assert_eq!(
                stored(folder.path()).matches("/8/3q4/8/").count(),
                1,
                "{kings}; {command}"
            );
        }
    }
}

#[test]
fn a_position_that_was_saved_is_stored_once() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("position.pgn");
    say(
        &mut launch(folder.path()),
        &format!("remove a2; save {0}; save {0}", file.display()),
    );
    say(&mut launch(folder.path()), "new");
    assert_eq!(
        fs::read_to_string(file).unwrap().matches("[FEN ").count(),
        1
    );
    assert_eq!(stored(folder.path()), "");
}

#[test]
fn tags_typed_before_the_first_move_outlast_a_restart_and_a_new_game() {
    let folder = TempDir::new().unwrap();
    say(&mut launch(folder.path()), "tag Event Club final");
    let mut driver = launch(folder.path());
    assert_eq!(
        driver.session.game().tags().get("Event"),
        Some("Club final")
    );
    say(&mut driver, "new; new");
    drop(driver);
    let text = stored(folder.path());
    assert!(
        text.contains("Club final") && text.matches("[Event ").count() == 1,
        "{text}"
    );
}

#[test]
fn the_date_is_read_when_it_is_needed() {
    thread_local!(static TODAY: Cell<Date> = const { Cell::new(date(2026, 12, 29)) });
    let world = World {
        calendar: Some(|| TODAY.get()),
        ..World::default()
    };
    let mut session = Session::new(world, Settings::default());
    for (today, lines, expected) in [
        (date(2026, 12, 30), &["e4"][..], "2026.12.30"),
        (date(2026, 12, 31), &["e5"], "2026.12.30"),
        (date(2027, 1, 1), &["new", "d4"], "2027.01.01"),
    ] {
        TODAY.set(today);
        session.run(Command::Tick(Duration::ZERO)).unwrap();
        for &line in lines {
            session.run(Command::Typed(line.to_owned())).unwrap();
        }
        assert_eq!(session.game().tags().get("Date"), Some(expected));
    }
}
