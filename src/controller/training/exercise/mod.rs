//! One puzzle, mistake, line or step of a lesson being solved on a board.

mod lesson;
mod line;

use std::time::Duration;

use shakmaty::{Chess, Color, Move, Position};

use crate::coach::evaluation::Evaluation;
use crate::coach::lessons::{Sitting, solo_reply};
use crate::coach::repertoire::Line;
use crate::coach::review::{Class, Verdict};
use crate::coach::train::{Day, Grade, Mistake, ProgressEvent, Puzzle};
use crate::coach::why::{Advice, advise_on};
use crate::controller::reply::Hint;
use crate::controller::shared::boards::Solving;
use crate::model::game::Game;
use crate::model::position::{PositionKey, after};
use crate::model::tree::{NodeId, Tree};

/// Long enough to see a move before the board answers it.
const PAUSE: Duration = Duration::from_millis(600);

/// How much of the answer to a wrong move is played out, in plies.
const REFUTATION: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Puzzle(Puzzle),
    Card(Mistake),
    /// A mistake of the open game, made with this ply.
    Retry(Mistake, usize),
    Line(Line),
    Lesson(Box<Sitting>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The opponent moves at this time.
    Answering(Duration),
    Asking,
    /// The engine is weighing a move that is not the known answer.
    Judging,
    /// A wrong move is being refuted on the board, which next changes at this time.
    Refusing(Duration),
    Solved,
    Revealed,
}

/// The solver's last move, and how it was received.
#[derive(Clone, Debug)]
pub struct Try {
    pub played: Move,
    /// The position that it led to.
    pub after: Chess,
    pub is_right: bool,
    /// The engine's, if it was asked.
    pub verdict: Option<Verdict>,
}

#[derive(Debug)]
pub struct Exercise {
    pub task: Task,
    pub solver: Color,
    pub stage: Stage,
    pub last_try: Option<Try>,
    /// The best that can still come of it.
    pub grade: Grade,
    /// What it did to the user's rating.
    pub rating_change: i32,
    /// What the answer achieves.
    pub point: Option<Advice>,
    step: usize,
    hint: Option<Hint>,
    /// Where the solver last had to move, and what is still to be played against a wrong try.
    asked_at: NodeId,
    refutation: Vec<Move>,
    is_reported: bool,
    /// How the moves of a line went, until that is recorded.
    answered: Vec<(PositionKey, Grade)>,
}

impl Task {
    pub fn mistake(&self) -> Option<&Mistake> {
        match self {
            Self::Puzzle(_) | Self::Line(_) | Self::Lesson(_) => None,
            Self::Card(mistake) | Self::Retry(mistake, _) => Some(mistake),
        }
    }

    fn answer(&self) -> &[Move] {
        match self {
            Self::Puzzle(puzzle) => &puzzle.solution,
            Self::Line(line) => &line.moves,
            Self::Lesson(it) => &it.answer,
            Self::Card(mistake) | Self::Retry(mistake, _) => &mistake.best_line,
        }
    }
}

impl Exercise {
    /// With the game for its board.
    pub(super) fn new(task: Task, now: Duration) -> (Self, Game) {
        let (start, solver, stage) = match &task {
            Task::Line(it) => (&it.start, it.color(), Stage::in_line(it, 0, now)),
            Task::Lesson(it) => (&it.start, it.learner(), Stage::Asking),
            Task::Puzzle(it) => (&it.before, !it.before.turn(), Stage::Answering(now + PAUSE)),
            Task::Card(it) | Task::Retry(it, _) => {
                (&it.position, it.position.turn(), Stage::Asking)
            }
        };
        let mut game = Game::new(start.clone());
        let point = match &task {
            Task::Puzzle(it) => advise_on(&it.position(0), Some(it.lead_in), &it.solution),
            Task::Line(_) | Task::Lesson(_) => None,
            _ => advise_on(start, None, task.answer()),
        };
        let mut exercise = Self {
            task,
            point,
            solver,
            stage,
            last_try: None,
            grade: Grade::Solved,
            rating_change: 0,
            step: 0,
            hint: None,
            asked_at: Tree::ROOT,
            refutation: Vec::new(),
            is_reported: false,
            answered: Vec::new(),
        };
        exercise.ask_in_lesson(&mut game);
        (exercise, game)
    }

