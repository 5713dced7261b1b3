//! Bytes that load as an index can be searched, and give only legal positions.
//!
//! They go straight to the loader, as if the cache file had the right checksum.

#![cfg_attr(not(test), no_main)]

use std::sync::LazyLock;

use shakmaty::Chess;
use tabiya::internals::{Index, Query, Sort, explore, read_fen, search, write_fen};

#[cfg(not(test))]
libfuzzer_sys::fuzz_target!(|input| check(input));

static SOUND: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut bytes = Vec::new();
    let games = include_bytes!("seeds/index/games.pgn");
    Index::of(games).unwrap().write(&mut bytes).unwrap();
    bytes
});

pub fn check(input: &[u8]) {
    // Few inputs load by themselves, so each is also the list of changes to one that does.
    let mut damaged = SOUND.clone();
    for &[low, high, byte] in input.as_chunks().0 {
        damaged[usize::from(u16::from_le_bytes([low, high])) % SOUND.len()] = byte;
    }
    for index in [input, &damaged]
        .into_iter()
        .filter_map(|it| Index::from_bytes(it.to_vec().into()))
    {
        use_whole(&index);
    }
}

fn use_whole(index: &Index) {
    let mut positions = vec![Chess::new()];
    for game in 0..index.len() {
        assert!(index.extent(game).span == index.span(game));
        let position = index.main_line(game).position().clone();
        assert!(read_fen(&write_fen(&position)).is_ok());
        positions.push(position);
    }
    for position in positions {
        let query = Query {
            position: Some(position),
            ..Query::default()
        };
        assert!(explore(&[index], &query).len() <= search(index, &query).len());
    }
    for sort in Sort::ALL {
        let all = Query {
            sort,
            ..Query::default()
        };
        assert_eq!(search(index, &all).len(), index.len());
    }
    let words = Query {
        text: "reti 1924".to_owned(),
        only_own: true,
        ..Query::default()
    };
    assert!(search(index, &words).len() <= index.len());
}
