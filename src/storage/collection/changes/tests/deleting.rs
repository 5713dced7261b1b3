use super::*;

#[test]
fn every_other_byte_stays_and_undo_is_exact() {
    for encode in FORMATS {
        let site = Site::new();
        let old = encode(&[BOB, ANN, TITLE, FAULTY, BOB, ANN].concat());
        let path = site.file("mine.pgn", &old);
        let deletion = site.delete(&path, &[3, 0, 1, 3]);
        assert_eq!(deletion.count, 3);
        assert_eq!(
            fs::read(&path).unwrap(),
            encode(&[TITLE, FAULTY, ANN].concat())
        );
        let bin = site.data.join("Deleted games.pgn");
        assert_eq!(text(&bin), appended(&[BOB, ANN, BOB]));
        for _ in 0..2 {
            restore(&deletion).unwrap();
            assert_eq!(fs::read(&path).unwrap(), old);
        }
    }
}

#[test]
fn utf16_pairs_do_not_shift_the_games_after_them() {
    let (site, first) = (Site::new(), ANN.replace("as written", "😀 ♞ é"));
    let path = site.file(
        "mine.pgn",
        utf16(&[&first, BOB, ANN].concat(), u16::to_le_bytes),
    );
    site.delete(&path, &[1]);
    assert_eq!(
        fs::read(path).unwrap(),
        utf16(&(first + ANN), u16::to_le_bytes)
    );
}

#[test]
fn several_deletions_are_undone_in_turn() {
    let (site, old) = (Site::new(), [ANN, BOB, FAULTY].concat());
    let path = site.file("mine.pgn", &old);
    let deletions = [0; 3].map(|game| site.delete(&path, &[game]));
    assert_eq!(text(&path), "");
    for deletion in deletions.iter().rev() {
        restore(deletion).unwrap();
    }
    assert_eq!(text(&path), old);
}

#[test]
fn undo_appends_to_a_file_that_has_changed() {
    let site = Site::new();
    let path = site.file("mine.pgn", [ANN, BOB].concat());
    let deletion = site.delete(&path, &[0]);
    site.file("mine.pgn", [BOB, FAULTY].concat());
    restore(&deletion).unwrap();
    assert_eq!(text(&path), appended(&[BOB, FAULTY, ANN]));
}

#[test]
fn the_neighbours_of_a_deleted_game_stay_apart() {
    let site = Site::new();
    let path = site.file("mine.pgn", ["1. f4\n\n", ANN, "e4 c5 *"].concat());
    site.delete(&path, &[1]);
    assert_eq!(outlines_in(&path), ["f4", "e4 c5"]);
}

#[test]
fn a_stale_index_deletes_only_the_very_game_that_it_listed() {
    let site = Site::new();
    let path = site.file("mine.pgn", [ANN, BOB].concat());
    let collection = site.open(&path);
    assert_refused(delete(&site.data, &collection, &[2]), "no game 3");
    site.file("mine.pgn", [FAULTY, BOB].concat());
    assert_refused(delete(&site.data, &collection, &[0]), "has changed");
    assert_eq!(text(&path), [FAULTY, BOB].concat());

    site.file("mine.pgn", [FAULTY, BOB, ANN].concat());
    delete(&site.data, &collection, &[0]).unwrap();
    assert_eq!(text(&path), [FAULTY, BOB].concat());
}

#[test]
fn nothing_is_deleted_unless_it_can_be_kept() {
    let site = Site::new();
    let path = site.file("mine.pgn", ANN);
    fs::create_dir_all(site.data.join("Deleted games.pgn")).unwrap();
    assert_refused(
        delete(&site.data, &site.open(&path), &[0]),
        "Deleted games.pgn",
    );
    assert_eq!(text(&path), ANN);
}

#[test]
fn deleted_games_can_be_deleted_for_good() {
    let site = Site::new();
    site.delete(&site.file("mine.pgn", [ANN, BOB].concat()), &[0, 1]);
    let bin = site.data.join("Deleted games.pgn");
    site.delete(&bin, &[0]);
    assert_eq!(text(&bin), appended(&[BOB]));
}

#[test]
fn a_deleted_game_is_known_in_the_bin_whatever_its_file_was_like() {
    for encode in FORMATS {
        let site = Site::new();
        let path = site.file("mine.pgn", encode(&[ANN, BOB].concat()));
        let loaded = [1, 2].map(|number| game_file::load(&path, number).unwrap());
        site.delete(&path, &[1]);
        assert_eq!(
            loaded.map(|it| was_deleted(&site.data, &it.home, &it.game)),
            [false, true]
        );
    }
}
