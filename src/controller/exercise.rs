//! One puzzle or mistake being solved on the board.

use std::time::Duration;

use shakmaty::{Color, Move, Position};

use super::aside::Aside;
use super::contest::Hint;
use super::job::Ticket;
use crate::coach::evaluation::Evaluation;
use crate::coach::motif::Motif;
use crate::coach::review::{Subject, Verdict};
use crate::coach::train::{Day, Event, Grade, Mistake, Puzzle};
use crate::model::game::Game;
use crate::model::tree::Tree;

/// Long enough to see a move before the board answers it.
const PAUSE: Duration = Duration::from_millis(600);

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Puzzle(Puzzle),
    Card(Mistake),
    /// A mistake of the open game, made with this ply.
    Retry(Mistake, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The opponent moves at this time.
    Answering(Duration),
    Asking,
    /// The engine is weighing a move that is not the known answer.
    Judging(Ticket),
    /// A wrong move is on the board until this time.
    Refusing(Duration),
    Solved,
    Revealed,
}

/// The solver's last move, and how it was received.
#[derive(Clone, Debug)]
pub struct Try {
    pub played: Move,
    pub is_right: bool,
    /// The engine's, if it was asked.
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    pub task: Task,
    pub aside: Aside,
    pub solver: Color,
    pub stage: Stage,
    pub last_try: Option<Try>,
    /// The best that can still come of it.
    pub grade: Grade,
    /// What it did to the user's rating.
    pub rating_change: i32,
    /// How many moves of the answer have been played.
    step: usize,
    hints: u8,
    is_reported: bool,
}

impl Task {
    pub fn mistake(&self) -> Option<&Mistake> {
        match self {
            Self::Puzzle(_) => None,
            Self::Card(mistake) | Self::Retry(mistake, _) => Some(mistake),
        }
    }

    fn answer(&self) -> &[Move] {
        match self {
            Self::Puzzle(puzzle) => &puzzle.solution,
            Self::Card(mistake) | Self::Retry(mistake, _) => &mistake.best_line,
        }
    }
}

impl Exercise {
    pub(super) fn new(id: u64, task: Task, now: Duration) -> Self {
        let (start, solver, stage) = match &task {
            Task::Puzzle(puzzle) => (
                &puzzle.before,
                !puzzle.before.turn(),
                Stage::Answering(now + PAUSE),
            ),
            Task::Card(mistake) | Task::Retry(mistake, _) => {
                (&mistake.position, mistake.position.turn(), Stage::Asking)
            }
        };
        Self {
            aside: Aside::new(id, Game::new(start.clone()), solver.is_black()),
            task,
            solver,
            stage,
            last_try: None,
            grade: Grade::Solved,
            rating_change: 0,
            step: 0,
            hints: 0,
            is_reported: false,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::Revealed)
    }

    /// Whether it is the board's turn, and not the solver's.
    pub fn is_busy(&self) -> bool {
        !self.is_over() && self.stage != Stage::Asking
    }

    pub fn hint(&self) -> Option<Hint> {
        let game = self.aside.game();
        let is_asked = self.stage == Stage::Asking && game.cursor() == game.end();
        let &next = self.task.answer().get(self.step).filter(|_| is_asked)?;
        match self.hints {
            0 => None,
            1 => Some(Hint::Piece(next)),
            _ => Some(Hint::Move(next)),
        }
    }

    /// Whether no move has been made yet. The solver may have drawn an arrow all the same.
    pub(super) fn awaits_lead_in(&self) -> bool {
        self.aside.game().end() == Tree::ROOT
    }

    pub(super) fn due(&self) -> Option<Duration> {
        match self.stage {
            Stage::Answering(due) | Stage::Refusing(due) => Some(due),
            _ => None,
        }
    }

    pub(super) fn give_hint(&mut self) {
        self.look_at_end();
        self.hints = self.hints.saturating_add(1);
        if self.grade == Grade::Solved {
            self.grade = Grade::Helped;
        }
    }

