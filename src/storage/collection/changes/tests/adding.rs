use super::*;

#[test]
fn a_game_starts_a_file_and_is_not_added_twice() {
    let (site, game) = (Site::new(), game_of("e4 c5"));
    let path = site.path("new.pgn");
    for expected in [Kept::Added, Kept::WasThere] {
        let (kept, _) = add_game(None, &path, &OpenGame::homeless(game.clone())).unwrap();
        assert_eq!((kept, text(&path)), (expected, pgn::write(&game)));
    }
}

#[test]
fn a_game_that_has_gained_a_note_is_kept_with_it() {
    let site = Site::new();
    let path = site.file("mine.pgn", [BOB, ANN].concat());
    let mut open = opened(game_file::load(&path, 1).unwrap());
    open.game.set_comment("my analysis");
    assert_eq!(add_game(None, &path, &open).unwrap().0, Kept::Grown);
    assert_eq!(text(&path), [&pgn::write(&open.game), "\n", ANN].concat());
}

#[test]
fn an_import_skips_only_a_game_that_adds_nothing() {
    const PRESENT: &str = "[Event \"Study\"]\n\n1. e4 {Best} e5 (1... c5) *\n";
    for (game, adds) in [
        ("[Event \"Study\"]\r\n1.e4 { Best } 1...e5 (1...c5)", false),
        ("[Event \"Study\"] 1. e4 e5 *", false),
        ("[Event \"Study\"] 1. e4 {Best} e5 (1... e6) *", true),
        ("[Event \"Study\"] 1. e4 {Not best} e5 (1... c5) *", true),
        ("[Event \"Study\"] 1. e4! {Best} e5 (1... c5) *", true),
        (
            "[Event \"Study\"] [Annotator \"Di\"] 1. e4 {Best} e5 (1... c5) *",
            true,
        ),
        ("[Event \"Chapter 2\"] 1. e4 {Best} e5 (1... c5) *", true),
    ] {
        let site = Site::new();
        let added = site.import(&site.file("mine.pgn", PRESENT), game).unwrap();
        assert_eq!(added.added, usize::from(adds), "{game}");
    }
}

#[test]
fn chapters_that_are_only_text_are_all_imported() {
    let site = Site::new();
    let chapters =
        ["Introduction", "Plans", "Plans"].map(|it| format!("[Event \"?\"]\n\n{{{it}}} *\n\n"));
    let path = site.file("mine.pgn", "");
    site.import(&path, chapters.concat()).unwrap();
    assert_eq!(text(&path), appended(&[&chapters[0], &chapters[1]]));
}

#[test]
fn an_import_copies_the_text_and_skips_duplicates() {
    let site = Site::new();
    let path = site.file("mine.pgn", ANN);
    let added = site.import(&path, [BOB, ANN, TITLE, FAULTY, BOB].concat());
    assert_eq!(
        added.unwrap(),
        Added {
            added: 2,
            duplicates: 2,
            faulty: 1
        }
    );
    assert_eq!(text(&path), appended(&[ANN, BOB, FAULTY]));
}

#[test]
fn faulty_games_are_duplicates_only_if_all_their_text_is() {
    let site = Site::new();
    let path = site.file("mine.pgn", FAULTY);
    let other = FAULTY.replace("g3", "h3");
    site.import(&path, [&other, FAULTY].concat()).unwrap();
    assert_eq!(text(&path), appended(&[FAULTY, &other]));
}

#[test]
fn an_import_takes_the_format_of_the_target() {
    let (site, new) = (Site::new(), BOB.replace("d5", "f5"));
    for (into, from) in FORMATS.into_iter().zip(FORMATS.into_iter().rev()) {
        let site = Site::new();
        let path = site.file("mine.pgn", into(BOB));
        site.import(&path, from(&new)).unwrap();
        assert_eq!(fs::read(path).unwrap(), into(&appended(&[BOB, &new])));
    }
    let old = WINDOWS_1252.encode(BOB).0;
    let path = site.file("mine.pgn", &old);
    let russian = ANN.replace("Ann", "Таль");
    site.import(&path, &russian).unwrap();
    assert_eq!(
        fs::read(path).unwrap(),
        [&old, appended(&[&russian]).as_bytes()].concat()
    );
}

#[test]
fn an_unfinished_game_swallows_nothing() {
    for last in [
        "1. f4",
        "1. f4 {never closed",
        "1. f4 (1. b4",
        "1. f4 ; note",
    ] {
        let site = Site::new();
        let path = site.file("mine.pgn", last);
        site.import(
            &path,
            "e4 {fine} c5 1-0\n\n1. a3\n\n[White \"Di\"]\n1. h3 *",
        )
        .unwrap();
        assert_eq!(outlines_in(&path)[1..], ["e4 c5", "a3", "h3"], "{last}");
        assert!(text(&path).starts_with(last));
    }
}

#[test]
fn a_brace_that_would_close_a_comment_games_above_it_is_refused() {
    let (site, old) = (Site::new(), ["1. f4 {never closed\n\n", BOB].concat());
    let path = site.file("mine.pgn", &old);
    assert_refused(site.import(&path, "[White \"}\"]\n1. h3 *"), "run together");
    assert_eq!(text(&path), old);
}

#[test]
fn what_is_not_a_writable_pgn_file_is_refused() {
    let site = Site::new();
    let locked = site.file("locked.pgn", ANN);
    let mut permissions = fs::metadata(&locked).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&locked, permissions).unwrap();
    for (path, reason) in [
        (locked, "it is read-only"),
        (site.file("packed.pgn", b"\x1f\x8b\x08"), "compressed"),
        (site.path("new.pgn.zst"), "compressed"),
        (site.file("notes.txt", "Buy milk.\n"), "not a PGN file"),
        (site.file("photo.pgn", b"\x89PNG\0\0"), "not a PGN file"),
    ] {
        let before = fs::read(&path).ok();
        assert_refused(site.import(&path, BOB), reason);
        assert_refused(
            add_game(None, &path, &OpenGame::homeless(game_of("d4"))),
            reason,
        );
        assert_eq!(fs::read(&path).ok(), before);
    }
}

#[test]
fn an_import_that_cannot_go_on_changes_nothing() {
    let site = Site::new();
    let (path, from) = (site.file("mine.pgn", ANN), site.file("other.pgn", BOB));
    let [go, stop] = [false, true].map(AtomicBool::new);
    assert_refused(import(None, &path, &path, &go), "into itself");
    assert_refused(import(None, &path, &from, &stop), "stopped reading");
    assert_refused(site.import(&path, "Buy milk.\n"), "no game");
    assert_eq!(text(&path), ANN);
}

#[test]
fn positions_in_epd_are_imported_as_pgn() {
    let site = Site::new();
    let path = site.file("mine.pgn", "");
    let epd = "4k3/8/8/8/8/8/4P3/4K3 w - - bm e4;\n4k3/8/8/8/8/8/3P4/4K3 w - - bm d4;\n";
    assert_eq!(
        [epd; 2].map(|it| site.import(&path, it).unwrap().added),
        [2, 0]
    );
    assert_eq!(text(&path).matches("[FEN \"4k3/").count(), 2);
}
