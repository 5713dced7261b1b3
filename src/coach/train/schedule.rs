//! When a card or a move of a repertoire comes back, by FSRS.

use std::sync::LazyLock;

use fsrs::{FSRS, MemoryState};
use serde::{Deserialize, Serialize};

/// The chance of still knowing something on the day that it is due.
const RETENTION: f32 = 0.9;
const LONGEST_REST: f32 = 365.0;

static MODEL: LazyLock<FSRS> = LazyLock::new(FSRS::default);

/// Days since 1970, in local time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(pub i32);

/// How an attempt went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// At the first try, with no hint.
    Solved,
    /// With a hint, or straight after being shown.
    Helped,
    Failed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    /// It waits for its turn among the day's new ones.
    New,
    #[default]
    Scheduled,
    /// Its last attempt failed, so it waits behind the others that are due.
    Failed,
    /// Kept only so that another review does not bring it back, and for what it cost.
    Dropped,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Schedule {
    /// For a new one, the day that it was made.
    pub due: Day,
    pub standing: Standing,
    /// `None` before the first attempt.
    pub memory: Option<Memory>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Memory {
    /// The days until it is known with the chance [`RETENTION`].
    pub stability: f32,
    /// From 1 to 10.
    pub difficulty: f32,
    pub first_day: Day,
    pub last_day: Day,
}

impl Schedule {
    pub fn new(today: Day) -> Self {
        Self {
            due: today,
            standing: Standing::New,
            memory: None,
        }
    }

    /// A new one is not: that is for the day's pace to say.
    pub fn is_due(self, today: Day) -> bool {
        matches!(self.standing, Standing::Scheduled | Standing::Failed) && self.due <= today
    }

    pub fn was_new_on(self, day: Day) -> bool {
        self.memory.is_some_and(|it| it.first_day == day)
    }

    pub(super) fn take(&mut self, grade: Grade, today: Day) {
        // Solving it again before its time shows nothing about remembering it.
        let is_early = grade != Grade::Failed && today < self.due;
        let state = self.memory.map(|it| MemoryState {
            stability: it.stability,
            difficulty: it.difficulty,
        });
        let rested = self
            .memory
            .map_or(0, |it| today.0.saturating_sub(it.last_day.0));
        let next = MODEL.next_states(state, RETENTION, rested.try_into().unwrap_or(0));
        let Some(next) = next
            .ok()
            .filter(|_| !is_early && self.standing != Standing::Dropped)
        else {
            return;
        };
        let (next, rest, standing) = match grade {
            Grade::Failed => (next.again.memory, 0.0, Standing::Failed),
            Grade::Helped => (next.hard.memory, 1.0, Standing::Scheduled),
            Grade::Solved => {
                let rest = next.good.interval.round().clamp(1.0, LONGEST_REST);
                (next.good.memory, rest, Standing::Scheduled)
            }
        };
        *self = Self {
            due: Day(today.0.saturating_add(rest as i32)),
            standing,
            memory: Some(Memory {
                stability: next.stability,
                difficulty: next.difficulty,
                first_day: self.memory.map_or(today, |it| it.first_day),
                last_day: today,
            }),
        };
    }
}
