//! Encodings, and which bytes are a game's own.

use std::io::{self, Read};

use encoding_rs::{SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

use super::*;

fn spans(input: &[u8]) -> Vec<&[u8]> {
    let bytes = |(span, _): (Range<u64>, _)| &input[span.start as usize..span.end as usize];
    places(input).into_iter().map(bytes).collect()
}

#[test]
fn a_game_in_any_encoding_has_its_own_bytes_among_games_in_utf8() {
    let games = [
        (UTF_8, "[White \"Réti\"]\r\n\r\n1. e4 *"),
        (WINDOWS_1252, "[White \"Grünfeld\"]\n1. e4 {très bien} ½–½"),
        (UTF_8, "[White \"Plain\"]\n1. xx {unreadable} 1-0"),
        (
            WINDOWS_1251,
            "[White \"Ботвинник, Михаил\"]\n1. e4 {хороший ход}",
        ),
        // The second byte of 本 is `{`, and that of マ is `}`.
        (
            SHIFT_JIS,
            "[White \"日本の選手\"]\n1. e4 {マスターの一手です} *",
        ),
    ];
    for (encoding, text) in games {
        let (game, neighbour) = (
            encoding.encode(text).0,
            "[White \"Таль\"]\n1. d4 *".as_bytes(),
        );
        let input = [
            b"\xef\xbb\xbfTitle\n",
            neighbour,
            b"\n\nTitle\n",
            &game,
            b"\n\n",
            neighbour,
        ]
        .concat();
        assert_eq!(spans(&input), [neighbour, &game, neighbour]);
        assert_eq!(places(&input)[1].1, encoding);
        let read = entries(&input);
        let white = |index: usize| read[index].game.tags().get("White").unwrap();
        assert!(text.contains(white(1)) && [white(0), white(2)] == ["Таль"; 2]);
    }
}

#[test]
fn a_stray_byte_costs_no_other_letter() {
    for (before, stray, after) in [
        ("Schöner caf", 0xe9, " Zug"),
        ("Михаил Тал", 0xd1, ""),
        ("", 0xff, " très"),
    ] {
        let input = [
            b"1. e4 {",
            before.as_bytes(),
            &[stray],
            after.as_bytes(),
            b"} e5 *",
        ]
        .concat();
        let read = movetext(&only_game(input));
        assert!(
            read.contains(before) && read.contains(after) && read.ends_with("e5 *"),
            "{read}"
        );
    }
}

#[test]
fn typography_in_windows_1252() {
    for (text, moves) in [
        ("1. e4 e5 ½-½", "1. e4 e5 1/2-1/2"),
        ("1. e4 e5 ½–½\n", "1. e4 e5 1/2-1/2"),
        ("1.\u{a0}e4 1…e5 1–0", "1. e4 e5 1-0"),
        ("1. e4 d5 2. e×d5 ±", "1. e4 d5 2. exd5 $16 *"),
        ("[White “Ada”]\n1. e4", "1. e4 *"),
    ] {
        assert_eq!(outline(WINDOWS_1252.encode(text).0), [moves], "{text}");
    }
}

#[test]
fn utf_16_is_measured_as_utf_8() {
    let units = || "\u{feff}é\n1. e4 {♞} *\n1. d4".encode_utf16();
    let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
    for (input, encoding) in [(little, UTF_16LE), (big, UTF_16BE)] {
        let read = places(&input);
        assert_eq!(read, [(3..16, encoding), (17..22, encoding)]);
    }
}

#[test]
fn a_long_input_is_read_like_a_short_one() {
    for (encoding, tags) in [(UTF_8, ""), (WINDOWS_1252, ""), (UTF_8, "[White \"A\"] ")] {
        let game = format!("{tags}1. e4 {{{}}} e5\r\n2. Ke3 *", "très bien ".repeat(40));
        let game = encoding.encode(&game).0.into_owned();
        let input = [&game, &b"\r\nTitle\r\n"[..]].concat().repeat(700);
        let read = entries(&input);
        assert_eq!(spans(&input), vec![game; 700]);
        assert_eq!(read[699].error.as_ref().unwrap().line, 699 * 3 + 2);
    }
}

#[test]
fn an_endless_input_gives_its_first_game() {
    let mut reader = Reader::new(b"1. e4 *".chain(io::repeat(b'\n')));
    assert_eq!(movetext(&reader.next().unwrap().unwrap().game), "1. e4 *");
}

#[test]
fn a_failing_input_is_reported_once() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    let kinds: Vec<_> = Reader::new(Failing)
        .map(|it| it.unwrap_err().kind())
        .collect();
    assert_eq!(kinds, [io::ErrorKind::TimedOut]);
}

#[test]
fn utf16_that_is_cut_inside_a_character_gives_whole_characters_to_any_read() {
    use std::io::Read;

    let mut input = crate::pgn::without_utf16(&b"\xff\xfe\xe9\0x"[..]);
    let (mut text, mut byte) = (Vec::new(), [0]);
    while input.read(&mut byte).unwrap() > 0 {
        text.extend(byte);
    }
    assert_eq!(text, "é\u{fffd}".as_bytes());
}
