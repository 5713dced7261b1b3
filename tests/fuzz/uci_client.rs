//! Whatever an engine says, its names are printable and its lines are legal.

#![cfg_attr(not(test), no_main)]

use shakmaty::{Chess, Position};
use tabiya::internals::{Digest, Inquiry, Limits, Message};

#[cfg(not(test))]
libfuzzer_sys::fuzz_target!(|input| check(input));

pub fn check(input: &[u8]) {
    let start = Chess::new();
    let limits = Limits {
        lines: 3,
        ..Limits::default()
    };
    let mut digest = Digest::new(&Inquiry {
        start: &start,
        moves: &[],
        limits: &limits,
    });
    let text = String::from_utf8_lossy(input);
    for message in text.lines().filter_map(Message::parse) {
        match message {
            Message::Name(text) | Message::BestMove(text) => assert_printable(&text),
            Message::Option(option) => assert_printable(&(option.name + &option.default)),
            Message::Info(info) => _ = digest.take(&info),
            Message::UciOk | Message::ReadyOk => {}
        }
    }
    let lines = digest.into_report().lines;
    assert!(lines.len() <= limits.lines);
    for line in lines {
        let mut moves = line.moves.iter();
        assert!(
            moves
                .try_fold(start.clone(), |position, &m| position.play(m).ok())
                .is_some()
        );
    }
}

fn assert_printable(text: &str) {
    assert!(!text.contains(char::is_control), "{text:?}");
}
