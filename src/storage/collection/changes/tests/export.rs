use super::*;

#[test]
fn games_are_exported_in_utf8_in_the_order_given() {
    for encode in FORMATS {
        let site = Site::new();
        let from = site.open(&site.file("mine.pgn", encode(&[ANN, BOB, FAULTY].concat())));
        let to = site.path("out.pgn");
        assert_eq!(export(&from, &[2, 0, 1], &to), Ok(()));
        assert_eq!(text(&to), appended(&[FAULTY, ANN, BOB]));
    }
}

#[test]
fn an_export_destroys_nothing() {
    let site = Site::new();
    let (path, to) = (site.file("mine.pgn", ANN), site.file("out.pgn", BOB));
    let from = site.open(&path);
    assert_refused(export(&from, &[0], &path), "into itself");
    assert_refused(export(&from, &[1], &to), "no game 2");
    assert_eq!(export(&from, &[0], &to), Ok(()));
    assert_eq!([text(&path), text(&to)], [ANN, &appended(&[BOB, ANN])]);
    site.file("mine.pgn", FAULTY);
    assert_refused(export(&from, &[0], &to), "has changed");
}
