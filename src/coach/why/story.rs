//! A bad move with both of its lines played out.

use shakmaty::{Chess, Color, Move, Position};

use super::Case;
use super::future::Future;
use crate::engine::score::Score;
use crate::model::material::gain_of;
use crate::model::position::{after, along};

pub struct Story {
    pub mover: Color,
    /// The positions of the game, up to the one in which the move was played.
    pub past: Vec<Chess>,
    /// The opponent's move before it.
    pub previous: Option<Move>,
    pub played: Move,
    /// The play after the move, in which the opponent is the attacker.
    pub reply: Future,
    /// The play in its place, in which the mover is the attacker.
    pub best: Future,
    /// Both scores are from the mover's side.
    pub score: Score,
    pub best_score: Score,
}

impl Story {
    pub fn of(case: &Case) -> Self {
        let before = after(case.start, case.history);
        Self {
            mover: before.turn(),
            past: along(case.start, case.history),
            previous: case.history.last().copied(),
            played: case.played,
            reply: Future::settled(&after(&before, &[case.played]), &case.line.moves),
            best: Future::settled(&before, &case.best_line.moves),
            score: case.line.score,
            best_score: case.best_line.score,
        }
    }

    /// The move to recommend, if the engine gave one.
    pub fn better(&self) -> Option<Move> {
        self.best.get(0).filter(|&m| m != self.played)
    }

    /// Whether the best move allows the same capture as the bad one, but then takes something back.
    pub fn better_move_hits_back(&self) -> bool {
        let captures = |ply| self.best.get(ply).is_some_and(|m| m.is_capture());
        self.best.get(1) == self.reply.get(0) && captures(1) && captures(2)
    }

    /// How much worse the move is than the best, in centipawns.
    pub fn gap(&self) -> i32 {
        self.best_score.centipawns() - self.score.centipawns()
    }

    /// Whether the move only takes back what the opponent has just captured, so gains nothing.
    pub fn evens_a_trade(&self) -> bool {
        let (played, taken) = (self.played, gain_of(self.played));
        let is_answered =
            |previous: Move| previous.to() == played.to() && gain_of(previous) >= taken;
        played.is_capture() && self.previous.is_some_and(is_answered)
    }
}