    pub fn solving(&self) -> Solving {
        match self.stage {
            Stage::Asking => Solving::Asked,
            Stage::Answering(_) | Stage::Judging | Stage::Refusing(_) => Solving::Waiting,
            Stage::Solved | Stage::Revealed => Solving::Over,
        }
    }

    pub fn is_over(&self) -> bool {
        self.solving() == Solving::Over
    }

    /// How many moves of the answer have been played.
    pub fn step(&self) -> usize {
        self.step
    }

    pub fn hint(&self, game: &Game) -> Option<Hint> {
        let is_asked = self.stage == Stage::Asking && game.cursor() == game.end();
        self.hint.clone().filter(|_| is_asked)
    }

    pub(super) fn give_hint(&mut self, game: &mut Game) {
        game.go_to(game.end());
        // A move that is taught is to be remembered, and no idea leads to it.
        let is_taught = matches!(self.task, Task::Line(_) | Task::Lesson(_));
        let (first, plies) = if is_taught { (2, 1) } else { (1, usize::MAX) };
        let (previous, rest) = (
            game.tree()[game.end()].played(),
            &self.task.answer()[self.step..],
        );
        let rest = &rest[..plies.min(rest.len())];
        let number = self
            .hint
            .as_ref()
            .map_or(first, |it| it.number.saturating_add(1));
        self.hint =
            advise_on(game.position(), previous, rest).map(|advice| Hint { advice, number });
        if self.grade == Grade::Solved {
            self.grade = Grade::Helped;
        }
    }

    /// Plays the solver's legal move.
    pub(super) fn attempt(&mut self, m: Move, game: &mut Game, now: Duration) {
        self.asked_at = game.end();
        match self.task {
            Task::Line(_) => return self.attempt_in_line(m, game, now),
            Task::Lesson(_) => return self.attempt_in_lesson(m, game, now),
            _ => {}
        }
        play(game, m);
        let is_right = match &self.task {
            Task::Puzzle(puzzle) if puzzle.accepts(self.step, m) => true,
            // It is wrong whatever the engine says, which is only asked why.
            Task::Puzzle(_) => {
                self.receive(false, None, game, now);
                return self.stage = Stage::Judging;
            }
            task if game.position().is_checkmate() || task.answer().first() == Some(&m) => true,
            task if task.mistake().is_some_and(|it| it.played == m) => false,
            _ => return (self.stage, self.last_try) = (Stage::Judging, None),
        };
        self.receive(is_right, None, game, now);
    }

    /// Any move that is not so much as an inaccuracy is as good as the answer.
    pub(super) fn take_verdict(&mut self, verdict: Verdict, game: &Game, now: Duration) {
        if self.sitting().is_some() {
            return self.take_verdict_in_lesson(verdict, game, now);
        }
        // All mates count alike on the scale, and so does a large enough lead.
        let wants_mate = self
            .task
            .mistake()
            .is_some_and(|it| after(&it.position, &it.best_line).is_checkmate());
        let mates =
            matches!(verdict.evaluation, Evaluation::Mate { winner, .. } if winner == self.solver);
        let is_right =
            self.task.mistake().is_some() && !verdict.class.is_error() && (mates || !wants_mate);
        self.receive(is_right, Some(verdict), game, now);
    }

    /// Does what the stage was waiting to do: the opponent's move, or taking the solver's back.
    pub(super) fn go_on(&mut self, game: &mut Game, now: Duration) {
        match (&self.task, self.stage) {
            (Task::Line(_), Stage::Answering(_)) => return self.answer_in_line(game, now),
            (Task::Lesson(_), Stage::Answering(_)) => return self.answer_in_lesson(game, now),
            _ if self.refutation.is_empty() => return self.ask_again(game),
            _ => {}
        }
        play(game, self.refutation.remove(0));
        // The end of it takes longer to take in.
        self.stage = Stage::Refusing(now + PAUSE * if self.refutation.is_empty() { 3 } else { 1 });
    }

