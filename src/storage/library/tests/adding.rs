use super::*;

#[test]
fn a_game_starts_a_file_and_is_not_added_twice() {
    let (home, game) = (Home::new(), game_of("e4 c5"));
    let path = home.path("new.pgn");
    for expected in [(1, 0), (0, 1)] {
        let added = add_game(&home.data, &path, &game).unwrap();
        assert_eq!((added.added, added.duplicates), expected);
        assert_eq!(text(&path), pgn::write(&game));
    }
}

#[test]
fn an_import_copies_the_text_and_skips_duplicates() {
    let home = Home::new();
    let path = home.file("mine.pgn", ANN);
    let added = home.import(&path, [BOB, ANN, TITLE, FAULTY, BOB].concat());
    assert_eq!(
        added.unwrap().to_string(),
        "Added 2 games. Skipped 2 duplicates. 1 cannot be read whole."
    );
    assert_eq!(text(&path), appended(&[ANN, BOB, FAULTY]));
}

#[test]
fn faulty_games_are_duplicates_only_if_all_their_text_is() {
    let home = Home::new();
    let path = home.file("mine.pgn", FAULTY);
    let other = FAULTY.replace("g3", "h3");
    home.import(&path, [&other, FAULTY].concat()).unwrap();
    assert_eq!(text(&path), appended(&[FAULTY, &other]));
}

#[test]
fn an_import_takes_the_format_of_the_target() {
    let (home, new) = (Home::new(), BOB.replace("d5", "f5"));
    for (into, from) in FORMATS.into_iter().zip(FORMATS.into_iter().rev()) {
        let home = Home::new();
        let path = home.file("mine.pgn", into(BOB));
        home.import(&path, from(&new)).unwrap();
        assert_eq!(fs::read(path).unwrap(), into(&appended(&[BOB, &new])));
    }
    let old = WINDOWS_1252.encode(BOB).0;
    let path = home.file("mine.pgn", &old);
    let russian = [ANN, &ANN.replace("Ann", "Таль")].concat();
    assert_refused(home.import(&path, russian), "cannot hold");
    assert_eq!(fs::read(path).unwrap(), *old);
}

#[test]
fn an_unfinished_game_swallows_nothing() {
    for last in [
        "1. f4",
        "1. f4 {never closed",
        "1. f4 (1. b4",
        "1. f4 ; note",
    ] {
        let home = Home::new();
        let path = home.file("mine.pgn", last);
        home.import(
            &path,
            "e4 {fine} c5 1-0\n\n1. a3\n\n[White \"Di\"]\n1. h3 *",
        )
        .unwrap();
        assert_eq!(games(&path)[1..], ["e4 c5", "a3", "h3"], "{last}");
        assert!(text(&path).starts_with(last));
    }
}

#[test]
fn a_brace_that_would_close_a_comment_games_above_it_is_refused() {
    let (home, old) = (Home::new(), ["1. f4 {never closed\n\n", BOB].concat());
    let path = home.file("mine.pgn", &old);
    assert_refused(home.import(&path, "[White \"}\"]\n1. h3 *"), "run together");
    assert_eq!(text(&path), old);
}

#[test]
fn what_is_not_a_writable_pgn_file_is_refused() {
    let home = Home::new();
    let locked = home.file("locked.pgn", ANN);
    let mut permissions = fs::metadata(&locked).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&locked, permissions).unwrap();
    for (path, reason) in [
        (locked, "it is read-only"),
        (home.file("packed.pgn", b"\x1f\x8b\x08"), "compressed"),
        (home.path("new.pgn.zst"), "compressed"),
        (home.file("notes.txt", "Buy milk.\n"), "not a PGN file"),
        (home.file("photo.pgn", b"\x89PNG\0\0"), "not a PGN file"),
    ] {
        let before = fs::read(&path).ok();
        assert_refused(home.import(&path, BOB), reason);
        assert_refused(add_game(&home.data, &path, &game_of("d4")), reason);
        assert_eq!(fs::read(&path).ok(), before);
    }
}

#[test]
fn an_import_that_cannot_go_on_changes_nothing() {
    let home = Home::new();
    let (path, from) = (home.file("mine.pgn", ANN), home.file("other.pgn", BOB));
    let [go, stop] = [false, true].map(AtomicBool::new);
    assert_refused(import(&home.data, &path, &path, &go), "into itself");
    assert_refused(import(&home.data, &path, &from, &stop), "cancelled");
    assert_refused(home.import(&path, "Buy milk.\n"), "no game");
    assert_eq!(text(&path), ANN);
}

#[test]
fn my_games_is_locked_while_it_changes() {
    let home = Home::new();
    let target = target::Target::open(&home.data, &my_games::path(&home.data)).unwrap();
    let lock = fs::File::open(home.data.join(".my-games.lock")).unwrap();
    assert!(lock.try_lock().is_err());
    drop(target);
    assert!(my_games::lock(&home.data).is_ok());
}
