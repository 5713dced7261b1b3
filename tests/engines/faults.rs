//! A match goes on whatever an engine does, and says what it did.

use crate::fake::{Fake, wait_until};
use crate::{assert_has, command, run};

/// The summary of two games against random moves.
fn against_random(fake: &Fake, options: &str, flags: &[&str]) -> String {
    let engine = format!("{},name=fake{options}", fake.path.display());
    let run = run(&[&[&engine, "random", "--games", "2"], flags].concat());
    assert_eq!(run.status, Some(0), "{}", run.stderr);
    assert_has(&run.stdout, "fake against random: +0 =0 -2");
    assert_has(
        &run.stdout,
        "random: illegal moves 0, crashes 0, losses on time 0",
    );
    assert_eq!(fake.count("started beside"), 0);
    assert!(!fake.is_running());
    run.stdout
}

#[test]
fn an_illegal_move_loses() {
    let summary = against_random(&Fake::new("sound"), ",Move=a1h7", &[]);
    assert_has(
        &summary,
        "fake: illegal moves 2, crashes 0, losses on time 0",
    );
}

#[test]
fn a_crash_loses_and_the_engine_is_started_again() {
    let fake = Fake::new("crashing");
    let summary = against_random(&fake, "", &[]);
    assert_has(
        &summary,
        "fake: illegal moves 0, crashes 2, losses on time 0",
    );
    assert_eq!(fake.count("go"), 2);
}

#[test]
fn a_hung_engine_loses_on_time() {
    let summary = against_random(&Fake::new("stubborn"), "", &["--time", "0.05"]);
    assert_has(
        &summary,
        "fake: illegal moves 0, crashes 0, losses on time 2",
    );
}

#[test]
fn an_engine_has_one_thread_and_no_book_unless_asked() {
    let fake = Fake::new("crashing");
    against_random(&fake, "", &[]);
    for option in [
        "Threads value 1",
        "OwnBook value false",
        "Ponder value false",
    ] {
        assert!(fake.log().contains(&format!("setoption name {option}")));
    }
    let fake = Fake::new("crashing");
    against_random(&fake, ",threads=2", &[]);
    assert_eq!(fake.count("setoption name Threads value 1"), 0);
    assert_ne!(fake.count("setoption name Threads value 2"), 0);
}

#[test]
fn a_wrong_option_is_refused_before_any_game() {
    let fake = Fake::new("sound");
    for (option, message) in [("Elo=9", "no option \"Elo\""), ("Threads=9", "from 1 to 8")] {
        let run = run(&[&format!("{},{option}", fake.path.display()), "random"]);
        assert_eq!(run.status, Some(1));
        assert_has(&run.stderr, message);
    }
    assert_eq!(fake.count("go"), 0);
}

#[test]
#[cfg_attr(
    not(any(target_os = "linux", windows)),
    ignore = "the system has no way"
)]
fn an_engine_that_ignores_the_end_of_its_input_dies_with_tabiya() {
    let fake = Fake::new("stubborn");
    let mut tabiya = command(&[fake.path.to_str().unwrap(), "random"])
        .spawn()
        .unwrap();
    wait_until(|| fake.count("go") == 1);
    assert!(fake.is_running());
    tabiya.kill().unwrap();
    tabiya.wait().unwrap();
    wait_until(|| !fake.is_running());
}

#[test]
fn each_forfeit_has_its_standard_termination() {
    let folder = tempfile::tempdir().unwrap();
    for (fault, option, seconds, termination, details) in [
        (
            "sound",
            ",Move=a1h7",
            "30",
            "rules infraction",
            "played the illegal move",
        ),
        ("crashing", "", "30", "abandoned", "stopped running"),
        (
            "stubborn",
            "",
            "0.05",
            "time forfeit",
            "did not move in time",
        ),
    ] {
        let file = folder.path().join(fault).with_extension("pgn");
        let flags = ["--time", seconds, "-o", file.to_str().unwrap()];
        against_random(&Fake::new(fault), option, &flags);
        let pgn = std::fs::read_to_string(file).unwrap();
        assert_has(&pgn, &format!("[Termination \"{termination}\"]"));
        assert_has(
            &pgn,
            &format!("[TerminationDetails \"the engine \\\"fake\\\" {details}"),
        );
    }
}
