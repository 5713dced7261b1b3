//! The score of a match, and what it says about strength.

use std::collections::BTreeMap;
use std::fmt;

use super::game::{Ending, Forfeit, contestant_of};

/// Standard deviations on either side that hold 95% of a normal distribution.
const Z_95: f64 = 1.96;

/// Counted for the first contestant.
#[derive(Default)]
pub struct Tally {
    wins: usize,
    draws: usize,
    losses: usize,
    /// The points of each game, by pair.
    pairs: BTreeMap<usize, Vec<f64>>,
    forfeits: Vec<(usize, Forfeit)>,
}

pub struct Elo {
    /// Infinite when one side took every point.
    pub difference: f64,
    /// Half the width of the 95% interval, where the games are enough to bound it.
    pub error: Option<f64>,
}

impl Tally {
    pub fn add(&mut self, index: usize, ending: &Ending) {
        let (count, points) = match ending.winner.map(|color| contestant_of(color, index)) {
            Some(0) => (&mut self.wins, 1.0),
            Some(_) => (&mut self.losses, 0.0),
            None => (&mut self.draws, 0.5),
        };
        *count += 1;
        self.pairs.entry(index / 2).or_default().push(points);
        if let Some((color, forfeit)) = ending.forfeit {
            self.forfeits.push((contestant_of(color, index), forfeit));
        }
    }

    pub fn games(&self) -> usize {
        self.wins + self.draws + self.losses
    }

    pub fn forfeits(&self, contestant: usize, kind: Forfeit) -> usize {
        let of_kind = self
            .forfeits
            .iter()
            .filter(|&&one| one == (contestant, kind));
        of_kind.count()
    }

    pub fn elo(&self) -> Elo {
        let share = self.share();
        let error = self.standard_error().map(|deviation| {
            let reach = Z_95 * deviation;
            (elo_of(share + reach) - elo_of(share - reach)) / 2.0
        });
        Elo {
            difference: elo_of(share),
            error: error.filter(|error| error.is_finite() && *error > 0.0),
        }
    }

    fn points(&self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }

    fn share(&self) -> f64 {
        self.points() / self.games().max(1) as f64
    }

    /// The two games of a pair share an opening, so it is the pairs that are independent.
    fn standard_error(&self) -> Option<f64> {
        let whole = self.pairs.values().filter(|games| games.len() == 2);
        let shares: Vec<f64> = whole.map(|games| (games[0] + games[1]) / 2.0).collect();
        let count = shares.len() as f64;
        let mean = shares.iter().sum::<f64>() / count;
        let squares: f64 = shares.iter().map(|share| (share - mean).powi(2)).sum();
        (shares.len() > 1).then(|| (squares / (count - 1.0) / count).sqrt())
    }
}

fn elo_of(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "+{} ={} -{}, ", self.wins, self.draws, self.losses)?;
        let percent = 100.0 * self.share();
        write!(f, "{}/{} ({percent:.1}%)", self.points(), self.games())
    }
}

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let difference = self.difference;
        match self.error {
            _ if difference.is_infinite() => f.write_str("unknown (one side took every point)"),
            Some(error) => write!(f, "{difference:+.0} ± {error:.0} (95%)"),
            None => write!(f, "{difference:+.0} (too few games to tell the error)"),
        }
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::Color;

    use super::*;

    /// From the first contestant's results: `+`, `=` or `-`.
    fn tally(results: &str) -> Tally {
        let mut tally = Tally::default();
        for (index, result) in results.chars().enumerate() {
            let own = Color::from_white(index % 2 == 0);
            let ending = Ending {
                termination: crate::model::termination::Termination::Normal,
                winner: (result != '=').then_some(own ^ (result == '-')),
                forfeit: None,
                cause: String::new(),
            };
            tally.add(index, &ending);
        }
        tally
    }

    #[test]
    fn the_error_comes_from_the_pairs() {
        // Half the pairs score 1 and half score 0.5: 0.75, give or take 1.96 × 0.0251.
        let tally = tally(&"+++-".repeat(50));
        assert_eq!(tally.to_string(), "+150 =0 -50, 150/200 (75.0%)");
        assert_eq!(tally.elo().to_string(), "+191 ± 46 (95%)");
    }

    #[test]
    fn no_figure_is_given_that_the_games_cannot_support() {
        assert!(tally("----").elo().to_string().starts_with("unknown"));
        for results in ["=", "+=", "+-+-", "+++="] {
            assert_eq!(tally(results).elo().error, None, "{results}");
        }
    }
}
