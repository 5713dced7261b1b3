//! A move from the built-in engine.

use std::sync::atomic::AtomicBool;

use shakmaty::Position;

use super::request::{Decision, Request};
use crate::engine::levels::{self, Level};
use crate::engine::search::{Root, Searcher, TimeLeft};

const HASH_MB: usize = 16;
/// The other cores are left to the window, and to whatever else the user runs.
const THREADS: usize = 1;

#[derive(Default)]
pub struct Builtin {
    /// Its table is not allocated before a search needs it.
    searcher: Option<Searcher>,
}

impl Builtin {
    pub fn decide(
        &mut self,
        level: Level,
        request: &Request,
        stop: &AtomicBool,
    ) -> Option<Decision> {
        let root = Root::new(&request.start, &request.moves);
        if let Some(best) = levels::book_move(level, &root, request.seed) {
            return Some(Decision { best, score: None });
        }
        let time = request.clocks.map(|clocks| TimeLeft {
            own: clocks.left[root.position().turn()],
            increment: clocks.increment,
            moves_to_go: None,
        });
        let searcher = self
            .searcher
            .get_or_insert_with(|| Searcher::new(HASH_MB, THREADS));
        let line = levels::choose(level, searcher, &root, time, request.seed, stop)?;
        let line = match level {
            Level::MAX => request.tables.correct(root.position(), line),
            _ => line,
        };
        Some(Decision {
            best: *line.moves.first()?,
            score: Some(line.score),
        })
    }
}
