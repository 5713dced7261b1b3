mod bytes;
mod positions;
pub mod random;
mod tags;

use super::{Index, Query, search};
use crate::pgn::{Batches, Place};

pub fn index_of(pgn: &str) -> Index {
    let mut batches = Batches::new(pgn.as_bytes(), Place::START);
    let mut index = Index::default();
    while index.grow(&mut batches).unwrap() {}
    index
}

fn found(index: &Index, query: Query) -> Vec<u32> {
    search(index, &query).iter().map(|hit| hit.game).collect()
}
