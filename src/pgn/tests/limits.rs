//! Up to a limit a game is read; past it, that game alone is refused.

use super::*;
use crate::pgn::error::Cause;
use crate::pgn::limits::*;
use crate::pgn::{Batches, Place};

#[track_caller]
fn assert_refused(game: &str, limit: Limit) {
    let input = format!("{game}\n\n[White \"Next\"]\n1. d4 *");
    let read = entries(&input);
    let causes: Vec<_> = read
        .iter()
        .map(|it| it.error.clone().map(|it| it.cause))
        .collect();
    assert_eq!(causes, [Some(Cause::Limit(limit)), None]);
    assert_eq!(places(input.as_bytes())[0].0, 0..game.len() as u64);
}

#[track_caller]
fn assert_limit(limit: Limit, most: usize, game_of: impl Fn(usize) -> String) {
    let game = only_game(game_of(most));
    only_game(write(&game));
    assert_refused(&game_of(most + 1), limit);
}

#[test]
fn nesting() {
    assert_limit(Limit::Nesting, NESTING, |depth| {
        format!("e4 {}{} *", "(d4 ".repeat(depth), ")".repeat(depth))
    });
}

#[test]
fn moves() {
    let shuffle = ["Nf3 ", "Nf6 ", "Ng1 ", "Ng8 "];
    assert_limit(Limit::Moves, MOVES, |count| {
        String::from_iter(shuffle.into_iter().cycle().take(count)) + "*"
    });
}

#[test]
fn comments() {
    assert_limit(Limit::CommentBytes, COMMENT_BYTES, |bytes| {
        format!("e4 {{{}}} *", "x".repeat(bytes))
    });
}

#[test]
fn tags() {
    assert_limit(Limit::TagValueBytes, TAG_VALUE_BYTES, |bytes| {
        format!("[White \"{}\"]\ne4 *", "\\\"".repeat(bytes))
    });
    assert_limit(Limit::Tags, TAGS, |count| {
        String::from_iter((0..count).map(|it| format!("[T{it} \"\"]\n"))) + "*"
    });
}

#[test]
fn words_and_whole_games() {
    assert_refused(
        &format!("e4 e5{} *", "!".repeat(WORD_BYTES)),
        Limit::WordBytes,
    );
    assert_refused(&format!("e4 {}*", "{}".repeat(TOKENS)), Limit::Tokens);
    let comment = format!("{{{}}}", "x".repeat(COMMENT_BYTES));
    let count = GAME_BYTES / COMMENT_BYTES + 2;
    assert_refused(&format!("e4 {} *", comment.repeat(count)), Limit::GameBytes);
}

#[test]
fn a_game_without_end_stops_the_batches() {
    let endless = std::io::Read::chain(&b"1. e4 {"[..], std::io::repeat(b'x'));
    let mut batches = Batches::with_stretch(endless, Place::START, 4 * GAME_BYTES + 1);
    assert!(batches.next::<Vec<_>>().is_ok());
    let error = batches.next::<Vec<_>>().err().unwrap();
    assert_eq!(error.to_string(), "a game runs on for more than 64 MiB");
}
