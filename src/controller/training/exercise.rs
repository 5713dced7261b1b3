//! One puzzle or mistake being solved on a board.

use std::time::Duration;

use shakmaty::{Color, Move, Position};

use crate::coach::evaluation::Evaluation;
use crate::coach::motif::Motif;
use crate::coach::review::Verdict;
use crate::coach::train::{Day, Grade, Mistake, ProgressEvent, Puzzle};
use crate::controller::reply::Hint;
use crate::controller::shared::boards::Solving;
use crate::model::game::Game;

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
    Judging,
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
    /// With the game for its board.
    pub(super) fn new(task: Task, now: Duration) -> (Self, Game) {
        let (start, solver, stage) = match &task {
            Task::Puzzle(it) => (&it.before, !it.before.turn(), Stage::Answering(now + PAUSE)),
            Task::Card(it) | Task::Retry(it, _) => {
                (&it.position, it.position.turn(), Stage::Asking)
            }
        };
        let game = Game::new(start.clone());
        let exercise = Self {
            task,
            solver,
            stage,
            last_try: None,
            grade: Grade::Solved,
            rating_change: 0,
            step: 0,
            hints: 0,
            is_reported: false,
        };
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

    pub fn hint(&self, game: &Game) -> Option<Hint> {
        let is_asked = self.stage == Stage::Asking && game.cursor() == game.end();
        let &next = self.task.answer().get(self.step).filter(|_| is_asked)?;
        match self.hints {
            0 => None,
            1 => Some(Hint::Piece(next)),
            _ => Some(Hint::Move(next)),
        }
    }

    pub(super) fn give_hint(&mut self, game: &mut Game) {
        game.go_to(game.end());
        self.hints = self.hints.saturating_add(1);
        if self.grade == Grade::Solved {
            self.grade = Grade::Helped;
        }
    }

    /// Plays the solver's legal move.
    pub(super) fn attempt(&mut self, m: Move, game: &mut Game, now: Duration) {
        play(game, m);
        let is_right = match &self.task {
            Task::Puzzle(puzzle) => puzzle.accepts(self.step, m),
            task if game.position().is_checkmate() || task.answer().first() == Some(&m) => true,
            task if task.mistake().is_some_and(|it| it.played == m) => false,
            _ => return (self.stage, self.last_try) = (Stage::Judging, None),
        };
        self.receive(is_right, None, game, now);
    }

    /// Any move that is not so much as an inaccuracy is as good as the answer.
    pub(super) fn take_verdict(&mut self, verdict: Verdict, game: &Game, now: Duration) {
        // All mates count alike on the scale, and so does a large enough lead.
        let wants_mate = self.task.mistake().is_some_and(|it| {
            it.is_missed && matches!(it.motif, Some(Motif::Mate | Motif::BackRankMate))
        });
        let mates =
            matches!(verdict.evaluation, Evaluation::Mate { winner, .. } if winner == self.solver);
        let is_right = !verdict.class.is_error() && (mates || !wants_mate);
        self.receive(is_right, Some(verdict), game, now);
    }

    /// Does what the stage was waiting to do: the opponent's move, or taking the solver's back.
    pub(super) fn go_on(&mut self, game: &mut Game) {
        match (&self.task, self.stage) {
            (Task::Puzzle(it), Stage::Answering(_)) if self.step == 0 => play(game, it.lead_in),
            (_, Stage::Answering(_)) => {
                play(game, self.task.answer()[self.step]);
                self.step += 1;
            }
            // Not by Undo, since the solver may have drawn an arrow meanwhile.
            (_, Stage::Refusing(_) | Stage::Judging) => {
                game.go_to(game.end());
                game.delete_from_here();
            }
            _ => return,
        }
        self.stage = Stage::Asking;
    }

    /// Adds the rest of the answer, and leaves the cursor in front of it.
    pub(super) fn reveal(&mut self, game: &mut Game) {
        self.go_on(game);
        let here = game.end();
        for &m in self.task.answer().iter().skip(self.step) {
            play(game, m);
        }
        game.go_to(here);
        (self.stage, self.grade, self.last_try) = (Stage::Revealed, Grade::Failed, None);
    }

    /// What to record, once: at the first wrong move, or else at the end.
    pub(super) fn take_result(&mut self, day: Day) -> Option<ProgressEvent> {
        let (grade, is_decided) = (self.grade, self.is_over() || self.grade == Grade::Failed);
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
            // The answer was in sight a moment ago, so this says nothing of what is remembered.
            Task::Retry(..) => None,
        }
    }

    /// For the last move of `game`.
    fn receive(&mut self, is_right: bool, verdict: Option<Verdict>, game: &Game, now: Duration) {
        if is_right {
            (self.step, self.hints, self.stage) = (self.step + 1, 0, Stage::Solved);
            let has_more = self.step + 1 < self.task.answer().len() && game.is_live();
            if has_more && matches!(self.task, Task::Puzzle(_)) {
                self.stage = Stage::Answering(now + PAUSE);
            }
        } else {
            // The arrows of a verdict take longer to read.
            let pause = PAUSE * if verdict.is_some() { 3 } else { 1 };
            (self.grade, self.stage) = (Grade::Failed, Stage::Refusing(now + pause));
        }
        self.last_try = game.tree()[game.end()].played().map(|played| Try {
            played,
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
