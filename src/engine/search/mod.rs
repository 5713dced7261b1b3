//! Looks ahead for the best move. `docs/engine.md` describes the method.

mod budget;
mod checks;
mod correction;
mod deepening;
mod exchange;
mod history;
mod node;
mod noisy;
mod picker;
mod pruning;
mod quiescence;
mod reduction;
mod request;
mod table;
#[cfg(test)]
mod tests;
mod tree;
mod visit;
mod worker;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread;

use self::budget::Budget;
pub use self::exchange::exchange_wins;
pub use self::request::{Limits, Line, Report, Root, TimeLeft};
use self::table::Table;
use self::worker::{Memory, Shared, Worker};

/// The engine, with all that it remembers from one search to the next.
pub struct Searcher {
    table: Table,
    main: Memory,
    helpers: Vec<Memory>,
}

impl Searcher {
    pub fn new(hash_mb: usize, threads: usize) -> Self {
        Self {
            table: Table::new(hash_mb),
            main: Memory::default(),
            helpers: (1..threads).map(|_| Memory::default()).collect(),
        }
    }

    /// Forgets earlier searches, so that the next goes as it would in a new `Searcher`.
    pub fn clear(&mut self) {
        self.table.clear();
        self.main = Memory::default();
        self.helpers.fill_with(Memory::default);
    }

    /// Searches until a limit is met or `stop` is set, and reports each depth on the way.
    ///
    /// The answer has a line whenever there is a legal move. With one thread and no limit on
    /// time, the same calls always give the same answers.
    pub fn search(
        &mut self,
        root: &Root,
        limits: &Limits,
        stop: &AtomicBool,
        on_progress: &mut dyn FnMut(&Report),
    ) -> Report {
        self.table.start_search();
        let shared = Shared {
            table: &self.table,
            nodes: AtomicU64::new(0),
        };
        let main_is_done = AtomicBool::new(false);
        let budget = Budget::new(limits);
        thread::scope(|scope| {
            // Helpers search the same tree, and help only by what they leave in the table.
            for memory in &mut self.helpers {
                let helper = Worker::new(root, memory, &shared, Budget::endless(), &main_is_done);
                // A thread that the system refuses only makes the search slower.
                let _ = thread::Builder::new()
                    .spawn_scoped(scope, || helper.deepen(limits, &mut |_| {}));
            }
            let main = Worker::new(root, &mut self.main, &shared, budget, stop);
            let report = main.deepen(limits, on_progress);
            main_is_done.store(true, Ordering::Relaxed);
            report
        })
    }
}
