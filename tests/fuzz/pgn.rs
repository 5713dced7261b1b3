//! Any bytes give games that can be written and read again, and the index has the same games.

#![cfg_attr(not(test), no_main)]

use tabiya::internals::{Index, Reader, write_pgn};

#[cfg(not(test))]
libfuzzer_sys::fuzz_target!(|input| check(input));

pub fn check(input: &[u8]) {
    let entries: Vec<_> = Reader::new(input).map(Result::unwrap).collect();
    for entry in &entries {
        let written = write_pgn(&entry.game);
        assert!(!written.contains(|it: char| it.is_control() && it != '\n'));
        let again: Vec<_> = Reader::new(written.as_bytes()).flatten().collect();
        assert_eq!(again.len(), 1, "{written}");
        let is_diagram = entry.game.tree().diagram().is_some();
        assert_eq!(again[0].error.is_some(), is_diagram, "{written}");
        assert_eq!(write_pgn(&again[0].game), written);
    }

    let index = Index::of(input).unwrap();
    assert_eq!(index.len(), entries.len());
    for (game, entry) in entries.iter().enumerate() {
        assert_eq!(index.row(game).error.is_some(), entry.error.is_some());
        assert_eq!(index.row(game).result, entry.game.result());
        assert_eq!(index.main_line(game).position(), entry.game.position());
    }
}
