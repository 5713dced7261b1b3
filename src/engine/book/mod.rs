//! What masters played in the opening, and how those games ended.

mod layout;
mod record;
mod sideline;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use shakmaty::uci::UciMove;
use shakmaty::{Chess, Move};

pub use self::layout::Tables;
pub use self::record::{Record, Results};
pub use self::sideline::Sideline;

/// Written by `examples/build_book.rs`, and searched where it lies.
static FILE: &[u8] = include_bytes!("../../../assets/book.bin");
static TABLES: Tables = Tables::of(FILE);
static RECORDS: &[[u8; Record::BYTES]] = TABLES.records;

/// How many games were counted.
pub const GAMES: usize = TABLES.games as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    pub played: Move,
    pub results: Results,
}

impl Continuation {
    /// `None` for an illegal move, which belongs to another position with the same key.
    fn checked(position: &Chess, played: UciMove, results: Results) -> Option<Self> {
        let played = played.to_move(position).ok()?;
        Some(Self { played, results })
    }
}

/// The book's moves in `position`, the most played first.
pub fn continuations(position: &Chess) -> Vec<Continuation> {
    let key = Record::key_of(position);
    let first = RECORDS.partition_point(|bytes| Record::from_bytes(bytes).key < key);
    RECORDS[first..]
        .iter()
        .map(Record::from_bytes)
        .take_while(|record| record.key == key)
        .filter_map(|record| Continuation::checked(position, record.played, record.results))
        .collect()
}

/// The book's moves and those too rare or too deep to be in it, the most played first.
pub fn statistics(position: &Chess) -> Vec<Continuation> {
    let mut moves = continuations(position);
    moves.extend(sidelines(position));
    // A book move that masters played only on coming back to a position counts for no game.
    moves.retain(|known| known.results.games() > 0);
    moves.sort_by_key(|known| Reverse(known.results.games()));
    moves
}

fn sidelines(position: &Chess) -> impl Iterator<Item = Continuation> {
    let (table, key) = (TABLES.sidelines, Sideline::key(Record::key_of(position)));
    let first = table.partition_point(|bytes| Sideline::from_bytes(bytes).key < key);
    table[first..]
        .iter()
        .map(Sideline::from_bytes)
        .take_while(move |sideline| sideline.key == key)
        .filter_map(|found| Continuation::checked(position, found.played, found.results()))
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
