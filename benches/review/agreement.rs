//! Our verdicts beside what each move loses by the reference.

use std::fmt;

use tabiya::internals::{Class, Evaluation, Review};

#[derive(Default)]
pub struct Agreement {
    games: usize,
    moves: usize,
    caught: Share,
    false_alarms: Share,
    named: Share,
}

#[derive(Default)]
struct Share {
    hits: u32,
    all: u32,
}

impl Agreement {
    pub fn add(&mut self, review: &Review, reference: &[Evaluation]) {
        self.games += 1;
        self.moves += review.verdicts.len();
        for (index, verdict) in review.known() {
            let chances = |ply: usize| reference[ply].win_percent(review.mover(index));
            let loss = chances(index) - chances(index + 1);
            if loss >= 20.0 {
                self.caught.count(verdict.class >= Class::Mistake);
            }
            if verdict.class == Class::Blunder {
                self.false_alarms.count(loss < 5.0);
                self.named.count(verdict.explanation.motif.is_some());
            }
        }
    }
}

impl Share {
    fn count(&mut self, is_hit: bool) {
        self.hits += u32::from(is_hit);
        self.all += 1;
    }
}

impl fmt::Display for Agreement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} games, {} moves", self.games, self.moves)?;
        writeln!(
            f,
            "Losses of 20 or more marked mistake or blunder: {}",
            self.caught
        )?;
        writeln!(f, "Our blunders that lose under 5: {}", self.false_alarms)?;
        writeln!(f, "Our blunders with a motif: {}", self.named)
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let percent = 100.0 * f64::from(self.hits) / f64::from(self.all.max(1));
        write!(f, "{} of {}, {percent:.1}%", self.hits, self.all)
    }
}