    /// Plays the solver's legal move. Returns what the engine has to judge, if anything.
    pub(super) fn attempt(&mut self, m: Move, ticket: Ticket, now: Duration) -> Option<Subject> {
        self.play(m);
        let is_mate = self.aside.game().position().is_checkmate();
        let is_right = match &self.task {
            Task::Puzzle(puzzle) => puzzle.accepts(self.step, m),
            task if is_mate || task.answer().first() == Some(&m) => true,
            task if task.mistake().is_some_and(|it| it.played == m) => false,
            _ => {
                (self.stage, self.last_try) = (Stage::Judging(ticket), None);
                return Some(Subject::of(self.aside.game()));
            }
        };
        self.receive(
            Try {
                played: m,
                is_right,
                verdict: None,
            },
            now,
        );
        None
    }

    /// Any move that is not so much as an inaccuracy is as good as the answer.
    pub(super) fn take_verdict(&mut self, verdict: Verdict, now: Duration) {
        let game = self.aside.game();
        if let Some(played) = game.tree()[game.end()].played() {
            // All mates count alike on the scale, and so does a large enough lead.
            let wants_mate = self.task.mistake().is_some_and(|it| {
                it.is_missed && matches!(it.motif, Some(Motif::Mate | Motif::BackRankMate))
            });
            let mates = matches!(verdict.evaluation, Evaluation::Mate { winner, .. } if winner == self.solver);
            let is_right = !verdict.class.is_error() && (mates || !wants_mate);
            self.receive(
                Try {
                    played,
                    is_right,
                    verdict: Some(verdict),
                },
                now,
            );
        }
    }

    /// Does what the stage was waiting to do: the opponent's move, or taking the solver's back.
    pub(super) fn go_on(&mut self) {
        match (&self.task, self.stage) {
            (Task::Puzzle(puzzle), Stage::Answering(_)) if self.awaits_lead_in() => {
                self.play(puzzle.lead_in)
            }
            (_, Stage::Answering(_)) => {
                self.play(self.task.answer()[self.step]);
                self.step += 1;
            }
            (_, Stage::Refusing(_) | Stage::Judging(_)) => self.take_back(),
            _ => return,
        }
        self.stage = Stage::Asking;
    }

    /// Adds the rest of the answer, and leaves the cursor in front of it.
    pub(super) fn reveal(&mut self) {
        self.go_on();
        let here = self.aside.game().end();
        for m in self
            .task
            .answer()
            .iter()
            .skip(self.step)
            .copied()
            .collect::<Vec<_>>()
        {
            self.play(m);
        }
        self.aside.play.go_to(here);
        (self.stage, self.grade, self.last_try) = (Stage::Revealed, Grade::Failed, None);
    }

    /// What to record, once: at the first wrong move, or else at the end.
    pub(super) fn take_result(&mut self, day: Day) -> Option<Event> {
        let is_decided = self.is_over() || self.grade == Grade::Failed;
        if !is_decided || std::mem::replace(&mut self.is_reported, true) {
            return None;
        }
        let grade = self.grade;
        match &self.task {
            Task::Puzzle(puzzle) => Some(Event::Puzzle {
                id: puzzle.id.clone(),
                rating: puzzle.rating,
                grade,
            }),
            Task::Card(mistake) => Some(Event::Card {
                mistake: mistake.clone().into(),
                grade,
                day,
            }),
            // The answer was in sight a moment ago, so this says nothing of what is remembered.
            Task::Retry(..) => None,
        }
    }

    fn receive(&mut self, attempt: Try, now: Duration) {
        self.stage = if attempt.is_right {
            (self.step, self.hints) = (self.step + 1, 0);
            let has_more = matches!(self.task, Task::Puzzle(_))
                && self.step + 1 < self.task.answer().len()
                && self.aside.game().is_live();
            if has_more {
                Stage::Answering(now + PAUSE)
            } else {
                Stage::Solved
            }
        } else {
            self.grade = Grade::Failed;
            // The arrows of a verdict take longer to read.
            Stage::Refusing(now + PAUSE * if attempt.verdict.is_some() { 3 } else { 1 })
        };
        self.last_try = Some(attempt);
    }

    fn look_at_end(&mut self) {
        self.aside.play.go_to(self.aside.game().end());
    }

    fn play(&mut self, m: Move) {
        self.look_at_end();
        // An answer that runs on past an automatic draw ends there.
        self.aside.play.change(|game| game.play(m)).ok();
    }

    /// Not by Undo, since the solver may have drawn an arrow meanwhile.
    fn take_back(&mut self) {
        self.look_at_end();
        let delete = |game: &mut Game| {
            game.delete_from_here();
            Ok(())
        };
        self.aside.play.change(delete).ok();
    }
}
