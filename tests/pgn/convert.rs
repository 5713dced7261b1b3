use std::fs;

use tempfile::TempDir;

use crate::support::*;

const WITH_FAULT: &str = "1. e4 e5 2. Ke3 Nc6 *\n1. d4 *\n";

/// Converts `text`, as `in.pgn` in a new folder.
fn convert(text: &str, target: &str) -> (Run, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.pgn"), text).unwrap();
    let run = run(
        tabiya(&["convert", "in.pgn", "-o", target]).current_dir(&folder),
        "",
    );
    (run, folder)
}

fn contents(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn a_file_can_be_converted_in_place() {
    let (run, folder) = convert("e2e4 ½", "./in.pgn");
    assert_eq!((run.code, run.out.as_str()), (Some(0), ""));
    assert!(contents(&folder, "in.pgn").ends_with("\n\n1. e4 1/2-1/2\n\n"));
}

#[test]
fn a_game_cut_short_says_so_and_the_others_follow() {
    let (run, folder) = convert(WITH_FAULT, "out.pgn");
    assert_eq!(run.code, Some(1));
    assert!(
        run.err.contains("in.pgn, game 1, line 1, move 2. \"Ke3\""),
        "{}",
        run.err
    );
    let written = contents(&folder, "out.pgn");
    assert!(written.contains("1. e4 e5 {The rest could not be read:"));
    assert!(written.ends_with("1. d4 *\n\n"));
}

#[test]
fn a_file_is_never_replaced_by_less_than_it_held() {
    for text in [WITH_FAULT, "Only a title"] {
        let (run, folder) = convert(text, "in.pgn");
        assert_eq!(
            (run.code, contents(&folder, "in.pgn").as_str()),
            (Some(1), text)
        );
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

#[test]
fn an_output_that_cannot_be_written_is_named() {
    let (run, _) = convert("e4", "missing/out.pgn");
    assert_eq!(run.code, Some(1));
    assert!(
        run.err.starts_with("error: cannot write missing/out.pgn"),
        "{}",
        run.err
    );
}
