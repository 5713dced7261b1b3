//! A fault in a side line ends only that line.

use super::*;

#[test]
fn the_first_fault_is_named_and_the_unread_words_become_comments() {
    let (moves, message) = kept_with_fault(
        "1. e4 e5 2. Bc4 (2. Nf3 Nc6 3. Bb6! {pin [%cal Ga7a6]} a6 (3... d6)) (2. Ke3) \
         (2. f4 (2. d5 d6) exf4) Nc6 1-0",
    );
    assert!(message.starts_with("line 1, move 3. \"Bb6!\" is not legal"));
    assert_eq!(
        moves,
        "1. e4 e5 2. Bc4 {Not read: 2. Ke3} \
         (2. Nf3 Nc6 {Not read: 3. Bb6! \"pin [ %cal Ga7a6]\" a6 (3... d6)}) \
         (2. f4 {Not read: 2. d5 d6} 2... exf4) 2... Nc6 1-0"
    );
    assert_eq!(outline(&moves), [moves]);
}

#[test]
fn a_fault_that_ends_the_game_is_the_one_named() {
    for (text, token) in [
        ("1. e4 (1. e5) e5 2. Ke3", "Ke3"),
        ("1. e4 (1. e5 e6 2. d4", "e5"),
        ("1. e4 (1. e5 {open) e5", "e5"),
    ] {
        let error = entries(text).remove(0).error.unwrap();
        assert_eq!((&*error.token, error.cuts_game_short()), (token, true));
    }
}
