//! One puzzle, mistake or line being solved on a board.

use std::time::Duration;

use shakmaty::{Chess, Color, Move, Position};

use crate::coach::evaluation::Evaluation;
use crate::coach::repertoire::{Line, Mode};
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

/// Between the moves of a line that are well known.
const QUICK: Duration = Duration::from_millis(150);

/// How much of the answer to a wrong move is played out, in plies.
const REFUTATION: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Puzzle(Puzzle),
    Card(Mistake),
    /// A mistake of the open game, made with this ply.
    Retry(Mistake, usize),
    Line(Line),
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
            Self::Puzzle(_) | Self::Line(_) => None,
            Self::Card(mistake) | Self::Retry(mistake, _) => Some(mistake),
        }
    }

    fn answer(&self) -> &[Move] {
        match self {
            Self::Puzzle(puzzle) => &puzzle.solution,
            Self::Line(line) => &line.moves,
            Self::Card(mistake) | Self::Retry(mistake, _) => &mistake.best_line,
        }
    }
}

impl Exercise {
    /// With the game for its board.
    pub(super) fn new(task: Task, now: Duration) -> (Self, Game) {
        let (start, solver, stage) = match &task {
            Task::Line(it) => (&it.start, it.color(), stage_in(it, 0, now)),
            Task::Puzzle(it) => (&it.before, !it.before.turn(), Stage::Answering(now + PAUSE)),
            Task::Card(it) | Task::Retry(it, _) => {
                (&it.position, it.position.turn(), Stage::Asking)
            }
        };
        let game = Game::new(start.clone());
        let point = match &task {
            Task::Puzzle(it) => advise_on(&it.position(0), Some(it.lead_in), &it.solution),
            Task::Line(_) => None,
            _ => advise_on(start, None, task.answer()),
        };
        let exercise = Self {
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

    /// The move of a line that the user is shown: a new one, or the right one after a wrong try.
    pub fn pointed_move(&self) -> Option<Move> {
        let Task::Line(line) = &self.task else {
            return None;
        };
        let is_shown = line.modes.get(self.step) == Some(&Mode::Shown) || self.has_failed_step();
        line.moves
            .get(self.step)
            .copied()
            .filter(|_| is_shown && self.stage == Stage::Asking)
    }

    pub fn hint(&self, game: &Game) -> Option<Hint> {
        let is_asked = self.stage == Stage::Asking && game.cursor() == game.end();
        self.hint.clone().filter(|_| is_asked)
    }

    pub(super) fn give_hint(&mut self, game: &mut Game) {
        game.go_to(game.end());
        let (previous, rest) = (
            game.tree()[game.end()].played(),
            &self.task.answer()[self.step..],
        );
        // A repertoire's move is to be remembered, and no idea leads to it.
        let first = if matches!(self.task, Task::Line(_)) {
            2
        } else {
            1
        };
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
        if let Task::Line(_) = self.task {
            return self.attempt_in_line(m, game, now);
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

    /// Another of the repertoire's answers is right too, and ends the line.
    fn attempt_in_line(&mut self, m: Move, game: &mut Game, now: Duration) {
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
            (true, false) => {}
            // It is wrong whatever the engine says, which is only asked why.
            (false, _) => self.stage = Stage::Judging,
        }
    }

    /// Only the first try at a move that is asked counts.
    fn grade_step(&mut self, is_right: bool, position: &Chess) {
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
        self.stage = stage_in(line, self.step, now);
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

    /// Any move that is not so much as an inaccuracy is as good as the answer.
    pub(super) fn take_verdict(&mut self, verdict: Verdict, game: &Game, now: Duration) {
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
        if let (Task::Line(line), Stage::Answering(_)) = (&mut self.task, self.stage) {
            match line.moves.get(self.step) {
                Some(&m) => {
                    play(game, m);
                    self.step += 1;
                }
                None => {
                    line.turn_to_asking();
                    take_back_to(game, Tree::ROOT);
                    (self.step, self.grade, self.last_try) = (0, Grade::Solved, None);
                }
            }
            return self.go_on_in_line(game, now);
        } else if self.refutation.is_empty() {
            return self.ask_again(game);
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
    }

    /// Adds the rest of the answer, and leaves the cursor in front of it.
    pub(super) fn reveal(&mut self, game: &mut Game) {
        self.ask_again(game);
        let here = game.end();
        self.grade_step(false, game.tree()[here].position());
        for &m in self.task.answer().iter().skip(self.step) {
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

/// Before the move `step` of a line. After its last move, what was shown is asked.
fn stage_in(line: &Line, step: usize, now: Duration) -> Stage {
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
