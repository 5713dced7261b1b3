//! Which exercise comes next.

use std::sync::Arc;

use super::Training;
use super::exercise::Task;
use super::messages::{Page, TrainRefusal, TrainReply};
use crate::coach::lessons::{self, Lesson, Sitting};
use crate::coach::repertoire::{Course, Pacing};
use crate::coach::train::Difficulty;
use crate::coach::train::Puzzles;
use crate::controller::reply::{Answer, Reply};
use crate::controller::shared::boards::{Solving, Topic};
use crate::controller::shared::context::Context;
use crate::controller::shared::places::Tab;
use crate::model::game::Game;
use crate::settings::Skill;

impl Training {
    pub(super) fn open_page(&mut self, page: Page, cx: &mut Context) -> Answer {
        let under_way = self.exercise().filter(|it| !it.is_over());
        let has_due_card = !self.progress.due(cx.world.day()).is_empty();
        let is_drawer_open = cx.screen.drawer_open;
        let reply = match (page, under_way.map(|exercise| &exercise.task)) {
            (Page::Lessons, task) if !matches!(task, Some(Task::Lesson(_))) => self.learn(cx),
            (Page::Cards, None | Some(Task::Puzzle(_) | Task::Lesson(_))) if has_due_card => {
                self.next_card(cx)?
            }
            (Page::Puzzles, task) if !matches!(task, Some(Task::Puzzle(_))) => {
                self.next_puzzle(cx)?
            }
            (Page::Openings, _) if self.exercise.is_none() => self.rest(cx),
            _ if self.exercise.is_none() => self.next_puzzle(cx)?,
            _ => {
                cx.show_tab(Tab::Train);
                TrainReply::Exercise.into()
            }
        };
        self.page = page;
        cx.screen.drawer_open |= is_drawer_open;
        Ok(reply)
    }

    pub(super) fn next_puzzle(&mut self, cx: &mut Context) -> Answer {
        let difficulty = if self.is_climbing {
            Difficulty::Rising
        } else {
            cx.settings.puzzles
        };
        let luck = &mut cx.world.luck;
        let pick = |puzzles: &Puzzles| puzzles.pick(self.theme, difficulty, &self.progress, luck);
        let puzzle = self.puzzles().and_then(pick);
        Ok(self.start(Task::Puzzle(puzzle.ok_or(TrainRefusal::NoPuzzle)?), cx))
    }

    pub(super) fn learn(&mut self, cx: &mut Context) -> Reply {
        let is_open = |it: &&Arc<Lesson>| self.progress.next_step(it).is_some();
        let known = cx.settings.skill.map_or(0, Skill::sections_known);
        let sections = Vec::from_iter(lessons::BUNDLED.chunk_by(|a, b| a.section == b.section));
        let suiting = sections.into_iter().skip(known).flatten();
        let lesson = suiting
            .chain(self.lessons.lessons())
            .find(is_open)
            .unwrap_or(&lessons::BUNDLED[0]);
        self.take_up(lesson.clone(), cx)
    }

    pub(super) fn take_up(&mut self, lesson: Arc<Lesson>, cx: &mut Context) -> Reply {
        let number = self.progress.next_step(&lesson).unwrap_or(0);
        self.start_step(lesson, number, cx)
    }

    pub(super) fn start_step(
        &mut self,
        lesson: Arc<Lesson>,
        number: usize,
        cx: &mut Context,
    ) -> Reply {
        let sitting = Sitting::new(lesson, number, &mut cx.world.luck);
        self.start(Task::Lesson(sitting.into()), cx)
    }

    pub(super) fn next_of_set(&mut self, cx: &mut Context) -> Option<Reply> {
        let (mistake, rest) = (self.set.pop_front()?, std::mem::take(&mut self.set));
        let reply = self.start(Task::Card(mistake), cx);
        self.set = rest;
        Some(reply)
    }

    pub(super) fn after_card(&mut self, cx: &mut Context) -> Answer {
        let next = self.next_of_set(cx).map_or_else(|| self.next_card(cx), Ok);
        next.or_else(|_| match self.drill {
            Some((_, Pacing::Daily)) => Ok(self.rest(cx)),
            _ => self.next_puzzle(cx),
        })
    }

    pub(super) fn next_of_drill(&mut self, cx: &mut Context) -> Reply {
        let line = |(courses, pacing): &(Vec<_>, _)| {
            Course::next_line(courses, &self.progress, cx.world.day(), *pacing)
        };
        match self.drill.as_ref().and_then(line) {
            Some(line) => self.start(Task::Line(line), cx),
            None => self.next_card(cx).unwrap_or_else(|_| self.rest(cx)),
        }
    }

    /// Shows the tab with no exercise, and a board that takes no move.
    pub(super) fn rest(&mut self, cx: &mut Context) -> Reply {
        (self.exercise, self.judging, self.drill) = (None, None, None);
        cx.boards.put_aside(
            Tab::Train,
            Game::default(),
            Topic::Exercise(Solving::Waiting),
            false,
        );
        cx.show_tab(Tab::Train);
        TrainReply::Today.into()
    }

    /// The one after the card on the board, so that a card can be skipped.
    pub(super) fn next_card(&mut self, cx: &mut Context) -> Answer {
        let due = self.progress.due(cx.world.day());
        let skipped = self.unsolved(cx).ok().and_then(|it| it.task.mistake());
        let place = due.iter().position(|card| Some(&card.mistake) == skipped);
        let card = due.iter().cycle().nth(place.map_or(0, |place| place + 1));
        let mistake = card.ok_or(TrainRefusal::NoCardDue)?.mistake.clone();
        Ok(self.start(Task::Card(mistake), cx))
    }
}
