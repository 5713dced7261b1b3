mod bytes;
mod positions;
pub mod random;
mod tags;

use super::{Index, Query, search};

pub fn index_of(pgn: &str) -> Index {
    Index::of(pgn.as_bytes()).unwrap()
}

fn found(index: &Index, query: Query) -> Vec<u32> {
    search(index, &query).iter().map(|hit| hit.game).collect()
}
