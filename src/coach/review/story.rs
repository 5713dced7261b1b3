//! How a game went: its opening, where it turned, and what there is to remember.

use std::collections::BTreeMap;

use shakmaty::{ByColor, Color};

use super::{Class, Pace, Review, Verdict};
use crate::coach::evaluation::Evaluation;
use crate::coach::motif::Motif;
use crate::model::game::Game;
use crate::model::notation::printed_san;
use crate::model::opening;
use crate::model::outcome::Reason;
use crate::model::tree::{NodeId, Tree};

const OPENING_PLIES: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    /// Its family, such as `Sicilian Defense`.
    pub opening: Option<&'static str>,
    /// `None` for a game that starts from another position, or turns within a few moves.
    pub after_opening: Option<Standing>,
    pub turn: Option<Turn>,
    pub is_over: bool,
    /// A side that was not losing on the board.
    pub lost_on_time: Option<Color>,
    pub lesson: Option<(Color, Lesson)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Level,
    Better(Color),
    Winning(Color),
}

/// The error that did most to bring about the final position.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub played: String,
    pub mover: Color,
    pub motif: Option<Motif>,
    pub is_missed: bool,
    pub leaves: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// With whether it was missed, and not allowed.
    Motif(Motif, bool),
    SlowDown,
    KeepTime,
}

impl Standing {
    fn of(evaluation: Evaluation) -> Self {
        let chances = evaluation.win_percent(Color::White);
        let leader = Color::from_white(chances > 50.0);
        match (chances - 50.0).abs() {
            ..7.0 => Self::Level,
            ..25.0 => Self::Better(leader),
            _ => Self::Winning(leader),
        }
    }

    fn leader(self) -> Option<Color> {
        match self {
            Self::Level => None,
            Self::Better(leader) | Self::Winning(leader) => Some(leader),
        }
    }
}

impl Review {
    /// Of a complete review of `game`. The lesson is for the `own` side, or else for the loser.
    pub fn story(&self, game: &Game, own: ByColor<bool>) -> Option<Story> {
        let nodes: Vec<NodeId> = game.tree().line_after(Tree::ROOT).collect();
        let (last, end) = self
            .known()
            .last()
            .filter(|_| self.is_complete() && nodes.len() == self.verdicts.len())?;
        let leader = Standing::of(end.evaluation).leader();
        let turn = self.turn(leader);
        let flagged = game
            .outcome()
            .filter(|it| it.reason == Reason::Time)
            .and_then(|it| it.winner)
            .map(Color::other);
        let pupil = Color::ALL.into_iter().find(|&it| own[it] && !own[!it]);
        let pupil = pupil
            .or(flagged)
            .or(leader.map(Color::other))
            .or(turn.map(|it| self.mover(it.0)));
        let has_no_pupil = own.white == own.black;
        let lost_on_time = flagged.filter(|&it| leader != Some(!it));
        let lesson = |player| match lost_on_time {
            Some(loser) if loser == player => Some((player, Lesson::KeepTime)),
            _ => Some((
                player,
                self.lesson(player, turn.map(|it| it.0), game, &nodes)?,
            )),
        };
        // An early turn is told as such, and not as a bad opening as well.
        let opening_end = OPENING_PLIES.min(turn.map_or(last + 1, |it| it.0));
        let is_usual_start = self.subject.start == shakmaty::Chess::new();
        Some(Story {
            opening: opening::at(game.tree(), game.end())
                .and_then(|it| it.name.split([':', ',']).next()),
            after_opening: self
                .evaluation(opening_end)
                .filter(|_| is_usual_start && opening_end >= OPENING_PLIES / 2)
                .map(Standing::of),
            turn: turn.map(|(index, verdict)| Turn {
                played: printed_san(game.tree(), nodes[index]),
                mover: self.mover(index),
                motif: verdict.explanation.motif,
                is_missed: verdict.explanation.is_missed,
                leaves: Standing::of(verdict.evaluation),
            }),
            lost_on_time,
            lesson: pupil.and_then(lesson).or_else(|| {
                Color::ALL
                    .into_iter()
                    .filter(|_| has_no_pupil)
                    .find_map(lesson)
            }),
            is_over: game.outcome().is_some(),
        })
    }

    /// The costliest error of the loser's that was never made good, or else the costliest of all.
    fn turn(&self, leader: Option<Color>) -> Option<(usize, &Verdict)> {
        let is_lost = |it: &Verdict| Standing::of(it.evaluation).leader() == leader;
        let last_hope = self
            .known()
            .filter(|it| !is_lost(it.1))
            .last()
            .map_or(0, |it| it.0);
        let errors = || {
            self.known()
                .filter(|it| Class::of_drop(it.1.drop) >= Class::Mistake)
        };
        let by_cost = |one: &(usize, &Verdict), other: &(usize, &Verdict)| {
            one.1.drop.total_cmp(&other.1.drop)
        };
        let decisive = errors().filter(|it| it.0 >= last_hope && leader != Some(self.mover(it.0)));
        decisive
            .max_by(by_cost)
            .or_else(|| errors().max_by(by_cost))
    }

    fn lesson(
        &self,
        player: Color,
        turn: Option<usize>,
        game: &Game,
        nodes: &[NodeId],
    ) -> Option<Lesson> {
        let is_own_error =
            |it: &(usize, &Verdict)| self.mover(it.0) == player && it.1.class >= Class::Mistake;
        let errors: Vec<_> = self.known().filter(is_own_error).collect();
        let paces: Vec<Pace> = errors
            .iter()
            .filter_map(|it| Pace::of(game, nodes[it.0]))
            .collect();
        let hasty = paces
            .iter()
            .filter(|it| matches!(it, Pace::Hasty { .. }))
            .count();
        for (count, lesson) in [
            (hasty, Lesson::SlowDown),
            (paces.len() - hasty, Lesson::KeepTime),
        ] {
            if count >= 2 && 2 * count > errors.len() {
                return Some(lesson);
            }
        }
        let mut costs = BTreeMap::<(Motif, bool), f64>::new();
        for (index, verdict) in errors {
            // The error that the story tells of is the one that will be remembered.
            let weight = if turn == Some(index) { 2.0 } else { 1.0 };
            if let Some(motif) = verdict.explanation.motif {
                // A tactic that is overlooked is easier to mend than a judgement.
                let weight = weight * if motif.is_tactic() { 3.0 } else { 1.0 };
                *costs
                    .entry((motif, verdict.explanation.is_missed))
                    .or_default() += weight * verdict.cost();
            }
        }
        let ((motif, is_missed), _) = costs
            .into_iter()
            .max_by(|one, other| one.1.total_cmp(&other.1))?;
        Some(Lesson::Motif(motif, is_missed))
    }
}
