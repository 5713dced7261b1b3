//! A position to learn from, and how far a set of weights is from its score.

use std::error::Error;

use shakmaty::Color;
use tabiya::internals::{Trace, read_fen};

/// A lead of this many centipawns multiplies the odds of winning by e.
const CENTIPAWNS_A_LOGIT: f32 = 190.0;
/// How much the game's result counts, where there is one, against the teacher's score.
const RESULT_SHARE: f32 = 0.15;
/// A wider miss is mostly a tactic that the teacher saw, so it pulls no harder than this.
const GREATEST_MISS: f32 = 0.08;

/// For the middlegame and for the endgame.
pub type Weight = [f32; 2];

pub struct Lesson {
    trace: Trace,
    /// White's expected points.
    target: f32,
}

impl Lesson {
    /// Reads a line that `label` wrote. A position that no weight bears on gives no lesson.
    pub fn read(line: &str) -> Result<Option<Self>, Box<dyn Error>> {
        let [fen, score, result] = line.split(';').collect::<Vec<_>>()[..] else {
            return Err(format!("expected FEN;score;result, but found \"{line}\"").into());
        };
        let taught = expected_points(score.parse()?);
        let points = match result {
            "1-0" => 1.0,
            "1/2-1/2" => 0.5,
            "0-1" => 0.0,
            _ => taught,
        };
        let target = taught + RESULT_SHARE * (points - taught);
        Ok(Trace::of(&read_fen(fen)?).map(|trace| Self { trace, target }))
    }

    pub fn squared_error(&self, weights: &[Weight]) -> f32 {
        (self.predict(weights).0 - self.target).powi(2)
    }

    /// Adds the slope of the Huber loss, by weight.
    pub fn add_gradient(&self, weights: &[Weight], gradient: &mut [Weight]) {
        let (points, chances) = self.predict(weights);
        let miss = (points - self.target).clamp(-GREATEST_MISS, GREATEST_MISS);
        let slope = 2.0 * miss * points * (1.0 - points) * chances / CENTIPAWNS_A_LOGIT;
        let slopes = self.shares().map(|share| share * slope);
        for &(feature, count) in &self.trace.features {
            for (sum, slope) in gradient[usize::from(feature)].iter_mut().zip(slopes) {
                *sum += slope * f32::from(count);
            }
        }
    }

    /// White's expected points, and the scale that went into them.
    fn predict(&self, weights: &[Weight]) -> (f32, f32) {
        let shares = self.shares();
        let worth = |&(feature, count): &(u16, i16)| {
            let weight = weights[usize::from(feature)];
            (weight[0] * shares[0] + weight[1] * shares[1]) * f32::from(count)
        };
        let blend: f32 = self.trace.features.iter().map(worth).sum();
        let chances = self.trace.chances[Color::from_white(blend > 0.0)];
        (expected_points(blend * chances), chances)
    }

    fn shares(&self) -> Weight {
        [self.trace.middlegame, 1.0 - self.trace.middlegame]
    }
}

fn expected_points(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / CENTIPAWNS_A_LOGIT).exp())
}
