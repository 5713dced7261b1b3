//! Accuracy, by Lichess's published formulas.

use shakmaty::Color;

use super::Review;

impl Review {
    /// From 0 to 100, over the moves judged so far. `None` before the first of `side`.
    pub fn accuracy(&self, side: Color) -> Option<f64> {
        let moves: Vec<(f64, f64)> = (self.known())
            .filter(|&(index, _)| self.mover(index) == side)
            .map(|(index, verdict)| (of_move(verdict.drop), self.volatility(index)))
            .collect();
        let sum = |term: fn(f64, f64) -> f64| -> f64 {
            let terms = moves
                .iter()
                .map(|&(accuracy, weight)| term(accuracy, weight));
            terms.sum()
        };
        let weighted = sum(|accuracy, weight| accuracy * weight) / sum(|_, weight| weight);
        // One move of accuracy 0 would make the harmonic mean 0, whatever the others were.
        let harmonic = moves.len() as f64 / sum(|accuracy, _| accuracy.max(1.0).recip());
        (!moves.is_empty()).then(|| weighted.midpoint(harmonic))
    }

    /// How much the winning chances swing in the window of positions that ends after the move.
    /// The first moves share the first whole window.
    fn volatility(&self, index: usize) -> f64 {
        let width = (self.verdicts.len() / 10).clamp(2, 8);
        let first = (index + 2).saturating_sub(width);
        let chances: Vec<f64> = (first..first + width)
            .filter_map(|ply| Some(self.evaluation(ply)?.win_percent(Color::White)))
            .collect();
        standard_deviation(&chances).clamp(0.5, 12.0)
    }
}

pub(super) fn of_move(drop: f64) -> f64 {
    (103.1668 * (-0.043_544_15 * drop).exp() - 3.1669 + 1.0).clamp(0.0, 100.0)
}

fn standard_deviation(values: &[f64]) -> f64 {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares = values.iter().map(|value| (value - mean).powi(2));
    (squares.sum::<f64>() / count).sqrt()
}
