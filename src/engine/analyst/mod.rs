//! Asks one engine, built-in or UCI, what it thinks of a position.

#[cfg(test)]
mod tests;

use std::num::NonZero;
use std::sync::atomic::AtomicBool;
use std::thread;

use shakmaty::{Chess, Move};

use super::search::{Limits, Report, Root, Searcher};
use super::uci::client::{Engine, EngineError, Inquiry, Patience, Spec};
use crate::model::position::is_same_start;

const MOST_THREADS: usize = 8;
const LARGE_HASH_MB: usize = 128;
const OWN_LARGE_HASH_MB: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Builtin,
    External(Spec),
}

impl Choice {
    /// Stockfish where that is installed. Nothing is started.
    #[cfg(any(test, feature = "internals"))]
    pub fn best_installed() -> Self {
        super::uci::client::find_stockfish().map_or(Self::Builtin, |path| {
            Self::External(Spec {
                name: "Stockfish".to_owned(),
                ..Spec::at(&path)
            })
        })
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Builtin => "Tabiya",
            Self::External(spec) => &spec.name,
        }
    }
}

/// After an error it is only fit to be dropped, which ends any process.
pub struct Analyst {
    choice: Choice,
    mind: Mind,
}

enum Mind {
    Builtin(Box<Searcher>),
    External {
        engine: Box<Engine>,
        /// Where the game starts that the engine takes itself to be in.
        game: Option<Chess>,
    },
}

impl Analyst {
    /// `hash_mb` is for the built-in engine. Another keeps the size that the user gave it.
    pub fn start(choice: &Choice, hash_mb: usize, stop: &AtomicBool) -> Result<Self, EngineError> {
        let mind = match choice {
            Choice::Builtin => Mind::Builtin(Box::new(Searcher::new(hash_mb, 1))),
            Choice::External(spec) => Mind::External {
                engine: Box::new(Engine::start(spec, Patience::default(), stop)?),
                game: None,
            },
        };
        Ok(Self {
            choice: choice.clone(),
            mind,
        })
    }

    /// For live analysis: with a large table, and every core but the one that the window needs.
    /// What the user has set for another engine stands.
    pub fn start_large(choice: &Choice, stop: &AtomicBool) -> Result<Self, EngineError> {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let threads = (cores - 1).clamp(1, MOST_THREADS);
        let mind = match choice.clone() {
            Choice::Builtin => Mind::Builtin(Box::new(Searcher::new(OWN_LARGE_HASH_MB, threads))),
            Choice::External(mut spec) => {
                for (name, value) in [("Threads", threads), ("Hash", LARGE_HASH_MB)] {
                    spec.options
                        .entry(name.to_owned())
                        .or_insert(value.to_string());
                }
                Self::start(&Choice::External(spec), 0, stop)?.mind
            }
        };
        Ok(Self {
            choice: choice.clone(),
            mind,
        })
    }

    pub fn choice(&self) -> &Choice {
        &self.choice
    }

    /// Makes the next answer independent of the questions before it.
    pub fn forget(&mut self) {
        match &mut self.mind {
            Mind::Builtin(searcher) => searcher.clear(),
            Mind::External { game, .. } => *game = None,
        }
    }

    /// Searches the position after `moves` until a limit is met or `stop` is set.
    ///
    /// Every line is legal and has a move. Unless it was stopped, the answer has a line whenever
    /// there is a legal move.
    pub fn analyse(
        &mut self,
        start: &Chess,
        moves: &[Move],
        limits: &Limits,
        stop: &AtomicBool,
        on_progress: &mut dyn FnMut(&Report),
    ) -> Result<Report, EngineError> {
        match &mut self.mind {
            Mind::Builtin(searcher) => {
                Ok(searcher.search(&Root::new(start, moves), limits, stop, on_progress))
            }
            Mind::External { engine, game } => {
                if !game
                    .as_ref()
                    .is_some_and(|known| is_same_start(known, start))
                {
                    engine.new_game(start)?;
                    *game = Some(start.clone());
                }
                let inquiry = Inquiry {
                    start,
                    moves,
                    limits,
                };
                engine.analyse(&inquiry, stop, on_progress)
            }
        }
    }
}
