//! What is left of a review without its words and lines: enough to count, for thousands of games.

use std::collections::HashMap;
use std::sync::Arc;

use shakmaty::{ByColor, Color};

use super::accuracy::of_move;
use super::{Class, Review, SubjectKey, Verdict};
use crate::coach::motif::Motif;

pub type Digests = Arc<HashMap<SubjectKey, Arc<Digest>>>;

#[derive(Clone, Debug, PartialEq)]
pub struct Digest {
    pub accuracy: ByColor<Option<f32>>,
    /// In the order of the game.
    pub moves: Vec<Judged>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judged {
    /// Among the moves of the game, from 0.
    pub index: u16,
    pub mover: Color,
    pub class: Class,
    pub motif: Option<Motif>,
    pub is_missed: bool,
    /// How many in a hundred players find the better move, if that is known.
    pub ease: Option<u8>,
    pub drop: f32,
    /// The mover's winning chances after it.
    pub chances: f32,
}

impl Digest {
    pub fn of(review: &Review) -> Self {
        let judged = |(index, verdict)| Judged::of(review, index, verdict);
        Self {
            accuracy: ByColor::new_with(|side| review.accuracy(side).map(|it| it as f32)),
            moves: review.known().map(judged).collect(),
        }
    }
}

impl Judged {
    pub fn of(review: &Review, index: usize, verdict: &Verdict) -> Self {
        Self {
            index: index.try_into().unwrap_or(u16::MAX),
            mover: review.mover(index),
            class: verdict.class,
            motif: verdict.explanation.motif,
            is_missed: verdict.explanation.is_missed,
            ease: verdict.explanation.ease.map(|it| it.percent),
            drop: verdict.drop as f32,
            chances: verdict.evaluation.win_percent(review.mover(index)) as f32,
        }
    }

    pub fn accuracy(self) -> f64 {
        of_move(self.drop.into())
    }

    pub fn chances_of(self, side: Color) -> f32 {
        match side == self.mover {
            true => self.chances,
            false => 100.0 - self.chances,
        }
    }

    /// How good an exercise it makes; `None` for none at all. The best cost much, have one plain
    /// tactical point, and come from a game that was still open.
    pub fn clarity(self) -> Option<f32> {
        const DEAREST: f32 = 40.0;
        const LOST: f32 = 15.0;
        let is_plain = (self.motif).is_some_and(|it| it.is_tactic() && it != Motif::Combination);
        let weight = match self.class {
            _ if self.chances + self.drop < LOST => 0.1,
            Class::Mistake | Class::Blunder if is_plain => 1.0,
            Class::Blunder => 0.5,
            _ => 0.25,
        };
        // A move that a third of the player's peers find is as findable as any.
        let within_reach = self
            .ease
            .map_or(1.0, |it| (f32::from(it) / 33.0).clamp(0.1, 1.0));
        (self.class >= Class::Mistake)
            .then(|| weight * within_reach * self.drop.clamp(10.0, DEAREST))
    }
}
