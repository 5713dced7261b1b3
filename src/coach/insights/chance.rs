//! Telling a weakness from bad luck.

use super::Tally;

/// How often luck alone may give a finding of one kind.
const FALSE_ALARMS: f64 = 0.05;

/// Whether a result that is so many standard deviations bad stays unlikely as the worst of `compared`.
pub fn is_real(deviations: f64, compared: usize) -> bool {
    let chance = libm::erfc(deviations / std::f64::consts::SQRT_2) / 2.0;
    chance * (compared as f64) < FALSE_ALARMS
}

/// How far `part` falls below the rest of `all`, each beside its par. A player whose rating lags
/// behind is above or below par everywhere, and that says nothing of one part.
pub fn shortfall(part: &Tally, all: &Tally) -> f64 {
    let (own, rest) = (part.count() as f64, (all.count() - part.count()) as f64);
    let usual = (all.surplus - part.surplus) / rest;
    let variance = part.variance / own.powi(2) + (all.variance - part.variance) / rest.powi(2);
    (usual - part.surplus / own) / variance.sqrt()
}

/// One value a game, such as what the player lost in it less what the opponent did. The moves of
/// one game depend on each other, so it is games that are counted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    pub sum: f64,
    squares: f64,
}

impl Sample {
    pub fn add(&mut self, value: f64) {
        self.sum += value;
        self.squares += value * value;
    }

    /// How far above 0 it is.
    pub fn deviations(self) -> f64 {
        self.sum / self.squares.sqrt().max(f64::MIN_POSITIVE)
    }
}

/// How far the first share lies above the second. Each is a count, and of how many.
pub fn gap(first: (usize, usize), second: (usize, usize)) -> f64 {
    let [hits, all, other_hits, other_all] =
        [first.0, first.1, second.0, second.1].map(|it| it as f64);
    let pooled = (hits + other_hits) / (all + other_all);
    let variance = pooled * (1.0 - pooled) * (all.recip() + other_all.recip());
    (hits / all - other_hits / other_all) / variance.sqrt()
}
