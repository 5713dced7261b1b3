//! Fits the weights to the lessons by gradient descent (Adam), from plain material values.

use std::error::Error;
use std::fs;
use std::path::Path;

use fastrand::Rng;
use tabiya::internals::{FEATURES, MATERIAL};

use crate::lesson::{Lesson, Weight};

const PLAIN_MATERIAL: [f32; 5] = [100.0, 300.0, 300.0, 500.0, 900.0];
const EPOCHS: usize = 30;
const BATCH: usize = 2048;
/// In centipawns. It falls to zero over the epochs.
const FIRST_STEP: f32 = 1.5;
/// Holds the weights of rare features near zero. Material is free of it.
const SHRINKAGE: f32 = 6e-11;
/// The last lessons, one in this many, are only used to check the fit.
const HELD_OUT: usize = 20;
const SEED: u64 = 1;

pub fn run(lessons: &Path) -> Result<Vec<Weight>, Box<dyn Error>> {
    let text = fs::read_to_string(lessons)?;
    let lessons = text
        .lines()
        .filter_map(|line| Lesson::read(line).transpose());
    let mut lessons = lessons.collect::<Result<Vec<_>, _>>()?;
    if lessons.len() < BATCH {
        return Err(format!("a fit needs at least {BATCH} lessons").into());
    }
    let held_out = lessons.split_off(lessons.len() - lessons.len() / HELD_OUT);
    eprintln!(
        "{} lessons, {} more held out, {FEATURES} features",
        lessons.len(),
        held_out.len()
    );

    let mut descent = Descent::from_plain_material();
    let mut random = Rng::with_seed(SEED);
    for epoch in 0..=EPOCHS {
        if epoch.is_multiple_of(10) {
            let [fitted, unseen] =
                [&lessons, &held_out].map(|lessons| mean_error(lessons, &descent.weights));
            eprintln!("epoch {epoch}: mean squared error {fitted:.5}, held out {unseen:.5}");
        }
        random.shuffle(&mut lessons);
        for batch in lessons.chunks_exact(BATCH) {
            descent.learn(batch, FIRST_STEP * (1.0 - epoch as f32 / EPOCHS as f32));
        }
    }
    Ok(descent.weights)
}

fn mean_error(lessons: &[Lesson], weights: &[Weight]) -> f64 {
    let errors = lessons
        .iter()
        .map(|lesson| f64::from(lesson.squared_error(weights)));
    errors.sum::<f64>() / lessons.len() as f64
}

struct Descent {
    weights: Vec<Weight>,
    shrinkage: Vec<f32>,
    slopes: Vec<[Slope; 2]>,
}

impl Descent {
    fn from_plain_material() -> Self {
        let mut weights = vec![[0.0; 2]; FEATURES];
        let mut shrinkage = vec![SHRINKAGE; FEATURES];
        for (role, value) in PLAIN_MATERIAL.into_iter().enumerate() {
            weights[MATERIAL.at([role])] = [value; 2];
            shrinkage[MATERIAL.at([role])] = 0.0;
        }
        Self {
            weights,
            shrinkage,
            slopes: vec![Default::default(); FEATURES],
        }
    }

    fn learn(&mut self, batch: &[Lesson], step: f32) {
        let mut gradient = vec![[0.0; 2]; FEATURES];
        for lesson in batch {
            lesson.add_gradient(&self.weights, &mut gradient);
        }
        for (feature, sums) in gradient.into_iter().enumerate() {
            for (phase, sum) in sums.into_iter().enumerate() {
                let weight = &mut self.weights[feature][phase];
                let slope = sum / batch.len() as f32 + self.shrinkage[feature] * *weight;
                *weight -= step * self.slopes[feature][phase].steadied(slope);
            }
        }
    }
}

/// The running averages of one weight's slope.
#[derive(Clone, Copy, Default)]
struct Slope {
    mean: f32,
    mean_square: f32,
}

impl Slope {
    /// The recent slope as a share of its usual size.
    fn steadied(&mut self, slope: f32) -> f32 {
        self.mean += 0.1 * (slope - self.mean);
        self.mean_square += 0.005 * (slope * slope - self.mean_square);
        self.mean / (self.mean_square.sqrt() + 1e-11)
    }
}
