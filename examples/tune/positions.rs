//! Chooses the positions to learn from.
//!
//! Masters seldom give up material without compensation, and resign before simple endings.
//! Their positions alone would teach that material is cheap, so two kinds are added to them.

use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use shakmaty::{Chess, Move, Position};
use tabiya::internals::{Limits, Root, Searcher, exchange_wins};

/// Earlier positions recur in too many games.
const OPENING_PLIES: usize = 10;
const PLIES_BETWEEN_ENDINGS: usize = 14;
const ENDINGS_A_GAME: usize = 4;

pub struct Sampler {
    random: Rng,
    searcher: Searcher,
}

impl Sampler {
    pub fn new(seed: u64) -> Self {
        Self {
            random: Rng::with_seed(seed),
            searcher: Searcher::new(1, 1),
        }
    }

    /// A quiet position as it stood in the game.
    pub fn played(&mut self, game: &[Chess]) -> Option<Chess> {
        let start = self.any_of(game)?;
        game[start..]
            .iter()
            .find(|position| is_quiet(position))
            .cloned()
    }

    /// A quiet position after a few random moves, such as a search mostly sees.
    pub fn strayed(&mut self, game: &[Chess]) -> Option<Chess> {
        let mut position = game[self.any_of(game)?].clone();
        for _ in 0..self.random.usize(1..=4) {
            let m = self.random.choice(position.legal_moves())?;
            position.play_unchecked(m);
        }
        self.play_on(position, 0)
    }

    /// Quiet positions from playing on after the game's end.
    pub fn endings(&mut self, game: &[Chess]) -> Vec<Chess> {
        let next = |position: &Chess| self.play_on(position.clone(), PLIES_BETWEEN_ENDINGS);
        std::iter::successors(game.last().cloned(), next)
            .skip(1)
            .take(ENDINGS_A_GAME)
            .collect()
    }

    fn any_of(&mut self, game: &[Chess]) -> Option<usize> {
        self.random.choice(OPENING_PLIES..game.len())
    }

    /// The first quiet position at least `plies` on, if one comes soon.
    fn play_on(&mut self, mut position: Chess, plies: usize) -> Option<Chess> {
        for ply in 0..plies + 8 {
            if ply >= plies && is_quiet(&position) {
                return Some(position);
            }
            let m = self.quick_move(&position)?;
            position.play_unchecked(m);
        }
        None
    }

    fn quick_move(&mut self, position: &Chess) -> Option<Move> {
        let limits = Limits {
            depth: Some(1),
            ..Limits::default()
        };
        let root = Root::new(position, &[]);
        let report = self
            .searcher
            .search(&root, &limits, &AtomicBool::new(false), &mut |_| {});
        Some(report.lines.first()?.moves[0])
    }
}

fn is_quiet(position: &Chess) -> bool {
    let wins_material = |&m: &Move| exchange_wins(position, m, 1);
    !position.is_check()
        && !position.is_game_over()
        && !position.legal_moves().iter().any(wins_material)
}
