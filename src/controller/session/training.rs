//! Choosing exercises, and keeping what comes of them.

use std::time::Duration;

use shakmaty::Move;

use super::Session;
use crate::coach::service::{self, News};
use crate::coach::train::{Day, Event};
use crate::controller::analysis::Pane;
use crate::controller::exercise::{Exercise, Stage, Task};
use crate::controller::job::{Cue, Job, Ticket};
use crate::controller::reply::{Answer, Lesson, Refusal, Reply};
use crate::controller::screen::Tab;
use crate::controller::training::{Page, TrainCommand, TrainingDone, TrainingJob};

const NO_EXERCISE: Refusal = Refusal::Nothing("no exercise on the board");
const EXERCISE: Reply = Reply::Lesson(Lesson::Exercise);
const ATTEMPT: Reply = Reply::Lesson(Lesson::Attempt);

impl Session {
    /// The one on the board.
    pub fn exercise(&self) -> Option<&Exercise> {
        self.training
            .exercise
            .as_ref()
            .filter(|_| self.screen.tab == Tab::Train)
    }

    pub fn day(&self) -> Day {
        self.world.day()
    }

    pub(super) fn train(&mut self, command: TrainCommand) -> Answer {
        if self.editor().is_some_and(|editor| !editor.is_untouched()) {
            return Err(Refusal::Editing);
        } else if self.training.puzzles.is_none()
            && !matches!(command, TrainCommand::Reveal | TrainCommand::Analyse)
        {
            if self.training.after_loading.replace(command).is_none() {
                self.jobs.push(Job::Training(TrainingJob::Load));
            }
            return Ok(Reply::Quiet);
        }
        match command {
            TrainCommand::Open(page) => self.open_page(page),
            TrainCommand::Puzzle(theme) => {
                let before = std::mem::replace(&mut self.training.theme, theme);
                self.next_puzzle()
                    .inspect_err(|_| self.training.theme = before)
            }
            TrainCommand::Choose(difficulty) => {
                self.preferences.settings.puzzles = difficulty;
                self.next_puzzle()
            }
            TrainCommand::Card => self.next_card(),
            TrainCommand::Practise(mistake) => Ok(self.start_exercise(Task::Card(*mistake))),
            TrainCommand::Report => Ok(Reply::Lesson(Lesson::Progress)),
            TrainCommand::Next => self.next_exercise(),
            TrainCommand::Reveal => {
                self.unsolved()?;
                self.with_exercise(|exercise, _| exercise.reveal());
                self.settle();
                self.play_out();
                Ok(ATTEMPT)
            }
            TrainCommand::Analyse => self.analyse_exercise(),
            TrainCommand::DropCard => {
                let Task::Card(mistake) = &self.exercise().ok_or(NO_EXERCISE)?.task else {
                    return Err(Refusal::Nothing("no card on the board"));
                };
                self.record(Event::DropCard(mistake.clone().into()));
                self.next_card().or_else(|_| self.next_puzzle())
            }
            TrainCommand::Import(path) => {
                self.training.is_importing = true;
                self.jobs.push(Job::Training(TrainingJob::Import(path)));
                Ok(Reply::Quiet)
            }
        }
    }

    pub(super) fn take_training(&mut self, done: TrainingDone) -> Answer {
        match done {
            TrainingDone::Loaded {
                progress,
                puzzles,
                warning,
            } => {
                self.training.rebase_on(progress);
                self.training.puzzles = Some(puzzles);
                warning.into_iter().for_each(|it| self.warnings.add(it));
                let waiting = self.training.after_loading.take();
                waiting.map_or(Ok(Reply::Quiet), |command| self.train(command))
            }
            TrainingDone::Recorded(count, stored) => {
                self.training.recording.drain(..count);
                self.training.rebase_on(stored);
                Ok(Reply::Quiet)
            }
            TrainingDone::Imported(result) => {
                self.training.is_importing = false;
                let (puzzles, summary) = result.map_err(Refusal::Failed)?;
                self.training.puzzles = Some(puzzles);
                Ok(Reply::Summary(summary))
            }
        }
    }

    pub(super) fn record(&mut self, event: Event) {
        self.training.progress.apply(&event);
        self.training.recording.push_back(event.clone());
        self.jobs.push(Job::Training(TrainingJob::Record(event)));
    }

    pub(super) fn start_exercise(&mut self, task: Task) -> Reply {
        self.training.page = match task {
            Task::Puzzle(_) => Page::Puzzles,
            Task::Card(_) | Task::Retry(..) => Page::Cards,
        };
        let exercise = Exercise::new(self.ticket(), task, self.world.now);
        // A puzzle is announced after the move that sets it up.
        let reply = if exercise.is_busy() {
            Reply::Quiet
        } else {
            EXERCISE
        };
        self.switch_board(Tab::Train, |session| {
            session.training.exercise = Some(exercise)
        });
        self.screen.uncover_board();
        reply
    }

    pub(super) fn attempt(&mut self, m: Move) -> Answer {
        let (exercise, game) = (self.unsolved()?, self.on_board());
        if exercise.is_busy() {
            return Err(Refusal::ComputersMove);
        } else if game.cursor() != game.end() {
            return Err(Refusal::Nothing(
                "no move to find here: go to the last position",
            ));
        }
        let (ticket, mut subject) = (self.ticket(), None);
        self.with_exercise(|exercise, now| subject = exercise.attempt(m, ticket, now));
        self.sound_move();
        Ok(subject.map_or(ATTEMPT, |subject| {
            self.ask_coach(ticket, service::Task::Judge(subject));
            Reply::Quiet
        }))
    }

