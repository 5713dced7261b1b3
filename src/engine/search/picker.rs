//! Hands out moves, the most promising first, and generates each kind only when its turn comes.

use shakmaty::{Chess, Move, Position};
use smallvec::SmallVec;

use super::checks::CheckingSquares;
use super::exchange::{exchange_wins, immediate_gain};
use super::history::{History, Precedents};
use super::noisy::{for_each_noisy, is_noisy};

/// More than any history gives.
const KILLER_PROMISE: i32 = 1 << 20;
/// As much as a good history gives.
const CHECK_PROMISE: i32 = 16_000;

#[derive(Clone, Copy)]
enum Stage {
    Remembered,
    FindNoisy,
    GoodNoisy,
    Quiet,
    BadNoisy,
}

pub struct Picker {
    stage: Stage,
    /// The table's move.
    remembered: Option<Move>,
    /// The quiet move that last cut off at this ply.
    killer: Option<Move>,
    context: Precedents,
    waiting: SmallVec<[(i32, Move); 64]>,
    /// Noisy moves that lose material, the most promising last.
    losing: SmallVec<[Move; 8]>,
    wants_quiet: bool,
    wants_losing: bool,
}

impl Picker {
    /// Gives every legal move once.
    pub fn all(remembered: Option<Move>, killer: Option<Move>, context: Precedents) -> Self {
        Self {
            stage: Stage::Remembered,
            remembered,
            killer,
            context,
            waiting: SmallVec::new(),
            losing: SmallVec::new(),
            wants_quiet: true,
            wants_losing: true,
        }
    }

    /// Gives the noisy moves that do not lose material.
    pub fn good_noisy(context: Precedents) -> Self {
        Self {
            wants_quiet: false,
            wants_losing: false,
            ..Self::all(None, None, context)
        }
    }

    pub fn skip_quiet(&mut self) {
        self.wants_quiet = false;
    }

    pub fn next(&mut self, position: &Chess, history: &History) -> Option<Move> {
        loop {
            match self.stage {
                Stage::Remembered => {
                    self.stage = Stage::FindNoisy;
                    if self.remembered.is_some() {
                        return self.remembered;
                    }
                }
                Stage::FindNoisy => {
                    self.find_noisy(position, history);
                    self.stage = Stage::GoodNoisy;
                }
                Stage::GoodNoisy => match self.take_best() {
                    Some(m) if exchange_wins(position, m, 0) => return Some(m),
                    Some(m) if self.wants_losing => self.losing.insert(0, m),
                    Some(_) => {}
                    None => {
                        if self.wants_quiet {
                            self.find_quiet(position, history);
                        }
                        self.stage = Stage::Quiet;
                    }
                },
                Stage::Quiet if self.wants_quiet && !self.waiting.is_empty() => {
                    return self.take_best();
                }
                Stage::Quiet => self.stage = Stage::BadNoisy,
                Stage::BadNoisy => return self.losing.pop(),
            }
        }
    }

    fn find_noisy(&mut self, position: &Chess, history: &History) {
        for_each_noisy(position, |m| {
            if Some(m) != self.remembered {
                let promise = 24 * immediate_gain(m) + history.of_noisy(position.turn(), m);
                self.waiting.push((promise - m.role() as i32, m));
            }
        });
    }

    fn find_quiet(&mut self, position: &Chess, history: &History) {
        let checks = CheckingSquares::of(position);
        for &m in &position.legal_moves() {
            if !is_noisy(m) && Some(m) != self.remembered {
                let promise = if Some(m) == self.killer {
                    KILLER_PROMISE
                } else {
                    history.of_quiet(&self.context, m)
                        + CHECK_PROMISE * i32::from(checks.include(m))
                };
                self.waiting.push((promise, m));
            }
        }
    }

    /// Cheaper than sorting, since a cutoff mostly comes early.
    fn take_best(&mut self) -> Option<Move> {
        let promises = self.waiting.iter().map(|&(promise, _)| promise);
        let (best, _) = promises.enumerate().max_by_key(|&(_, promise)| promise)?;
        Some(self.waiting.swap_remove(best).1)
    }
}