    pub(super) fn ask_again(&mut self, game: &mut Game) {
        match (&self.task, self.stage) {
            (Task::Puzzle(it), Stage::Answering(_)) if self.step == 0 => play(game, it.lead_in),
            (Task::Line(_), Stage::Answering(_)) => return,
            (_, Stage::Answering(_)) => {
                play(game, self.task.answer()[self.step]);
                self.step += 1;
            }

            (_, Stage::Refusing(_) | Stage::Judging) => {
                self.refutation.clear();
                take_back_to(game, self.asked_at);
            }
            _ => return,
        }
        self.stage = Stage::Asking;
        self.ask_in_lesson(game);
    }

    /// Adds the rest of the answer, and leaves the cursor in front of it.
    pub(super) fn reveal(&mut self, game: &mut Game) {
        self.ask_again(game);
        let here = game.end();
        self.grade_step(false, game.tree()[here].position());
        for &m in self.task.answer().iter().skip(self.step) {
            // In the first lessons one side makes all the moves.
            let pieces = game.tree()[game.end()].position().board();
            let mover = m
                .from()
                .and_then(|it| pieces.color_at(it))
                .unwrap_or(self.solver);
            if let Some(reply) = solo_reply(game.tree()[game.end()].position())
                .filter(|_| game.side_to_play() != mover)
            {
                play(game, reply);
            }
            game.pass_to(mover);
            play(game, m);
        }
        game.go_to(here);
        (self.stage, self.grade, self.last_try) = (Stage::Revealed, Grade::Failed, None);
    }

    pub(super) fn take_results(&mut self, day: Day) -> Vec<ProgressEvent> {
        let result = self.take_result(day);
        let moves = self
            .answered
            .drain(..)
            .map(|(key, grade)| ProgressEvent::Line(key, grade, day));
        moves.chain(result).collect()
    }

    /// What to record, once: at the first wrong move, or else at the end.
    fn take_result(&mut self, day: Day) -> Option<ProgressEvent> {
        let grade = self.grade;
        // A lesson may be tried again and again.
        let is_decided = match self.task {
            Task::Lesson(_) => self.stage == Stage::Solved,
            _ => self.is_over() || grade == Grade::Failed,
        };
        if !is_decided || std::mem::replace(&mut self.is_reported, true) {
            return None;
        }
        match &self.task {
            Task::Puzzle(puzzle) => Some(ProgressEvent::Puzzle {
                id: puzzle.id.clone(),
                rating: puzzle.rating,
                grade,
            }),
            Task::Card(mistake) => Some(ProgressEvent::Card {
                mistake: mistake.clone().into(),
                grade,
                day,
            }),
            Task::Lesson(it) => Some(ProgressEvent::Step(it.lesson.key.clone(), it.number)),
            // The answer was in sight a moment ago, so this says nothing of what is remembered.
            Task::Retry(..) | Task::Line(_) => None,
        }
    }

    /// For the last move of `game`.
    fn receive(&mut self, is_right: bool, verdict: Option<Verdict>, game: &Game, now: Duration) {
        if is_right {
            (self.step, self.hint, self.stage) = (self.step + 1, None, Stage::Solved);
            let has_more = self.step + 1 < self.task.answer().len() && game.is_live();
            if has_more && matches!(self.task, Task::Puzzle(_)) {
                self.stage = Stage::Answering(now + PAUSE);
            }
        } else {
            // A move that is only not the repertoire's has nothing to refute.
            let is_refuted =
                |it: &&Verdict| it.class >= Class::Mistake || !matches!(self.task, Task::Line(_));
            let why = verdict.iter().filter(is_refuted).map(|it| &it.explanation);
            let lines = why.flat_map(|it| {
                it.line
                    .iter()
                    .take(if it.is_missed { 1 } else { REFUTATION })
            });
            self.refutation = lines.copied().collect();
            (self.grade, self.stage) = (Grade::Failed, Stage::Refusing(now + PAUSE));
        }
        self.last_try = game.tree()[game.end()].played().map(|played| Try {
            played,
            after: game.tree()[game.end()].position().clone(),
            is_right,
            verdict,
        });
    }
}

fn play(game: &mut Game, m: Move) {
    game.go_to(game.end());
    // An answer that runs on past an automatic draw ends there.
    game.play(m).ok();
}

/// Not by Undo, since the solver may have drawn an arrow meanwhile.
fn take_back_to(game: &mut Game, node: NodeId) {
    if let Some(next) = game.tree()[node].next() {
        game.go_to(next);
        game.delete_from_here();
    }
}
