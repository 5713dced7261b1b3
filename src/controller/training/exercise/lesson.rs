//! An exercise that is a step of a lesson.

use std::time::Duration;

use shakmaty::{Move, Position};

use super::{Exercise, PAUSE, REFUTATION, Stage, Task, play};
use crate::coach::lessons::{Defence, Ruling, Sitting};
use crate::coach::review::Verdict;
use crate::model::game::Game;

impl Exercise {
    pub fn sitting(&self) -> Option<&Sitting> {
        match &self.task {
            Task::Lesson(sitting) => Some(sitting),
            _ => None,
        }
    }

    /// Whether the engine is wanted for its moves, and not for a verdict.
    pub fn is_played_out(&self) -> bool {
        self.sitting()
            .is_some_and(|it| it.step().goal.is_played_out())
    }

    pub(super) fn attempt_in_lesson(&mut self, m: Move, game: &mut Game, now: Duration) {
        let Task::Lesson(sitting) = &mut self.task else {
            return;
        };
        play(game, m);
        let ruling = sitting.rule(self.step, m, game);
        self.obey(ruling, game, now);
    }

    /// It is about the learner's move or, where there is no answer yet, about the position before it.
    pub(in super::super) fn take_defence(
        &mut self,
        defence: Defence,
        game: &mut Game,
        now: Duration,
    ) {
        let Task::Lesson(sitting) = &mut self.task else {
            return;
        };
        let end = &game.tree()[game.end()];
        match end
            .played()
            .filter(|_| end.position().turn() != self.solver)
        {
            Some(m) => {
                let ruling = sitting.rule_against(self.step, m, defence);
                self.obey(ruling, game, now);
            }
            None => {
                sitting.answer.splice(self.step.., defence.line);
                self.stage = Stage::Asking;
            }
        }
    }

    pub(super) fn take_verdict_in_lesson(&mut self, verdict: Verdict, game: &Game, now: Duration) {
        let Task::Lesson(sitting) = &mut self.task else {
            return;
        };
        let played = game.tree()[game.end()].played();
        let is_right = played.is_some_and(|m| sitting.accepts(self.step, m, &verdict));
        self.receive(is_right, Some(verdict), game, now);
    }

    /// Plays the other side's move.
    pub(super) fn answer_in_lesson(&mut self, game: &mut Game, now: Duration) {
        let Task::Lesson(sitting) = &mut self.task else {
            return;
        };
        sitting
            .answer
            .get(self.step)
            .into_iter()
            .for_each(|&m| play(game, m));
        self.step += 1;
        match sitting.follow_reply(self.step, game) {
            Some(Ruling::Wrong(_)) => {
                self.step -= 2;
                sitting.answer.truncate(self.step);
                self.receive(false, None, game, now);
            }
            Some(_) => self.stage = Stage::Solved,
            None => self.ask_in_lesson(game),
        }
    }

    /// The hint and the solution of an ending come from the engine, which is asked if there are none.
    pub(super) fn ask_in_lesson(&mut self, game: &mut Game) {
        let Task::Lesson(sitting) = &self.task else {
            return;
        };
        game.go_to(game.end());
        game.amend_notes(|notes| {
            let missing = Vec::from_iter(
                sitting
                    .note
                    .drawings
                    .iter()
                    .filter(|it| !notes.drawings().contains(it)),
            );
            missing.into_iter().for_each(|&it| notes.toggle_drawing(it));
        });
        self.stage = if sitting.answer.len() > self.step {
            Stage::Asking
        } else {
            Stage::Judging
        };
    }

    fn obey(&mut self, ruling: Ruling, game: &mut Game, now: Duration) {
        match ruling {
            Ruling::AskVerdict | Ruling::AskDefence => {
                (self.stage, self.last_try) = (Stage::Judging, None)
            }
            Ruling::Wrong(mut refutation) => {
                self.receive(false, None, game, now);
                refutation.truncate(REFUTATION);
                self.refutation = refutation;
            }
            Ruling::Reached => self.receive(true, None, game, now),
            Ruling::Answered => {
                self.receive(true, None, game, now);
                self.stage = Stage::Answering(now + PAUSE);
            }
            Ruling::Again(reply) => {
                self.receive(true, None, game, now);
                reply.into_iter().for_each(|m| play(game, m));
                game.pass_to(self.solver);
                self.stage = Stage::Asking;
            }
        }
    }
}
