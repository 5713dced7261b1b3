//! A bad move with both of its lines played out.

use shakmaty::{Chess, Color, Move, Position};

use super::Case;
use super::play::Play;
use super::settle::after;
use crate::engine::score::Score;

pub struct Story {
    pub mover: Color,
    /// The positions of the game, up to the one in which the move was played.
    pub past: Vec<Chess>,
    /// The opponent's move before it.
    pub previous: Option<Move>,
    pub played: Move,
    /// The play after the move, in which the opponent is the attacker.
    pub reply: Play,
    /// The play in its place, in which the mover is the attacker.
    pub best: Play,
    /// Both scores are from the mover's side.
    pub score: Score,
    pub best_score: Score,
}

impl Story {
    pub fn of(case: &Case) -> Self {
        let mut before = case.start.clone();
        let mut past = vec![before.clone()];
        for &m in case.history {
            before.play_unchecked(m);
            past.push(before.clone());
        }
        Self {
            mover: before.turn(),
            past,
            previous: case.history.last().copied(),
            played: case.played,
            reply: Play::settled(&after(&before, case.played), &case.line.moves),
            best: Play::settled(&before, &case.best_line.moves),
            score: case.line.score,
            best_score: case.best_line.score,
        }
    }

    /// The move to recommend, if the engine gave one.
    pub fn better(&self) -> Option<Move> {
        self.best.get(0).filter(|&m| m != self.played)
    }

    /// Whether `m` takes the piece with which the opponent has just captured.
    pub fn takes_back(&self, m: Move) -> bool {
        let on_its_square = |previous: Move| previous.is_capture() && previous.to() == m.to();
        m.is_capture() && self.previous.is_some_and(on_its_square)
    }
}
