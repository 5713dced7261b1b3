//! A match between two engines. Each opening is played twice, with the colours swapped.

mod adjudication;
mod contestant;
mod game;
pub mod openings;
mod tally;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use self::contestant::Entrant;
pub use self::contestant::{Contestant, Program};
pub use self::game::{Forfeit, Played};
use self::openings::Opening;
pub use self::tally::Tally;

pub struct Contest {
    /// The first has White in the first game of each pair.
    pub contestants: [Contestant; 2],
    /// At least one. They start over when there are more pairs.
    pub openings: Vec<Opening>,
    pub games: usize,
    /// How far an engine may overstep its clock.
    pub time_margin: Duration,
    pub adjudicates: bool,
    pub concurrency: usize,
    pub seed: u64,
}

impl Contest {
    /// Hands over each game as it ends. An error from `on_game` ends the match.
    pub fn run<E>(&self, on_game: impl FnMut(Played) -> Result<(), E>) -> Result<(), E> {
        let (next_game, stop) = (&AtomicUsize::new(0), &AtomicBool::new(false));
        let (finished, games) = mpsc::channel();
        thread::scope(|scope| {
            for finished in vec![finished; self.concurrency.min(self.games)] {
                scope.spawn(move || {
                    let mut seats = self.contestants.each_ref().map(Entrant::new);
                    std::iter::repeat_with(|| next_game.fetch_add(1, Ordering::Relaxed))
                        .take_while(|&index| index < self.games)
                        .map_while(|index| game::play(self, index, &mut seats, stop))
                        .all(|played| finished.send(played).is_ok())
                });
            }
            let result = games.into_iter().try_for_each(on_game);
            stop.store(true, Ordering::Relaxed);
            result
        })
    }
}
