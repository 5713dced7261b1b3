//! Our verdicts beside what each move loses by the reference.

use std::fmt;

use tabiya::internals::{Class, Evaluation, Review};

use crate::plain::is_plain_error;

#[derive(Default)]
pub struct Agreement {
    games: usize,
    moves: usize,
    caught: Share,
    false_alarms: Share,
    named: Share,
    advised: Share,
    plain: Share,
}

#[derive(Default)]
struct Share {
    hits: u32,
    all: u32,
}

impl Agreement {
    pub fn add(&mut self, review: &Review, reference: &[i32]) {
        let positions = review.subject.positions();
        self.games += 1;
        self.moves += review.verdicts.len();
        for (index, verdict) in review.known() {
            let chances = |ply: usize| {
                Evaluation::Centipawns(reference[ply]).win_percent(review.mover(index))
            };
            let loss = chances(index) - chances(index + 1);
            if loss >= 20.0 {
                self.caught.count(verdict.class >= Class::Mistake);
            }
            if verdict.class == Class::Blunder {
                self.false_alarms.count(loss < 5.0);
            }
            if verdict.class >= Class::Mistake {
                self.named.count(verdict.explanation.motif.is_some());
                self.advised
                    .count(!verdict.explanation.best_text.is_empty());
            }
            let leads =
                [index, index + 1].map(|ply| reference[ply] * review.mover(index).fold_wb(1, -1));
            if review.subject.moves[index]
                .is_some_and(|m| is_plain_error(&positions[index], m, leads))
            {
                self.plain.count(verdict.class >= Class::Mistake);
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
        writeln!(f, "Plain errors marked mistake or blunder: {}", self.plain)?;
        writeln!(f, "Our mistakes and blunders with a motif: {}", self.named)?;
        writeln!(f, "And with a reason for the better move: {}", self.advised)
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let percent = 100.0 * f64::from(self.hits) / f64::from(self.all.max(1));
        write!(f, "{} of {}, {percent:.1}%", self.hits, self.all)
    }
}
