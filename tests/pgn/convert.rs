use std::fs;

use tempfile::TempDir;

use crate::support::*;

const WITH_FAULT: &str = "1. e4 e5 2. Ke3 Nc6 *\n1. d4 *\n";

/// Converts `text`, as `in.pgn` in a new folder.
fn convert(text: impl AsRef<[u8]>, target: &str) -> (Run, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.pgn"), text).unwrap();
    (convert_in(&folder, target), folder)
}

fn convert_in(folder: &TempDir, target: &str) -> Run {
    run(
        tabiya(&["convert", "in.pgn", "-o", target]).current_dir(folder),
        "",
    )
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
        run.err.starts_with("error: cannot save to missing/out.pgn"),
        "{}",
        run.err
    );
}

#[test]
fn titles_and_comments_between_games_are_kept_however_often_it_runs() {
    let text = "My best games\n\n[White \"A\"]\n1. e4 *\n\n{Lesson two}\n[White \"B\"]\n1. d4 *\n\nThe end\n";
    let (_, folder) = convert(text, "in.pgn");
    let once = contents(&folder, "in.pgn");
    let titles: Vec<_> = once.lines().filter(|line| line.starts_with('%')).collect();
    assert_eq!(titles, ["% My best games", "% {Lesson two}", "% The end"]);
    convert_in(&folder, "in.pgn");
    assert_eq!(contents(&folder, "in.pgn"), once);
}

#[test]
fn an_output_that_exists_is_added_to_once() {
    let (_, folder) = convert("1. d4 *", "-");
    fs::write(folder.path().join("out.pgn"), "1. e4 *\r\n").unwrap();
    for _ in 0..2 {
        assert_eq!(convert_in(&folder, "out.pgn").code, Some(0));
        let written = contents(&folder, "out.pgn");
        assert_eq!(
            written
                .lines()
                .filter(|it| it.starts_with("1."))
                .collect::<Vec<_>>(),
            ["1. e4 *", "1. d4 *"]
        );
    }
}

#[test]
fn a_stray_byte_garbles_nothing_else_and_the_original_is_kept() {
    let stray = [
        "[White \"Müller, Jürgen\"]\n\n".as_bytes(),
        b"1. e4 {caf\xe9} *\n",
    ]
    .concat();
    let (_, folder) = convert(&stray, "in.pgn");
    assert!(contents(&folder, "in.pgn").contains("Müller, Jürgen"));
    assert_eq!(
        fs::read(folder.path().join("in.pgn.original")).unwrap(),
        stray
    );
}

#[test]
fn a_compressed_file_is_not_converted_in_place() {
    let packed = zstd::encode_all(&b"1. e4 *"[..], 1).unwrap();
    let (run, folder) = convert(&packed, "in.pgn");
    assert!(
        run.code == Some(1) && run.err.contains("compressed"),
        "{}",
        run.err
    );
    assert_eq!(fs::read(folder.path().join("in.pgn")).unwrap(), packed);
}

#[test]
fn clean_leaves_out_only_what_no_other_program_reads() {
    let stored = include_str!("../data/folder-0.1/My games.pgn");
    let [whole, clean] = [&["convert", "-"][..], &["convert", "-", "--clean"]]
        .map(|it| run(&mut tabiya(it), stored).out);
    assert!(
        whole.contains("[%tabiya") && !clean.contains("[%tabiya") && !clean.contains("[Tabiya"),
        "{clean}"
    );
    for kept in ["[%eval", "$", "(", "Better"] {
        assert!(whole.contains(kept), "{kept}");
        assert_eq!(
            clean.matches(kept).count(),
            whole.matches(kept).count(),
            "{kept}"
        );
    }
}
