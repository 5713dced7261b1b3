use super::*;

#[test]
fn games_are_exported_in_utf8_in_the_order_given() {
    for encode in FORMATS {
        let home = Home::new();
        let from = home.open(&home.file("mine.pgn", encode(&[ANN, BOB, FAULTY].concat())));
        let to = home.path("out.pgn");
        assert_eq!(export(None, &from, &[2, 0, 1], &to), Ok(3));
        assert_eq!(text(&to), appended(&[FAULTY, ANN, BOB]));
    }
}

#[test]
fn an_export_destroys_nothing() {
    let home = Home::new();
    let (path, to) = (home.file("mine.pgn", ANN), home.file("out.pgn", BOB));
    let from = home.open(&path);
    assert_refused(export(None, &from, &[0], &path), "come from");
    assert_refused(export(None, &from, &[1], &to), "no game 2");
    assert_eq!(export(None, &from, &[0], &to), Ok(1));
    assert_eq!([text(&path), text(&to)], [ANN, &appended(&[BOB, ANN])]);
    home.file("mine.pgn", FAULTY);
    assert_refused(export(None, &from, &[0], &to), "has changed");
}

#[test]
fn an_export_into_my_games_takes_its_lock() {
    let home = Home::new();
    let from = home.open(&home.file("theirs.pgn", ANN));
    let (mine, lock) = (my_games::path(&home.data), home.data.join(".my-games.lock"));
    assert_eq!(export(Some(&home.data), &from, &[0], &mine), Ok(1));
    assert!(lock.is_file());
}
