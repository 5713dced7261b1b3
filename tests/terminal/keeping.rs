//! What the terminal keeps in the data folder.

use crate::Scratch;

#[test]
fn names_collections_and_cards_last_until_the_next_run() {
    let scratch = Scratch::new();
    scratch.answers("me Bo; library add two games.pgn; set words on; select all; library review");
    let answers = scratch.answers("me; library; progress").join("\n");
    for kept in ["Bo", "two games", "due today"] {
        assert!(answers.contains(kept), "no {kept} in {answers}");
    }
    assert!(
        scratch
            .text("data/training.toml")
            .contains("played = \"g2g4\"")
    );
    assert!(!scratch.text("data/settings.toml").contains("words"));
}

#[test]
fn a_review_that_lands_is_not_the_next_step_to_undo() {
    let answers = Scratch::new().answers("load two games.pgn 2; comment Mine; review; undo; pgn");
    let pgn = answers.join(" ");
    assert!(pgn.contains("[%eval") && !pgn.contains("Mine"), "{pgn}");
}

#[test]
fn a_fault_that_spoils_no_move_is_still_told() {
    let scratch = Scratch::new();
    scratch.write("odd.pgn", b"[Result \"1-0\"]\n\n1. e4 0-1\n");
    for call in [
        "review odd.pgn --engine builtin",
        "image odd.pgn -o odd.png",
    ] {
        let run = scratch.run(&call.split(' ').collect::<Vec<_>>(), "");
        assert_eq!(run.status, Some(0));
        assert!(
            run.err.contains("warning: odd.pgn, game 1, line 3"),
            "{}",
            run.err
        );
    }
}

#[cfg(unix)]
#[test]
fn a_saved_file_keeps_its_owner_and_attributes() {
    use std::os::unix::fs::{MetadataExt, chown};

    let scratch = Scratch::new();
    let path = scratch.0.path().join("two games.pgn");
    // Each works only for root, or on some file systems. What was set has to stay.
    chown(&path, Some(1234), Some(1235)).ok();
    xattr::set(&path, "user.xdg.tags", b"chess").ok();
    let facts = || {
        let metadata = path.metadata().unwrap();
        (
            metadata.uid(),
            metadata.gid(),
            xattr::get(&path, "user.xdg.tags").ok(),
        )
    };
    let before = facts();
    assert!(scratch.answers("e4; save two games.pgn")[1].starts_with("Saved"));
    assert_eq!(facts(), before);
}
