//! A fixed set of searches. Its node count changes only when the search or the evaluation does.

use std::fmt::{self, Display, Formatter};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::engine::search::{Limits, Root, Searcher};
use crate::model::fen;

pub const DEFAULT_BENCH_DEPTH: u8 = 13;
const HASH_MB: usize = 16;

const POSITIONS: [&str; 10] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w KQkq - 0 1",
    "r1b1k2r/1pq1bppp/p1nppn2/8/2BNP3/2N1B3/PPP1QPPP/2KR2R1 b kq - 3 10",
    "r1r3k1/1bq1bppp/p2ppB2/1pn3PQ/4P3/1BN5/PPP2P1P/2KR2R1 w - - 7 17",
    "1rb1r3/2qn1pkp/1pp3p1/2p1p3/4P3/3P1N2/1PPN1PPP/R1Q1R1K1 w - - 2 16",
    "r5k1/2q2p2/2p3pQ/1p6/1PpPR1pP/2P3P1/5PK1/8 b - - 0 33",
    "6k1/5pp1/2n4p/1p6/1P2B3/6P1/5P1P/6K1 b - - 0 35",
    "8/5pk1/R5p1/P6p/7P/r5P1/5PK1/8 w - - 0 45",
    "8/1p3k2/p1p2p2/P1P2P1p/1P5P/4K3/8/8 w - - 0 50",
    "8/6k1/6p1/3Q4/7P/6PK/1q6/8 b - - 0 60",
];

pub struct Bench {
    nodes: u64,
    time: Duration,
}

impl Display for Bench {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let speed = self.nodes as f64 / self.time.as_secs_f64();
        write!(f, "{} nodes {speed:.0} nps", self.nodes)
    }
}

pub fn bench(depth: u8) -> Bench {
    let mut searcher = Searcher::new(HASH_MB, 1);
    let limits = Limits {
        depth: Some(depth),
        ..Limits::default()
    };
    let mut total = Bench {
        nodes: 0,
        time: Duration::ZERO,
    };
    for text in POSITIONS {
        let root = Root::new(&fen::read(text).expect("these positions are legal"), &[]);
        let report = searcher.search(&root, &limits, &AtomicBool::new(false), &mut |_| {});
        total.nodes += report.nodes;
        total.time += report.time;
    }
    total
}
