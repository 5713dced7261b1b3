//! The user's rating, in puzzles or in games, by Glickman's Glicko system.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko_rating_period};

/// Typical of a Lichess puzzle that has been played often.
const PUZZLE_DEVIATION: f64 = 80.0;
/// With less, the rating would stop following a user who improves.
const LEAST_DEVIATION: f64 = 60.0;
/// Where Lichess also takes the question mark off a rating.
const SETTLED_DEVIATION: f64 = 110.0;
const GUESS_DEVIATION: f64 = 250.0;
const LOWEST: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
}

impl Default for Rating {
    /// Low enough to welcome a beginner, and so unsure that a strong player soon leaves it.
    fn default() -> Self {
        Self {
            value: 1000.0,
            deviation: 350.0,
        }
    }
}

impl Rating {
    /// Whether the arithmetic can go on from here, which a stored rating has to show.
    pub fn is_sound(self) -> bool {
        self.value.is_finite() && self.deviation.is_normal() && self.deviation > 0.0
    }

    pub(super) fn is_provisional(self) -> bool {
        self.deviation > SETTLED_DEVIATION
    }

    /// One that the user has chosen, and that a few games can put right.
    pub fn guessed(value: u16) -> Self {
        Self {
            value: value.into(),
            deviation: GUESS_DEVIATION,
        }
    }

    /// `has_won` is `None` for a draw.
    pub fn after_game(self, opponent: u16, has_won: Option<bool>) -> Self {
        self.after_puzzle(
            opponent,
            has_won.map_or(Outcomes::DRAW, |it| {
                if it { Outcomes::WIN } else { Outcomes::LOSS }
            }),
        )
    }

    pub(super) fn after_puzzle(self, rating: u16, outcome: Outcomes) -> Self {
        let puzzle = GlickoRating {
            rating: rating.into(),
            deviation: PUZZLE_DEVIATION,
        };
        self.after(&[(puzzle, outcome)])
    }

    fn after(self, results: &[(GlickoRating, Outcomes)]) -> Self {
        let before = GlickoRating {
            rating: self.value,
            deviation: self.deviation,
        };
        // The floor on the deviation stands in for Glicko's growth of it over time.
        let after = glicko_rating_period(&before, results, &GlickoConfig { c: 0.0 });
        Self {
            value: after.rating.max(LOWEST),
            deviation: after.deviation.max(LEAST_DEVIATION),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn glickmans_worked_example_comes_out() {
        let player = Rating {
            value: 1500.0,
            deviation: 200.0,
        };
        let against = |rating, deviation, outcome| (GlickoRating { rating, deviation }, outcome);
        let after = player.after(&[
            against(1400.0, 30.0, Outcomes::WIN),
            against(1550.0, 100.0, Outcomes::LOSS),
            against(1700.0, 300.0, Outcomes::LOSS),
        ]);
        let shown = format!("{:.0} {:.1}", after.value, after.deviation);
        assert_eq!(shown, "1464 151.4");
    }

    #[test]
    fn a_rating_settles_near_the_users_strength_and_never_freezes() {
        let mut rating = Rating::default();
        assert!(rating.is_provisional());
        for _ in 0..300 {
            let puzzle = rating.value as u16;
            let outcome = if puzzle < 1700 {
                Outcomes::WIN
            } else {
                Outcomes::LOSS
            };
            rating = rating.after_puzzle(puzzle, outcome);
        }
        assert!((rating.value - 1700.0).abs() < 25.0, "{rating:?}");
        assert!(!rating.is_provisional());
        assert_eq!(rating.deviation, LEAST_DEVIATION);
    }
}
