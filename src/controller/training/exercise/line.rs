//! An exercise that is a line of a repertoire.

use std::time::Duration;

use shakmaty::{Chess, Move};

use super::{Exercise, PAUSE, Stage, Task, play, take_back_to};
use crate::coach::repertoire::{Line, Mode};
use crate::coach::train::Grade;
use crate::model::game::Game;
use crate::model::position::PositionKey;
use crate::model::tree::Tree;

/// Between the moves of a line that are well known.
const QUICK: Duration = Duration::from_millis(150);

impl Exercise {
    /// The move of a line that the user is shown: a new one, or the right one after a wrong try.
    pub fn pointed_move(&self) -> Option<Move> {
        let Task::Line(line) = &self.task else {
            return None;
        };
        let is_shown = line.modes.get(self.step) == Some(&Mode::Shown) || self.has_failed_step();
        line.moves
            .get(self.step)
            .copied()
            .filter(|_| is_shown && matches!(self.stage, Stage::Asking | Stage::Judging))
    }

    /// Plays the line's next move or, after its last, starts again to ask what was shown.
    pub(super) fn answer_in_line(&mut self, game: &mut Game, now: Duration) {
        let Task::Line(line) = &mut self.task else {
            return;
        };
        match line.moves.get(self.step) {
            Some(&m) => {
                if line.modes[self.step] != Mode::Played {
                    take_back_to(game, self.asked_at);
                    self.last_try = None;
                }
                play(game, m);
                self.step += 1;
            }
            None => {
                line.turn_to_asking();
                take_back_to(game, Tree::ROOT);
                (self.step, self.grade, self.last_try) = (0, Grade::Solved, None);
            }
        }
        self.go_on_in_line(game, now);
    }

    /// Another of the repertoire's answers is right too, and the line then goes on with its own.
    pub(super) fn attempt_in_line(&mut self, m: Move, game: &mut Game, now: Duration) {
        let Task::Line(line) = &self.task else { return };
        let position = game.tree()[game.end()].position();
        let (is_right, is_expected) = (
            line.repertoire.plays(position, m),
            line.moves[self.step] == m,
        );
        self.grade_step(is_right, position);
        play(game, m);
        self.receive(is_right, None, game, now);
        match (is_right, is_expected) {
            (true, true) => self.go_on_in_line(game, now),
            (true, false) => {
                self.step -= 1;
                self.stage = Stage::Answering(now + 3 * PAUSE);
            }
            // It is wrong whatever the engine says, which is only asked why.
            (false, _) => self.stage = Stage::Judging,
        }
    }

    /// Only the first try at a move that is asked counts.
    pub(super) fn grade_step(&mut self, is_right: bool, position: &Chess) {
        let Task::Line(line) = &self.task else { return };
        let grade = match line.modes.get(self.step) {
            Some(Mode::Asked | Mode::Fresh) if self.has_failed_step() => return,
            Some(Mode::Asked | Mode::Fresh) if !is_right => Grade::Failed,
            Some(Mode::Asked) if self.hint.is_none() => Grade::Solved,
            Some(Mode::Asked | Mode::Fresh) => Grade::Helped,
            _ => return,
        };
        self.answered.push((PositionKey::of(position), grade));
    }

    fn has_failed_step(&self) -> bool {
        self.last_try.as_ref().is_some_and(|it| !it.is_right)
    }

    /// After a move of a line. Its author's arrows show, unless they could give the next move away.
    fn go_on_in_line(&mut self, game: &mut Game, now: Duration) {
        let Task::Line(line) = &self.task else { return };
        self.stage = Stage::in_line(line, self.step, now);
        let notes = self
            .step
            .checked_sub(1)
            .and_then(|it| line.notes[it].as_deref());
        if let Some(notes) =
            notes.filter(|_| !matches!(line.modes.get(self.step), Some(Mode::Asked | Mode::Fresh)))
        {
            game.amend_notes(|it| *it = notes.clone());
        }
    }
}

impl Stage {
    /// Before the move `step` of a line. After its last move, what was shown is asked.
    pub(super) fn in_line(line: &Line, step: usize, now: Duration) -> Stage {
        let is_played = |step: Option<usize>| {
            step.and_then(|it| line.modes.get(it))
                .is_none_or(|&it| it == Mode::Played)
        };
        match line.modes.get(step) {
            None if line.modes.contains(&Mode::Shown) => Stage::Answering(now + 3 * PAUSE),
            None => Stage::Solved,
            Some(Mode::Played) if is_played(step.checked_sub(1)) && is_played(Some(step + 1)) => {
                Stage::Answering(now + QUICK)
            }
            Some(Mode::Played) => Stage::Answering(now + PAUSE),
            Some(_) => Stage::Asking,
        }
    }
}
