//! Whatever position and limits the engine is given, it finds a legal move if there is one.
//!
//! Three lines hold the words after `setoption`, `position` and `go`. The server itself would
//! obey them, and think for hours in gigabytes.

#![cfg_attr(not(test), no_main)]

use std::sync::atomic::AtomicBool;

use shakmaty::Position;
use tabiya::internals::{Go, Options, Searcher, read_position};

#[cfg(not(test))]
libfuzzer_sys::fuzz_target!(|input| check(input));

pub fn check(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let mut lines = text.lines();
    let mut words = || Vec::from_iter(lines.next().unwrap_or_default().split_whitespace());

    let mut options = Options::default();
    options.set(&words().join(" ")).ok();
    assert!(options.hash_mb > 0 && options.threads > 0 && options.lines > 0);
    let Ok(root) = read_position(&words(), options.chess960) else {
        return;
    };
    let mut limits = Go::read(&words(), root.position()).limits;
    (limits.depth, limits.nodes) = (Some(2), Some(50));
    let report = Searcher::new(0, 1).search(&root, &limits, &AtomicBool::new(false), &mut |_| {});
    match report.lines.first() {
        Some(line) => assert!(root.position().is_legal(line.moves[0])),
        None => assert!(root.position().legal_moves().is_empty()),
    }
}
