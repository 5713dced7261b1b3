//! How one future differs from another in the things that last, by the built-in evaluation.

use shakmaty::{Chess, Color};

use super::future::Future;
use crate::engine::eval::aspects::{Aspect, Aspects};

/// Each future is looked at in a few quiet moments, since any one may be a fluke.
type Samples = [Aspects; 3];

/// In centipawns, for one side.
#[derive(Clone, Copy)]
pub struct Ledger {
    side: Color,
    this: Samples,
    other: Samples,
}

impl Ledger {
    /// `best` starts with a move of the side that this is for, and `reply` with the other's answer
    /// to a different one.
    pub fn between(best: &Future, reply: &Future) -> Self {
        Self {
            side: best.attacker(),
            this: samples(best, 2),
            other: samples(reply, 1),
        }
    }

    /// What `play` changes from its start.
    pub fn along(play: &Future) -> Self {
        Self {
            side: play.attacker(),
            this: samples(play, 1),
            other: [Aspects::of(play.position(0)); 3],
        }
    }

    /// For the other side, in the other future.
    pub fn reversed(self) -> Self {
        Self {
            side: !self.side,
            this: self.other,
            other: self.this,
        }
    }

    /// How much more of it this side has in this future.
    pub fn ours(&self, aspect: Aspect) -> i32 {
        self.growth(self.side, aspect)
    }

    /// How much less of it the other side has.
    pub fn denied(&self, aspect: Aspect) -> i32 {
        -self.growth(!self.side, aspect)
    }

    pub fn gain(&self, aspect: Aspect) -> i32 {
        self.ours(aspect) + self.denied(aspect)
    }

    /// How much more danger the other side's king is in.
    pub fn pressure(&self) -> i32 {
        self.ours(Aspect::Attack) + self.denied(Aspect::Shelter) + self.denied(Aspect::KingPlace)
    }

    /// How much safer this side's king is.
    pub fn safety(&self) -> i32 {
        self.reversed().pressure()
    }

    fn growth(&self, side: Color, aspect: Aspect) -> i32 {
        let total = |it: &Samples| it.iter().map(|it| it.get(side, aspect)).sum::<i32>();
        (total(&self.this) - total(&self.other)) / self.this.len() as i32
    }
}

fn samples(play: &Future, first: usize) -> Samples {
    let quiet = |least: usize| -> &Chess { play.position(play.pause_from(least)) };
    [first, first + 2, first + 4].map(|least| Aspects::of(quiet(least)))
}
