//! Playing a game out by itself, move by move.

use std::time::Duration;

/// The speeds on offer, as moves a second.
const SPEEDS: [f32; 4] = [1.0, 2.0, 4.0, 0.5];

#[derive(Clone, Copy, Debug, Default)]
pub struct Replay {
    /// When the last move was shown; `None` while paused.
    shown_at: Option<Duration>,
    speed: usize,
}

impl Replay {
    pub fn speed(self) -> f32 {
        SPEEDS[self.speed]
    }

    /// When the next move is due; `None` while paused.
    pub fn due(self) -> Option<Duration> {
        Some(self.shown_at? + Duration::from_secs_f32(1.0 / self.speed()))
    }

    pub(super) fn count_from(&mut self, now: Duration) {
        self.shown_at = Some(now);
    }

    /// `false` if it was paused already.
    pub(super) fn pause(&mut self) -> bool {
        self.shown_at.take().is_some()
    }

    pub(super) fn next_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }
}
