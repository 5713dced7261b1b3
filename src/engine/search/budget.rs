//! How much time and how many nodes a search may spend.

use std::time::{Duration, Instant};

use super::{Limits, TimeLeft};

/// Kept back for the move to reach the clock on a busy machine.
const OVERHEAD: Duration = Duration::from_millis(60);
/// The remaining time is shared as if the game had this many moves left.
const HORIZON: u32 = 22;

#[derive(Clone, Copy)]
pub struct Budget {
    started: Instant,
    nodes: u64,
    /// No new depth starts after this, give or take how unsure the search is.
    aim: Option<Duration>,
    /// The search breaks off here.
    deadline: Option<Duration>,
}

impl Budget {
    pub fn new(limits: &Limits) -> Self {
        let (aim, most) = limits.clock.map(share).unzip();
        Self {
            started: Instant::now(),
            nodes: limits.nodes.unwrap_or(u64::MAX),
            aim,
            deadline: most.into_iter().chain(limits.move_time).min(),
        }
    }

    pub fn endless() -> Self {
        Self::new(&Limits::default())
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn is_on_clock(&self) -> bool {
        self.aim.is_some()
    }

    pub fn is_out_of_nodes(&self, nodes: u64) -> bool {
        nodes >= self.nodes
    }

    pub fn is_out_of_time(&self) -> bool {
        self.deadline
            .is_some_and(|deadline| self.elapsed() >= deadline)
    }

    pub fn is_worth_another_depth(&self, doubt: &Doubt) -> bool {
        let allowed = |aim: Duration| aim.as_secs_f64() * doubt.time_factor();
        !self.is_out_of_time()
            && self
                .aim
                .is_none_or(|aim| self.elapsed().as_secs_f64() < allowed(aim))
    }
}

/// The time to aim at for this move, and the most that it may take.
fn share(clock: TimeLeft) -> (Duration, Duration) {
    let usable = clock.own.saturating_sub(OVERHEAD);
    let moves = clock.moves_to_go.unwrap_or(HORIZON).clamp(1, HORIZON);
    let aim = (usable / (moves + 1)).saturating_add(clock.increment / 2);
    let most = aim.saturating_mul(4).min(usable / moves.clamp(2, 3));
    (aim.min(most), most)
}

/// Signs that the best move so far may not stay the best.
pub struct Doubt {
    /// For how many depths in a row it has been the best.
    pub stable_depths: u8,
    /// The part of all nodes that went into it. The rest went into refuting its rivals.
    pub effort: f64,
    /// Centipawns lost since the depth before.
    pub fall: i32,
}

impl Doubt {
    fn time_factor(&self) -> f64 {
        let wavering = 1.3 - 0.07 * f64::from(self.stable_depths.min(7));
        let rivalry = 1.9 - 1.35 * self.effort;
        let worry = 1.0 + f64::from(self.fall.clamp(-10, 50)) / 100.0;
        wavering * rivalry * worry
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_never_takes_more_than_half_the_clock() {
        for own in [0, 1, 50, 100, 5_000, u64::MAX].map(Duration::from_millis) {
            for increment in [Duration::ZERO, Duration::from_secs(30), Duration::MAX] {
                for moves_to_go in [None, Some(0), Some(1), Some(40)] {
                    let (aim, most) = share(TimeLeft {
                        own,
                        increment,
                        moves_to_go,
                    });
                    assert!(aim <= most && most <= own / 2);
                }
            }
        }
    }
}