    pub(super) fn exercise_hint(&mut self) -> Answer {
        if self.unsolved()?.is_busy() {
            return Err(Refusal::ComputersMove);
        }
        self.with_exercise(|exercise, _| exercise.give_hint());
        self.notice = None;
        Ok(self
            .exercise()
            .and_then(Exercise::hint)
            .map_or(Reply::Quiet, Reply::Hint))
    }

    pub(super) fn is_judging(&self, ticket: Ticket) -> bool {
        self.training
            .exercise
            .as_ref()
            .is_some_and(|it| it.stage == Stage::Judging(ticket))
    }

    pub(super) fn take_judgement(&mut self, news: News) -> Answer {
        match news {
            News::Judged(verdict) => {
                self.with_exercise(|exercise, now| exercise.take_verdict(*verdict, now))
            }
            News::Failed(problem) => {
                self.with_exercise(|exercise, _| exercise.go_on());
                return Err(Refusal::Failed(problem));
            }
            _ => {}
        }
        Ok(self.exercise().map_or(Reply::Quiet, |_| ATTEMPT))
    }

    pub(super) fn exercise_due(&self) -> Option<Duration> {
        let due = self.exercise()?.due()?;
        Some(if self.world.is_scripted {
            self.world.now
        } else {
            due
        })
    }

    pub(super) fn go_on_with_exercise(&mut self) -> Reply {
        let is_move = self
            .exercise()
            .is_some_and(|it| matches!(it.stage, Stage::Answering(_)));
        let is_lead_in = self.exercise().is_some_and(Exercise::awaits_lead_in);
        self.with_exercise(|exercise, _| exercise.go_on());
        if !is_move {
            return Reply::Quiet;
        }
        self.sound_move();
        if is_lead_in {
            EXERCISE
        } else {
            Reply::Moved(self.on_board().cursor())
        }
    }

    pub(super) fn analyse_exercise(&mut self) -> Answer {
        let exercise = self.exercise().ok_or(NO_EXERCISE)?;
        if !exercise.is_over() {
            return Err(Refusal::Solving);
        }
        let (title, game) = ("The exercise".to_owned(), exercise.aside.game().snapshot());
        self.analysis.pane = Pane::Engine;
        self.open_scratch(game, title, String::new());
        Ok(Reply::Position)
    }

    /// Acts on the exercise, and records its result if that has now been decided.
    fn with_exercise(&mut self, act: impl FnOnce(&mut Exercise, Duration)) {
        let Some(mut exercise) = self.training.exercise.take() else {
            return;
        };
        let stage = exercise.stage;
        act(&mut exercise, self.world.now);
        if let Some(event) = exercise.take_result(self.world.day()) {
            let before = self.training.progress.rating();
            self.record(event);
            exercise.rating_change = i32::from(self.training.progress.rating()) - i32::from(before);
        }
        if stage != exercise.stage && exercise.stage == Stage::Solved {
            self.sound(Cue::End);
        }
        self.training.exercise = Some(exercise);
    }

    fn unsolved(&self) -> Result<&Exercise, Refusal> {
        let exercise = self.exercise().filter(|exercise| !exercise.is_over());
        exercise.ok_or(Refusal::Nothing("no exercise to solve"))
    }

    fn open_page(&mut self, page: Page) -> Answer {
        let under_way = self.training.exercise.as_ref().filter(|it| !it.is_over());
        let has_due_card = !self.training.progress.due(self.day()).is_empty();
        let is_drawer_open = self.screen.drawer_open;
        let reply = match (page, under_way.map(|exercise| &exercise.task)) {
            (Page::Cards, None | Some(Task::Puzzle(_))) if has_due_card => self.next_card()?,
            (Page::Puzzles, None | Some(Task::Card(_) | Task::Retry(..))) => self.next_puzzle()?,
            _ if self.training.exercise.is_none() => self.next_puzzle()?,
            _ => {
                self.switch_board(Tab::Train, |_| {});
                EXERCISE
            }
        };
        self.training.page = page;
        self.screen.drawer_open |= is_drawer_open;
        Ok(reply)
    }

    fn next_exercise(&mut self) -> Answer {
        match self.exercise().map(|exercise| &exercise.task) {
            Some(Task::Puzzle(_)) => self.next_puzzle(),
            Some(&Task::Retry(_, done)) => {
                let later = self.reviewing.mistakes(self.own_sides());
                match later.into_iter().find(|&ply| ply > done) {
                    Some(ply) => self.retry(ply),
                    None if self.world.is_terminal => self.open_tab(Tab::Play),
                    None => self.open_tab(Tab::Analyse),
                }
            }
            Some(Task::Card(_)) => self.next_card().or_else(|_| self.next_puzzle()),
            None => Err(NO_EXERCISE),
        }
    }

    fn next_puzzle(&mut self) -> Answer {
        let training = &self.training;
        let puzzle = training.puzzles.as_ref().and_then(|puzzles| {
            puzzles.pick(
                training.theme,
                self.preferences.settings.puzzles,
                &training.progress,
                &mut self.world.luck,
            )
        });
        let puzzle = puzzle.ok_or(Refusal::Nothing("no puzzle of that theme"))?;
        Ok(self.start_exercise(Task::Puzzle(puzzle)))
    }

    /// The one after the card on the board, so that a card can be skipped.
    fn next_card(&mut self) -> Answer {
        let due = self.training.progress.due(self.day());
        let skipped = self
            .unsolved()
            .ok()
            .and_then(|exercise| exercise.task.mistake());
        let place = due.iter().position(|card| Some(&card.mistake) == skipped);
        let card = due.iter().cycle().nth(place.map_or(0, |place| place + 1));
        let mistake = card
            .ok_or(Refusal::Nothing("no card due today"))?
            .mistake
            .clone();
        Ok(self.start_exercise(Task::Card(mistake)))
    }
}
