//! The exercise on the board, and what is kept of it.

mod choose;
pub mod exercise;
#[cfg(test)]
mod lesson_tests;
pub mod messages;
pub mod syllabus;
#[cfg(test)]
mod tests;
pub mod verbs;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use self::exercise::{Exercise, Stage, Task};
use self::messages::{Page, TrainCommand, TrainDone, TrainJob, TrainRefusal, TrainReply};
use self::syllabus::Syllabus;
use crate::coach::lessons::{self};
use crate::coach::repertoire::{Course, Due, Pacing};
use crate::coach::review::Subject;
use crate::coach::train::{Mistake, Progress, ProgressEvent, Puzzles, Theme};
use crate::controller::job::Cue;
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::shared::boards::{Solving, Topic};
use crate::controller::shared::context::Context;
use crate::controller::shared::event::{Event, Request};
use crate::controller::shared::places::Tab;
use crate::controller::shared::shown::MoveCommand;
use crate::controller::shared::work::Pending;
use crate::model::game::Game;
use crate::model::position::PositionKey;
use crate::model::tree::Tree;
use crate::settings::Skill;

#[derive(Debug, Default)]
pub struct Training {
    page: Page,
    theme: Option<Theme>,
    /// Whether its puzzles come from the easiest up.
    is_climbing: bool,
    lessons: Syllabus,
    /// Its game is the Train tab's aside.
    exercise: Option<Exercise>,
    /// The mistakes that are to follow it.
    set: VecDeque<Mistake>,
    /// Both repertoires whole, and what is being drilled of them.
    courses: Vec<Arc<Course>>,
    drill: Option<(Vec<Arc<Course>>, Pacing)>,
    judging: Option<Pending>,
    progress: Progress,
    /// `None` until they are first needed.
    puzzles: Option<Puzzles>,
    /// What waits for the puzzles and the progress to be read.
    after_loading: Option<TrainCommand>,
    is_importing: bool,
    /// Events on their way to the disk, the oldest first.
    recording: Vec<ProgressEvent>,
}

impl Training {
    pub fn page(&self) -> Page {
        self.page
    }

    pub fn theme(&self) -> Option<Theme> {
        self.theme
    }

    pub fn lessons(&self) -> &Syllabus {
        &self.lessons
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref()
    }

    /// The same, while it is on the board.
    pub fn shown(&self, cx: &Context) -> Option<&Exercise> {
        self.exercise().filter(|_| cx.boards.tab() == Tab::Train)
    }

    /// How many more follow in the set that is being practised.
    pub fn left_in_set(&self) -> usize {
        self.set.len()
    }

