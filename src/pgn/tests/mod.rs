mod batches;
mod bytes;
mod languages;
mod limits;
mod positions;
mod properties;
mod refusals;
mod results;
mod side_lines;
mod spellings;
mod splitting;
mod writing;

use std::ops::Range;

use encoding_rs::Encoding;

use super::{Entry, Reader, write};
use crate::model::game::Game;

fn entries(input: impl AsRef<[u8]>) -> Vec<Entry> {
    Reader::new(input.as_ref()).map(Result::unwrap).collect()
}

/// The span and the encoding of each game.
fn places(input: &[u8]) -> Vec<(Range<u64>, &'static Encoding)> {
    let mut reader = Reader::new(input);
    std::iter::from_fn(|| reader.skip_game())
        .map(Result::unwrap)
        .map(|game| (game.span, game.encoding))
        .collect()
}

#[track_caller]
fn only_game(input: impl AsRef<[u8]>) -> Game {
    let mut entries = entries(input);
    let errors: Vec<_> = entries.iter().map(|entry| &entry.error).collect();
    assert_eq!(errors, [&None]);
    entries.remove(0).game
}

/// The one game's moves, and the message of a fault that has cost it nothing.
#[track_caller]
fn kept_with_fault(input: impl AsRef<[u8]>) -> (String, String) {
    let [Entry { game, error, .. }] = <[Entry; 1]>::try_from(entries(input)).unwrap();
    let error = error.unwrap();
    assert!(!error.cuts_game_short(), "{error}");
    (movetext(&error.note_in(&game)), error.to_string())
}

/// What is written after the tags, on one line.
fn movetext(game: &Game) -> String {
    let text = write(game);
    let (_, moves) = text.split_once("\n\n").unwrap();
    moves.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

/// Each game's moves, or the name of its error.
fn outline(input: impl AsRef<[u8]>) -> Vec<String> {
    let outline = |entry: &Entry| match &entry.error {
        Some(error) => error.cause.name().to_owned(),
        None => movetext(&entry.game),
    };
    entries(input).iter().map(outline).collect()
}

/// Reports every case that is read otherwise, not only the first.
#[track_caller]
fn assert_all_read_as(expected: &[&str], inputs: &[impl AsRef<str>]) {
    let read = inputs.iter().map(|it| (it.as_ref(), outline(it.as_ref())));
    let wrong: Vec<_> = read.filter(|(_, games)| games != expected).collect();
    assert!(wrong.is_empty(), "should be {expected:?}: {wrong:?}");
}
