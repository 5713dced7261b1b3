//! The moments that decided a game.

use super::{Class, Review, Verdict};

const MOST: usize = 3;
/// An error that the opponent handed straight back decided less than one that stood.
const WEIGHT_IF_FORGIVEN: f64 = 0.5;

impl Review {
    /// The indexes of the errors that mattered most, in the order of the game. An inaccuracy
    /// counts only in a game that has nothing worse.
    pub fn turning_points(&self) -> Vec<usize> {
        let has_mistake = self.known().any(|(_, it)| it.class >= Class::Mistake);
        let least = if has_mistake {
            Class::Mistake
        } else {
            Class::Inaccuracy
        };
        let mut errors: Vec<(usize, f64)> = (self.known())
            .filter(|(_, verdict)| verdict.class >= least)
            .map(|(index, verdict)| (index, self.weight(index, verdict)))
            .collect();
        errors.sort_by(|one, other| other.1.total_cmp(&one.1));
        let mut indexes: Vec<usize> = errors.iter().take(MOST).map(|it| it.0).collect();
        indexes.sort_unstable();
        indexes
    }

    fn weight(&self, index: usize, verdict: &Verdict) -> f64 {
        let reply = self.verdicts.get(index + 1).and_then(Option::as_ref);
        let forgiven = reply.map_or(0.0, |reply| reply.drop.min(verdict.drop));
        verdict.drop - forgiven * (1.0 - WEIGHT_IF_FORGIVEN)
    }
}
