//! A panic hook is the whole process's, so each test runs again in a process of its own to crash.

use std::path::{Path, PathBuf};
use std::process::Command as Process;
use std::{env, fs, thread};

use tempfile::TempDir;

use super::{launch, warning};
use crate::app::crash::log_panics;
use crate::app::driver::Driver;
use crate::controller::command::Command;
use crate::model::game::tests::outline;

const FOLDER_VARIABLE: &str = "TABIYA_TEST_CRASH_IN";

#[test]
fn a_panic_in_the_middle_of_a_frame_loses_no_move_and_is_told_once() {
    let Some(folder) = after_crash(false, |mut driver| {
        driver.run(Command::Typed("e5".to_owned()));
        panic!("on purpose");
    }) else {
        return;
    };
    check_next_launches(folder.path(), "e4 e5");
}

#[test]
fn a_panic_on_a_worker_is_told_at_once_and_the_game_goes_on() {
    let Some(folder) = after_crash(true, |mut driver| {
        thread::spawn(|| panic!("on purpose")).join().unwrap_err();
        assert!(warning(&mut driver).unwrap().ends_with("crash.log"));
        driver.run(Command::Typed("c5".to_owned()));
    }) else {
        return;
    };
    check_next_launches(folder.path(), "e4 c5");
}

/// Gives the data folder that `crash` left, and `None` in the process that runs it.
fn after_crash(is_survived: bool, crash: fn(Driver)) -> Option<TempDir> {
    if let Some(folder) = env::var_os(FOLDER_VARIABLE).map(PathBuf::from) {
        log_panics(Some(folder.clone()));
        let mut driver = launch(&folder);
        driver.run(Command::Typed("e4".to_owned()));
        crash(driver);
        return None;
    }
    let folder = TempDir::new().unwrap();
    let output = Process::new(env::current_exe().unwrap())
        .args(["--exact", thread::current().name().unwrap()])
        .env(FOLDER_VARIABLE, folder.path())
        .output()
        .unwrap();
    assert_eq!(output.status.success(), is_survived, "{output:?}");
    Some(folder)
}

fn check_next_launches(folder: &Path, moves: &str) {
    let log = folder.join("crash.log");
    let entry = fs::read_to_string(&log).unwrap();
    for part in [env!("CARGO_PKG_VERSION"), file!(), "on purpose"] {
        assert!(entry.contains(part), "no {part} in {entry}");
    }
    let notice = format!("Tabiya crashed last time; the log is {}", log.display());
    for expected in [Some(notice), None] {
        let mut driver = launch(folder);
        assert_eq!(outline(driver.session.game()), moves);
        assert_eq!(warning(&mut driver), expected);
    }
}
