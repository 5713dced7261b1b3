//! A doubtful encoding may cost a letter on the screen, but never a byte on disk.

use encoding_rs::{WINDOWS_1250, WINDOWS_1252};

use super::*;

fn named(name: &str) -> Game {
    let mut game = game_of("d4");
    game.set_tag("White", name);
    game
}

fn has(file: &TestFile, bytes: &[u8]) -> bool {
    memchr::memmem::find(&file.bytes(), bytes).is_some()
}

fn whites(file: &TestFile) -> Vec<String> {
    let white = |game: &Game| game.tags().get("White").unwrap().to_owned();
    crate::storage::testing::games_in(&file.path)
        .iter()
        .map(white)
        .collect()
}

#[test]
fn a_stray_byte_garbles_no_other_line_and_no_save_touches_it() {
    let stray = [
        &b"[White \"M\xc3\xbcller, J\xc3\xbcrgen\"]\n\n"[..],
        b"1. e4 {caf\xe9} *\n",
    ]
    .concat();
    let file = TestFile::with(&stray);
    file.append(&named("Dvořák")).unwrap();
    assert!(file.bytes().starts_with(&stray));
    assert_eq!(whites(&file), ["Müller, Jürgen", "Dvořák"]);

    file.save(&file.play_on(1, "e5"), Consent::default())
        .unwrap();
    assert!(has(&file, b"caf\xe9"));
    assert_eq!(whites(&file), ["Müller, Jürgen", "Dvořák"]);
}

#[test]
fn a_new_game_is_written_as_most_games_are() {
    let text = FIRST.replace("Ann", "Hübner, Jürgen");
    let (new, old) = (text.as_bytes(), &*WINDOWS_1252.encode(&text).0);
    for (games, expected) in [
        ([new, old, new], "Grünfeld".as_bytes()),
        ([old, new, old], b"Gr\xfcnfeld"),
    ] {
        let file = TestFile::with(games.concat());
        file.append(&named("Grünfeld")).unwrap();
        assert!(has(&file, expected));
    }
}

#[test]
fn what_an_older_encoding_cannot_hold_goes_in_as_utf8_beside_it() {
    let old = WINDOWS_1252
        .encode(&FIRST.replace("Ann", "Hübner, Jürgen"))
        .0
        .into_owned();
    let file = TestFile::with(&old);
    file.append(&named("Таль")).unwrap();
    assert!(file.bytes().starts_with(&old));
    assert_eq!(whites(&file), ["Hübner, Jürgen", "Таль"]);
}

#[test]
fn a_name_keeps_its_bytes_even_if_their_encoding_was_guessed_wrongly() {
    for name in ["Ž", "Kř", "Dvořák, Jiří", "Łoś"] {
        let bytes = WINDOWS_1250.encode(name).0;
        let file = TestFile::with([b"[White \"", &*bytes, b"\"]\n\n1. e4 *\n"].concat());
        file.save(&file.play_on(1, "e5"), Consent::default())
            .unwrap();
        assert!(
            has(&file, &[b"[White \"", &*bytes, b"\"]"].concat()),
            "{name}"
        );
    }
}

#[test]
fn old_words_keep_their_bytes_beside_words_of_another_encoding() {
    let cases: [&[&[u8]]; 3] = [
        &[b"\xdeah"],
        &["Müller".as_bytes(), "Ærø".as_bytes(), b"\x96"],
        &["Müller".as_bytes(), b"Dvo\xf8ak"],
    ];
    for words in cases {
        let file = TestFile::with([b"1. e4 {", &*words.join(&b' '), b"} *\n"].concat());
        let mut open = file.play_on(1, "e5");
        open.game.set_comment("♞ good");
        file.save(&open, Consent::default()).unwrap();
        assert!(
            words.iter().all(|word| has(&file, word)),
            "{:?}",
            file.bytes().escape_ascii().to_string()
        );
        assert_eq!(file.games(), ["e4 e5"]);
        assert_eq!(file.play_on(1, "").game.notes().text(), "♞ good");
    }
}
