use std::fs;

use tempfile::TempDir;

use super::*;
use crate::model::game::tests::{game_of, outline, play};
use crate::model::tree::Tree;
use crate::storage::game_file::{Loaded, load};

const BEFORE_MATE: &str = "f3 e5 g4";
const MATE: &str = "f3 e5 g4 Qh4#";

/// A data folder whose My games holds `moves`, and that game as opened, at its end.
fn opened(moves: &str) -> (TempDir, Loaded) {
    let folder = TempDir::new().unwrap();
    file(folder.path(), "first", &game_of(moves), None).unwrap();
    let mut loaded = load(&path(folder.path()), 1).unwrap();
    loaded.game.go_to(loaded.game.end());
    (folder, loaded)
}

fn file_again(folder: &TempDir, loaded: &Loaded) {
    file(folder.path(), "second", &loaded.game, Some(&loaded.source)).unwrap();
}

fn save_again(folder: &TempDir, loaded: &Loaded, changed: bool) -> Result<Source, SaveError> {
    let consent = Consent {
        changed,
        utf8: false,
    };
    save(folder.path(), &loaded.game, Some(&loaded.source), consent)
}

fn games(folder: &TempDir) -> Vec<Game> {
    let bytes = fs::read(path(folder.path())).unwrap();
    let entries = pgn::Reader::new(bytes.as_slice());
    entries.map(|entry| entry.unwrap().game).collect()
}

fn entries(folder: &TempDir) -> Vec<String> {
    games(folder).iter().map(outline).collect()
}

/// Of each entry's last move.
fn comments(folder: &TempDir) -> Vec<String> {
    let last = |game: &Game| game.tree()[game.end()].notes().text();
    games(folder).iter().map(last).collect()
}

#[test]
fn a_game_that_is_played_on_has_one_entry_whichever_of_filing_and_saving_comes_first() {
    for is_saved_first in [false, true] {
        let (folder, mut loaded) = opened(BEFORE_MATE);
        play(&mut loaded.game, "Qh4#");
        if is_saved_first {
            save_again(&folder, &loaded, false).unwrap();
        }
        file_again(&folder, &loaded);
        assert_eq!(entries(&folder), [MATE]);
        save_again(&folder, &loaded, false).unwrap();
        assert_eq!(entries(&folder), [MATE]);
    }
}

#[test]
fn a_side_line_tried_in_an_old_game_goes_into_its_entry() {
    let (folder, mut loaded) = opened(MATE);
    loaded.game.go_to(Tree::ROOT);
    play(&mut loaded.game, "e4");
    file_again(&folder, &loaded);
    assert_eq!(entries(&folder), ["f3 ( e4 ) e5 g4 Qh4#"]);
}

#[test]
fn filing_costs_no_entry_its_moves_or_its_result() {
    let (folder, mut loaded) = opened(BEFORE_MATE);
    loaded.game.delete_from_here();
    file_again(&folder, &loaded);
    assert_eq!(entries(&folder), [BEFORE_MATE, "f3 e5"]);

    let folder = TempDir::new().unwrap();
    let mut resigned = game_of("e4");
    resigned.resign(shakmaty::Color::Black).unwrap();
    file(folder.path(), "first", &resigned, None).unwrap();
    let mut loaded = load(&path(folder.path()), 1).unwrap();
    loaded.game.set_tag("Result", "*");
    file_again(&folder, &loaded);
    assert_eq!(entries(&folder), ["e4", "e4"]);
}

#[test]
fn what_was_saved_outlasts_the_window_that_filed_the_game() {
    let (folder, mut loaded) = opened(MATE);
    loaded.game.set_comment("Precious");
    save_again(&folder, &loaded, false).unwrap();
    let mut stale = game_of(MATE);
    stale.set_comment("Other");
    file(folder.path(), "first", &stale, None).unwrap();
    assert_eq!(comments(&folder), ["Precious", "Other"]);
}

#[test]
fn a_reopened_game_only_grows_however_often_it_is_filed() {
    let (folder, mut loaded) = opened(BEFORE_MATE);
    play(&mut loaded.game, "Qh4#");
    for comment in ["Too", "Too quick"] {
        loaded.game.set_comment(comment);
        file_again(&folder, &loaded);
        assert_eq!(comments(&folder), [comment]);
    }
    for comment in ["Quick", "Slow"] {
        loaded.game.set_comment(comment);
        file_again(&folder, &loaded);
        assert_eq!(comments(&folder), ["Too quick", comment]);
    }
}

#[test]
fn a_game_that_was_saved_is_not_replaced_by_taking_it_back() {
    let (folder, _) = opened(MATE);
    let source = save(folder.path(), &game_of(MATE), None, Consent::default()).unwrap();
    let mut game = game_of(MATE);
    game.set_comment("Oops");
    file(folder.path(), "first", &game, Some(&source)).unwrap();
    assert_eq!(comments(&folder), ["Oops"]);
    file(folder.path(), "first", &game_of("f3 e5 e4"), Some(&source)).unwrap();
    assert_eq!(entries(&folder), [MATE, "f3 e5 e4"]);
}

#[test]
fn saving_takes_over_no_unfinished_game_that_only_reads_the_same() {
    let (folder, _) = opened("e4");
    save(folder.path(), &game_of("e4"), None, Consent::default()).unwrap();
    assert_eq!(entries(&folder), ["e4", "e4"]);
}

#[test]
fn saving_a_game_that_was_just_filed_adds_no_second_entry() {
    let (folder, _) = opened(MATE);
    let saved = save(folder.path(), &game_of(MATE), None, Consent::default());
    assert_eq!(saved.unwrap().number, 1);
    assert_eq!(entries(&folder), [MATE]);
}

#[test]
fn saving_asks_after_another_window_has_changed_the_entry_and_then_keeps_both() {
    let (folder, mut loaded) = opened("e4");
    file(folder.path(), "first", &game_of("e4 c5"), None).unwrap();
    play(&mut loaded.game, "e5");
    let refusal = save_again(&folder, &loaded, false);
    assert!(matches!(refusal, Err(SaveError::ChangedOnDisk { .. })));
    save_again(&folder, &loaded, true).unwrap();
    assert_eq!(entries(&folder), ["e4 c5", "e4 e5"]);
}

#[test]
fn saving_gives_way_to_another_writer() {
    let (folder, mut loaded) = opened("e4");
    play(&mut loaded.game, "e5");
    let _held = lock(folder.path()).unwrap();
    let refusal = save_again(&folder, &loaded, false).unwrap_err();
    assert!(refusal.to_string().contains("another window"), "{refusal}");
    assert_eq!(entries(&folder), ["e4"]);
}
