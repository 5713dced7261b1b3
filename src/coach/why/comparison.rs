//! A bad move with both of its futures played out.

use shakmaty::{Chess, Color, Move, Position};

use super::Case;
use super::defence::stubborn;
use super::future::Future;
use super::probe::{Probe, chances};
use crate::coach::force::{best_capture, worth_of};
use crate::engine::score::Score;
use crate::engine::search::Line;
use crate::model::legality::landing;
use crate::model::material::gain_of;
use crate::model::position::{after, along};

/// Past this many centipawns, the difference between two scores says little.
const DECIDED: i32 = 800;
const SHORT_MATE: i32 = super::reason::SHORT_MATE as i32;

pub struct Comparison<'a> {
    pub mover: Color,
    /// The positions of the game, up to the one in which the move was played.
    pub past: Vec<Chess>,
    pub history: &'a [Move],
    pub played: Move,
    /// The play after the move, in which the opponent is the attacker.
    pub reply: Future,
    /// The play in its place, in which the mover is the attacker.
    pub best: Future,
    /// Both scores are from the mover's side.
    pub score: Score,
    pub best_score: Score,
    pub probe: Probe,
}

impl<'a> Comparison<'a> {
    pub fn of(case: &'a Case) -> Self {
        let before = after(&case.start, &case.history);
        let (next, probe) = (after(&before, &[case.played]), Probe::new(case.nodes));
        let reply = plainest(
            &next,
            &case.line.moves,
            opposite(case.line.score),
            None,
            &probe,
        );
        let (best, best_score) = (&case.best_line.moves, case.best_line.score);
        Self {
            mover: before.turn(),
            past: along(&case.start, &case.history),
            history: &case.history,
            played: case.played,
            reply,
            best: plainest(&before, best, best_score, Some(case.played), &probe),
            score: case.line.score,
            best_score,
            probe,
        }
    }

    pub fn before(&self) -> &Chess {
        self.best.position(0)
    }

    pub fn after(&self) -> &Chess {
        self.reply.position(0)
    }

    pub fn previous(&self) -> Option<Move> {
        self.history.last().copied()
    }

    /// The move to recommend, if the engine gave one.
    pub fn better(&self) -> Option<Move> {
        self.best.get(0).filter(|&m| m != self.played)
    }

    pub fn score_for_opponent(&self) -> Score {
        opposite(self.score)
    }

    /// How much worse the move is than the best, in centipawns.
    pub fn gap(&self) -> i32 {
        self.best_score.centipawns() - self.score.centipawns()
    }

    /// The same, unless the game is decided either way.
    pub fn telling_gap(&self) -> Option<i32> {
        let [was, is] = [self.best_score, self.score].map(Score::centipawns);
        (was > -DECIDED && is < DECIDED).then(|| self.gap())
    }

    /// The ply at which the better line loses a piece like the one that `capture` takes, if it is
    /// material down for that.
    pub fn also_loses(&self, capture: Move) -> Option<usize> {
        let is_alike = |&ply: &usize| {
            self.best
                .get(ply)
                .is_some_and(|m| m.capture() == capture.capture())
        };
        let is_the_same = |&ply: &usize| {
            self.best.moves()[ply].to() == capture.to() && capture.to() != landing(self.played)
        };
        let mut alike = [1, 3].into_iter().filter(is_alike);
        alike
            .find(|ply| is_the_same(ply) || self.best.outcome() <= -2)
            .filter(|_| gain_of(capture) > 1)
    }

    /// Whether the move only takes back what the opponent has just captured, so gains nothing.
    pub fn evens_a_trade(&self) -> bool {
        let (played, taken) = (self.played, gain_of(self.played));
        let is_answered = |it: Move| landing(it) == played.to() && gain_of(it) >= taken;
        let has_to = self.best.get(0).is_some_and(|m| m.to() == played.to());
        played.is_capture() && has_to && self.previous().is_some_and(is_answered)
    }
}

/// The engine's line, unless a plain capture does about as well: a hanging knight is a hanging
/// knight, even where an engine finds something cleverer.
fn plainest(
    start: &Chess,
    moves: &[Move],
    score: Score,
    barred: Option<Move>,
    probe: &Probe,
) -> Future {
    let line = Future::settled(start, moves);
    let capture = || {
        let (capture, won) = best_capture(start)?;
        let first = line.get(0)?;
        let is_plain = first.to() == capture.to()
            || first.is_capture() && worth_of(start, first, 2).min(gain_of(first)) >= won
            || score
                .mate_in()
                .is_some_and(|it| (1..=SHORT_MATE).contains(&it));
        if is_plain || barred.is_some_and(|m| m.to() == capture.to()) || line.outcome() > won + 2 {
            return None;
        }
        let Line {
            score: other,
            moves,
        } = probe.best_of(start, vec![capture])?;
        // A move to recommend has to be as good, and a punishment only good enough.
        let margin = if won > 1 && barred.is_none() {
            8.0
        } else {
            2.0
        };
        let is_sound = chances(other) + margin >= chances(score)
            && other
                .mate_in()
                .is_none_or(|it| !(-SHORT_MATE..=0).contains(&it))
            && (won > 1 || score.centipawns().abs() < DECIDED / 2)
            && (barred.is_none() || score.mate_in().is_none());
        is_sound.then(|| Future::settled(start, &moves))
    };
    stubborn(capture().unwrap_or(line), score, probe)
}

/// For the other side, near enough: a mate keeps its length.
fn opposite(score: Score) -> Score {
    let lead = Score::from_centipawns(-score.centipawns());
    score
        .mate_in()
        .map_or(lead, |moves| Score::from_mate_in(-moves))
}
