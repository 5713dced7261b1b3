//! Several writers of one file, and one that was killed.

use std::thread;

use super::*;

#[test]
fn writers_at_once_lose_no_game_that_was_reported_saved() {
    let file = TestFile::with(FIRST);
    thread::scope(|scope| {
        for moves in ["d4", "c4", "f4"] {
            let file = &file;
            scope.spawn(move || (0..20).for_each(|_| drop(file.append(&game_of(moves)).unwrap())));
        }
    });
    let mut games = file.games().split_off(1);
    games.sort();
    assert_eq!(games, [["c4"; 20], ["d4"; 20], ["f4"; 20]].concat());
}

#[test]
fn the_draft_of_a_killed_save_goes_with_the_next_one() {
    let file = TestFile::with(FIRST);
    fs::write(file.path.with_file_name(".games.pgn.tabiya-draft"), "1. h4").unwrap();
    file.append(&game_of("d4")).unwrap();
    assert_eq!(file.games(), ["e4 e5", "d4"]);
    assert_eq!(fs::read_dir(&file.folder).unwrap().count(), 1);
}

#[test]
fn what_another_program_writes_during_a_change_is_not_written_over() {
    let file = TestFile::with(FIRST);
    let changed = change(&file.path, |_, edits| {
        fs::write(&file.path, SECOND).unwrap();
        edits.append("1. c4 *")
    });
    assert!(changed.is_err());
    assert_eq!(file.bytes(), SECOND.as_bytes());
}