    /// The moves of both repertoires, and the cards.
    pub fn due_today(&self, cx: &Context) -> (Due, usize) {
        let today = cx.world.day();
        (
            Course::due(&self.courses, &self.progress, today),
            self.progress.due(today).len(),
        )
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn puzzles(&self) -> Option<&Puzzles> {
        self.puzzles.as_ref()
    }

    pub fn is_importing(&self) -> bool {
        self.is_importing
    }

    pub(super) fn is_busy(&self, cx: &Context) -> bool {
        let is_waiting = self.shown(cx).map(Exercise::solving) == Some(Solving::Waiting);
        self.after_loading.is_some() || self.is_importing || self.lessons.is_reading() || is_waiting
    }

    pub(super) fn run(&mut self, command: TrainCommand, cx: &mut Context) -> Answer {
        cx.boards.check_no_touched_setup()?;
        match command {
            TrainCommand::Reveal => {
                self.unsolved(cx)?;
                self.act(cx, |exercise, game, _| exercise.reveal(game));
                cx.emit(Event::PlayOut);
                Ok(TrainReply::Attempt.into())
            }
            TrainCommand::Analyse => cx.explore_exercise(),
            TrainCommand::PlayOn => {
                let exercise = self.shown(cx).ok_or(Refusal::NoExercise)?;
                let solver = exercise
                    .is_over()
                    .then_some(exercise.solver)
                    .ok_or(Refusal::Solving)?;
                cx.emit(Request::PlayOn(
                    cx.boards.position_to_play()?.into(),
                    solver,
                ));
                Ok(Reply::Quiet)
            }
            _ if self.puzzles.is_none() => {
                if self.after_loading.replace(command).is_none() {
                    self.lessons.read_kept(cx);
                    cx.send(TrainJob::Load);
                }
                Ok(Reply::Quiet)
            }
            TrainCommand::Open(page) => self.open_page(page, cx),
            TrainCommand::Lesson(lesson) => Ok(self.take_up(lesson, cx)),
            TrainCommand::LessonNamed(name) => {
                let lesson = lessons::named(self.lessons.lessons(), &name).cloned();
                Ok(self.take_up(lesson.ok_or(TrainRefusal::NotALesson(name))?, cx))
            }
            TrainCommand::Learn => Ok(self.learn(cx)),
            TrainCommand::ListLessons => Ok(TrainReply::Lessons.into()),
            TrainCommand::Again => {
                let sitting = self
                    .shown(cx)
                    .and_then(Exercise::sitting)
                    .ok_or(TrainRefusal::NoLessonShown)?;
                Ok(self.start_step(sitting.lesson.clone(), sitting.number, cx))
            }
            TrainCommand::AddCourse(path) => {
                self.lessons.add(path, cx);
                Ok(Reply::Quiet)
            }
            TrainCommand::ForgetCourse(path) => {
                self.lessons.forget(&path, cx);
                Ok(Reply::Noted)
            }
            TrainCommand::Climb(theme) => {
                (self.theme, self.is_climbing) = (Some(theme), true);
                self.next_puzzle(cx)
            }
            TrainCommand::Puzzle(theme) => {
                self.is_climbing = false;
                let before = std::mem::replace(&mut self.theme, theme);
                self.next_puzzle(cx).inspect_err(|_| self.theme = before)
            }
            TrainCommand::Choose(difficulty) => {
                (cx.settings.puzzles, self.is_climbing) = (difficulty, false);
                self.next_puzzle(cx)
            }
            TrainCommand::Card => self.next_card(cx),
            TrainCommand::Enter => match self.due_today(cx) {
                (Due { due: 0, new: 0, .. }, 0)
                    if cx.settings.skill == Some(Skill::New) && self.progress.attempted() == 0 =>
                {
                    Ok(self.learn(cx))
                }
                (Due { due: 0, new: 0, .. }, 0) => self.open_page(self.page, cx),
                _ => Ok(self.rest(cx)),
            },
            TrainCommand::Drill(courses, pacing) => {
                self.drill = Some((courses, pacing));
                Ok(self.next_of_drill(cx))
            }
            TrainCommand::Practise(mistakes) => {
                // Puzzles on the same motif follow a set of them.
                if let [first, rest @ ..] = &mistakes[..]
                    && !rest.is_empty()
                {
                    let shared = first
                        .motif
                        .filter(|_| rest.iter().all(|it| it.motif == first.motif));
                    self.theme = shared.and_then(Theme::for_motif);
                }
                self.set = mistakes.into();
                self.next_of_set(cx)
                    .map_or_else(|| self.next_puzzle(cx), Ok)
            }
            TrainCommand::Load => Ok(Reply::Quiet),
            TrainCommand::Report => Ok(TrainReply::Progress.into()),
            TrainCommand::Next => match self.shown(cx).ok_or(Refusal::NoExercise)?.task {
                Task::Puzzle(_) => self.next_puzzle(cx),
                Task::Card(_) => self.after_card(cx),
                Task::Lesson(ref it) if !it.is_last() => {
                    Ok(self.start_step(it.lesson.clone(), it.number + 1, cx))
                }
                Task::Lesson(ref it) => Ok(match self.lessons.after(&it.lesson) {
                    Some(next) => self.take_up(next.clone(), cx),
                    None => self.rest(cx),
                }),
                Task::Line(_) => Ok(self.next_of_drill(cx)),
                Task::Retry(_, ply) => {
                    cx.emit(Event::RetryAfter(ply));
                    Ok(Reply::Quiet)
                }
            },
            TrainCommand::DropCard => {
                let Task::Card(mistake) = &self.shown(cx).ok_or(Refusal::NoExercise)?.task else {
                    return Err(TrainRefusal::NoCardShown.into());
                };
                self.record(ProgressEvent::DropCard(mistake.clone().into()), cx);
                self.after_card(cx)
            }
            TrainCommand::Import(path) => {
                self.is_importing = true;
                cx.send(TrainJob::Import(path));
                Ok(Reply::Quiet)
            }
        }
    }

    pub(super) fn take(&mut self, command: MoveCommand, cx: &mut Context) -> Answer {
        let (game, solving) = (cx.on_board(), self.exercise().map(Exercise::solving));
        let m = match &command {
            MoveCommand::Play(input) => Some(input.resolve(game.position())?),
            MoveCommand::Hint => None,
            MoveCommand::Undo | MoveCommand::Redo => return Err(Refusal::GameIsAside),
        };
        match (m, solving.ok_or(Refusal::NoExercise)?) {
            (_, Solving::Waiting) => Err(Refusal::ComputersMove),
            (None, Solving::Over) => Err(Refusal::NothingToSolve),
            (None, Solving::Asked) => {
                self.act(cx, |exercise, game, _| exercise.give_hint(game));
                cx.screen.notice = None;
                let hint = self.exercise().and_then(|it| it.hint(cx.on_board()));
                Ok(hint.map_or(Reply::Quiet, Reply::Hint))
            }
            (Some(m), Solving::Over) => cx.try_moves(&[m]),
            (Some(_), _) if game.cursor() != game.end() => Err(TrainRefusal::NotAtTheEnd.into()),
            (Some(m), Solving::Asked) => {
                self.act(cx, |exercise, game, now| exercise.attempt(m, game, now));
                cx.sound_move();
                cx.settle();
                Ok(self.report_attempt(cx))
            }
        }
    }

    pub(super) fn finish(&mut self, done: TrainDone, cx: &mut Context) -> Answer {
        match done {
            TrainDone::Judged(Ok(verdict)) => {
                self.act(cx, |it, game, now| it.take_verdict(*verdict, game, now));
                Ok(self.report_attempt(cx))
            }
            TrainDone::Defended(Ok(defence)) => {
                let is_start = self.shown(cx).is_some_and(|it| it.last_try.is_none())
                    && cx.on_board().end() == Tree::ROOT;
                self.act(cx, |it, game, now| it.take_defence(defence, game, now));
                Ok(if is_start {
                    TrainReply::Exercise.into()
                } else {
                    self.report_attempt(cx)
                })
            }
            TrainDone::Defended(Err(failure)) => {
                self.rest(cx);
                Err(failure.into())
            }
            TrainDone::Course(path, lessons) => self.lessons.take(path, lessons, cx),
            TrainDone::Judged(Err(failure)) => {
                self.act(cx, |exercise, game, _| exercise.ask_again(game));
                Err(failure.into())
            }
            TrainDone::Loaded(result) => {
                let (waiting, (progress, puzzles)) = (self.after_loading.take(), result?);
                self.rebase_on(progress);
                self.puzzles = Some(puzzles);
                waiting.map_or(Ok(Reply::Quiet), |command| self.run(command, cx))
            }
            TrainDone::Recorded(count, stored) => {
                self.recording.drain(..count);
                self.rebase_on(stored);
                Ok(Reply::Quiet)
            }
            TrainDone::Imported(result) => {
                self.is_importing = false;
                let (imported, puzzles) = result?;
                self.puzzles = Some(puzzles);
                Ok(TrainReply::Imported(imported).into())
            }
        }
    }

    /// When the board moves by itself.
    pub(super) fn due(&self, cx: &Context) -> Option<Duration> {
        let (Stage::Answering(due) | Stage::Refusing(due)) = self.shown(cx)?.stage else {
            return None;
        };
        Some(if cx.world.is_scripted {
            cx.world.now
        } else {
            due
        })
    }

    pub(super) fn tick(&mut self, cx: &mut Context) -> Reply {
        let (stage, end) = (self.exercise().map(|it| it.stage), cx.on_board().end());
        self.act(cx, Exercise::go_on);
        let Some(Stage::Answering(_)) = stage else {
            return Reply::Quiet;
        };
        cx.sound_move();
        match self.exercise() {
            // Of the moves that a line is played through, only the last is worth a word.
            Some(it) if matches!(it.task, Task::Line(_)) && it.solving() == Solving::Waiting => {
                Reply::Quiet
            }
            Some(it)
                if it.sitting().is_some()
                    && it.stage != Stage::Asking
                    && it.stage != Stage::Judging =>
            {
                TrainReply::Attempt.into()
            }
            Some(it) if end == Tree::ROOT || matches!(it.task, Task::Line(_)) => {
                TrainReply::Exercise.into()
            }
            _ => Reply::Moved(cx.on_board().cursor()),
        }
    }

    /// The You page shows the progress.
    pub(super) fn follow(&mut self, cx: &mut Context) {
        if cx.boards.tab() == Tab::You && self.after_loading.is_none() && self.puzzles.is_none() {
            self.run(TrainCommand::Load, cx).ok();
        }
    }

    pub(super) fn set_courses(&mut self, courses: Vec<Arc<Course>>) {
        // A drill of a whole repertoire goes on with it as it is now.
        for drilled in self.drill.iter_mut().flat_map(|it| &mut it.0) {
            let place = self.courses.iter().position(|it| it == drilled);
            *drilled = place.map_or(drilled.clone(), |it| courses[it].clone());
        }
        self.courses = courses;
    }

    pub(super) fn forget(&mut self, games: Vec<(PositionKey, i64)>, cx: &mut Context) {
        if !games.is_empty() {
            self.record(ProgressEvent::Forgot(games, cx.world.day()), cx);
        }
    }

    pub(super) fn guess(&mut self, rating: u16, cx: &mut Context) {
        self.record(ProgressEvent::Guess(rating), cx);
    }

    pub(super) fn add_cards(&mut self, mistakes: Vec<Mistake>, cx: &mut Context) {
        if !mistakes.is_empty() {
            let day = cx.world.day();
            self.record(ProgressEvent::Mistakes { mistakes, day }, cx);
        }
    }

    pub(super) fn retry(&mut self, mistake: Mistake, ply: usize, cx: &mut Context) -> Reply {
        self.start(Task::Retry(mistake, ply), cx)
    }

    /// A retry ends with the game that it is from.
    pub(super) fn drop_retry(&mut self, cx: &mut Context) {
        if let Some(Task::Retry(..)) = self.exercise().map(|exercise| &exercise.task) {
            (self.exercise, self.judging) = (None, None);
            cx.boards.asides.remove(&Tab::Train);
        }
    }

    fn record(&mut self, event: ProgressEvent, cx: &mut Context) {
        self.progress.apply(&event);
        self.recording.push(event.clone());
        cx.send(TrainJob::Record(event));
    }

    /// Takes the progress as stored, and adds what the file has not got.
    fn rebase_on(&mut self, stored: Progress) {
        self.progress = stored;
        self.recording.iter().for_each(|it| self.progress.apply(it));
    }

    fn start(&mut self, task: Task, cx: &mut Context) -> Reply {
        self.page = match task {
            Task::Puzzle(_) => Page::Puzzles,
            Task::Card(_) | Task::Retry(..) => Page::Cards,
            Task::Line(_) => Page::Openings,
            Task::Lesson(_) => Page::Lessons,
        };
        self.drill
            .take_if(|_| matches!(self.page, Page::Puzzles | Page::Lessons));
        self.set.clear();
        let (exercise, game) = Exercise::new(task, cx.world.now);
        let (solving, flipped) = (exercise.solving(), exercise.solver.is_black());
        self.judging = consult(&exercise, &game, cx);
        self.exercise = Some(exercise);
        cx.boards
            .put_aside(Tab::Train, game, Topic::Exercise(solving), flipped);
        cx.show_tab(Tab::Train);
        cx.screen.uncover_board();
        match solving {
            // A puzzle is announced after the move that sets it up.
            Solving::Waiting => Reply::Quiet,
            _ => TrainReply::Exercise.into(),
        }
    }

    /// Acts on the exercise. The board, the engine and the record then follow from its stage.
    fn act(&mut self, cx: &mut Context, act: impl FnOnce(&mut Exercise, &mut Game, Duration)) {
        let aside = cx.boards.asides.get_mut(&Tab::Train);
        let Some((aside, mut exercise)) = aside.zip(self.exercise.take()) else {
            return;
        };
        let stage = exercise.stage;
        aside.board.edit(|it| act(&mut exercise, it, cx.world.now));
        aside.topic = Topic::Exercise(exercise.solving());
        let game = aside.board.game().snapshot();
        self.judging = consult(&exercise, &game, cx);
        for event in exercise.take_results(cx.world.day()) {
            let before = self.progress.rating();
            self.record(event, cx);
            exercise.rating_change = i32::from(self.progress.rating()) - i32::from(before);
        }
        if stage != exercise.stage && exercise.stage == Stage::Solved {
            cx.sound(Cue::End);
        }
        self.exercise = Some(exercise);
    }

    fn report_attempt(&self, cx: &Context) -> Reply {
        let judged = self.shown(cx).filter(|it| it.stage != Stage::Judging);
        judged.map_or(Reply::Quiet, |_| TrainReply::Attempt.into())
    }

    fn unsolved(&self, cx: &Context) -> Result<&Exercise, Refusal> {
        let exercise = self.shown(cx).filter(|exercise| !exercise.is_over());
        exercise.ok_or(Refusal::NothingToSolve)
    }
}

/// Starts the job that `exercise` waits for, if it waits for one.
fn consult(exercise: &Exercise, game: &Game, cx: &mut Context) -> Option<Pending> {
    let subject = (exercise.stage == Stage::Judging).then(|| Subject::of(game).into())?;
    Some(cx.start(match exercise.is_played_out() {
        true => TrainJob::Defend(cx.world.tables.clone(), subject),
        false => TrainJob::Judge(cx.settings.analyst(), subject),
    }))
}
