//! What masters played in the opening, and how those games ended.

mod record;
#[cfg(test)]
mod tests;

use shakmaty::{Chess, Move};

pub use self::record::{Record, Results};

/// Written by `examples/build_book.rs`, and searched where it lies.
static RECORDS: &[[u8; Record::BYTES]] = include_bytes!("../../../assets/book.bin").as_chunks().0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    pub played: Move,
    pub results: Results,
}

/// The book's moves in `position`, the most played first.
pub fn continuations(position: &Chess) -> Vec<Continuation> {
    let key = Record::key_of(position);
    let first = RECORDS.partition_point(|bytes| Record::from_bytes(bytes).key < key);
    RECORDS[first..]
        .iter()
        .map(Record::from_bytes)
        .take_while(|record| record.key == key)
        .filter_map(|record| {
            Some(Continuation {
                played: record.played.to_move(position).ok()?,
                results: record.results,
            })
        })
        .collect()
}

/// One of the book's moves, as likely as it was among masters. One seed may serve a whole game.
pub fn pick(position: &Chess, seed: u64) -> Option<Move> {
    let choices = continuations(position);
    let games: u32 = choices.iter().map(|choice| choice.results.games()).sum();
    let drawn = fastrand::Rng::with_seed(seed ^ Record::key_of(position)).choice(0..games)?;
    let mut passed = 0;
    choices.into_iter().find_map(|choice| {
        passed += choice.results.games();
        (drawn < passed).then_some(choice.played)
    })
}
