//! One try at a step: what each of the learner's moves comes to.

use std::sync::Arc;

use fastrand::Rng;
use shakmaty::{Chess, Color, Move, Position};

use super::{Defence, Goal, Lesson, Note, Step, solo, vary};
use crate::coach::evaluation::Evaluation;
use crate::coach::review::Verdict;
use crate::engine::tables::Fate;
use crate::model::game::Game;
use crate::model::outcome::Status;
use crate::model::position::after;

#[derive(Clone, Debug, PartialEq)]
pub struct Sitting {
    pub lesson: Arc<Lesson>,
    /// Of the step, from 0.
    pub number: usize,
    pub start: Chess,
    /// What stands beside the board now.
    pub note: Note,
    /// The moves so far, and then a way to the goal. With [`Goal::Capture`], only the learner's.
    pub answer: Vec<Move>,
    /// What was wrong with the last move.
    pub fault: Option<Fault>,
    pub aside: Option<Aside>,
}

/// Of a move that was right too.
#[derive(Clone, Debug, PartialEq)]
pub enum Aside {
    /// With the author's words on it.
    Foreseen(String),
    /// By the engine.
    AsGood,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ruling {
    Reached,
    /// The next move of the answer is the other side's.
    Answered,
    /// The other side passes, or leaves a check with this move.
    Again(Option<Move>),
    /// With what is played against it.
    Wrong(Vec<Move>),
    /// The engine is to say whether it is as good as the author's move.
    AskVerdict,
    AskDefence,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Foreseen(String),
    OtherMove,
    NoCheck,
    /// With the way out.
    NoMate(Move),
    NoStalemate(Move),
    Taken(Move),
    /// What is left could not be captured.
    Stranded,
    /// The game has ended, or could be claimed, with the wrong result.
    Ended(Status),
    /// What the position has come to, for the learner.
    Spoilt(Fate),
}

impl Sitting {
    pub fn new(lesson: Arc<Lesson>, number: usize, luck: &mut Rng) -> Self {
        let step = &lesson.steps[number];
        let (start, note) = vary::varied(step, luck);
        let answer = first_answer(step).unwrap_or_default();
        Self {
            lesson,
            number,
            start,
            note,
            answer,
            fault: None,
            aside: None,
        }
    }

    pub(super) fn can_start(step: &Step) -> bool {
        !step.start.is_game_over() && first_answer(step).is_some()
    }

    pub fn step(&self) -> &Step {
        &self.lesson.steps[self.number]
    }

    pub fn learner(&self) -> Color {
        self.start.turn()
    }

    pub fn is_last(&self) -> bool {
        self.number + 1 == self.lesson.steps.len()
    }

    /// `game` ends with the learner's move `m`, after `done` moves of the answer.
    pub fn rule(&mut self, done: usize, m: Move, game: &Game) -> Ruling {
        let (position, goal) = (game.position(), self.step().goal);
        let ply = self
            .step()
            .line
            .get(done)
            .filter(|_| goal != Goal::Capture && !goal.is_played_out())
            .cloned();
        let other = ply
            .iter()
            .flat_map(|it| &it.others)
            .find(|it| it.moves.first() == Some(&m));
        let reply = || solo::capture(position).or(position.legal_moves().first().copied());
        self.fault = None;
        match (goal, other) {
            (_, Some(it)) if it.is_wrong => {
                self.wrong(Fault::Foreseen(it.text.clone()), it.moves[1..].to_vec())
            }
            (_, Some(it)) => {
                self.aside = (!it.text.is_empty()).then(|| Aside::Foreseen(it.text.clone()));
                Ruling::Reached
            }
            (Goal::Capture, _) => self.rule_alone(done, m, game),
            (Goal::Best | Goal::Exact, _) if self.answer.get(done) == Some(&m) => {
                self.go_on(done + 1)
            }
            (Goal::Exact, _) => self.wrong(Fault::OtherMove, Vec::new()),
            _ if meets(goal, position) => Ruling::Reached,
            (Goal::Check, _) => self.wrong(Fault::NoCheck, Vec::new()),
            (Goal::Draw(_), _) if game.status() != Status::Ongoing => Ruling::Reached,
            _ if game.status() != Status::Ongoing => {
                self.wrong(Fault::Ended(game.status()), Vec::new())
            }
            (Goal::Mate, _) if let Some(it) = reply() => self.wrong(Fault::NoMate(it), vec![it]),
            (Goal::Stalemate, _) if let Some(it) = reply() => {
                self.wrong(Fault::NoStalemate(it), vec![it])
            }
            (Goal::Best, _) => Ruling::AskVerdict,
            _ => Ruling::AskDefence,
        }
    }

    /// The same, now that the best defence is known.
    pub fn rule_against(&mut self, done: usize, m: Move, defence: Defence) -> Ruling {
        let (goal, fate) = (self.step().goal, defence.fate.for_opponent());
        let wanted = if let Goal::Draw(_) = goal {
            Fate::Draw
        } else {
            Fate::Win
        };
        if fate < wanted {
            return self.wrong(Fault::Spoilt(fate), defence.line);
        }
        let is_taken = defence.line.first().is_some_and(|it| it.to() == m.to());
        self.answer
            .splice(done.., [m].into_iter().chain(defence.line));
        self.note.drawings.clear();
        match goal {
            Goal::Promote if m.is_promotion() && !is_taken => Ruling::Reached,
            Goal::Draw(moves) if done / 2 + 1 >= moves => Ruling::Reached,
            _ => Ruling::Answered,
        }
    }

    /// After the other side's move, which makes `done` in all. `None` while the learner is to go on.
    pub fn follow_reply(&mut self, done: usize, game: &Game) -> Option<Ruling> {
        match self.step().goal {
            Goal::Draw(_)
                if game.status() != Status::Ongoing && !game.position().is_checkmate() =>
            {
                Some(Ruling::Reached)
            }
            goal if goal.is_played_out() => {
                let status = Some(game.status()).filter(|&it| it != Status::Ongoing)?;
                Some(self.wrong(Fault::Ended(status), Vec::new()))
            }
            _ => Some(self.go_on(done)).filter(|it| *it == Ruling::Reached),
        }
    }

    /// Whether the move `m`, made after `done` moves of the answer, does what the author's does.
    /// In a won position the scale alone would let any move pass.
    pub fn accepts(&mut self, done: usize, m: Move, verdict: &Verdict) -> bool {
        let (end, rest) = (after(&self.start, &self.answer), &self.answer[done..]);
        let is_forcing =
            m.is_capture() || after(&after(&self.start, &self.answer[..done]), &[m]).is_check();
        let is_as_good = match verdict.evaluation {
            Evaluation::Mate { winner, moves } if winner == self.learner() => {
                !end.is_checkmate() || moves as usize <= rest.len() / 2
            }
            _ if end.is_checkmate() && end.turn() != self.learner() => false,
            _ => !verdict.class.is_error() && (is_forcing || !rest[0].is_capture()),
        };
        self.aside = is_as_good.then_some(Aside::AsGood);
        is_as_good
    }

    fn go_on(&mut self, done: usize) -> Ruling {
        let Note { text, drawings } = self.step().line[done - 1].note.clone();
        self.note.drawings = drawings;
        // What was asked for the learner's last move does not hold for the next.
        if !text.is_empty() || done % 2 == 1 {
            self.note.text = text;
        }
        if done < self.answer.len() {
            Ruling::Answered
        } else {
            Ruling::Reached
        }
    }

    fn rule_alone(&mut self, done: usize, m: Move, game: &Game) -> Ruling {
        let position = game.position();
        let rest = || solo::solution(&solo::next_turn(position)?);
        match solo::capture(position) {
            Some(it) => self.wrong(Fault::Taken(it), vec![it]),
            None if solo::is_cleared(position, self.learner()) => Ruling::Reached,
            None if !game.is_live() => self.wrong(Fault::Ended(game.status()), Vec::new()),
            None if let Some(rest) = rest() => {
                self.answer.splice(done.., [m].into_iter().chain(rest));
                Ruling::Again(solo::answer(position))
            }
            None => self.wrong(Fault::Stranded, Vec::new()),
        }
    }

    fn wrong(&mut self, fault: Fault, refutation: Vec<Move>) -> Ruling {
        self.fault = Some(fault);
        Ruling::Wrong(refutation)
    }
}

/// Whether a move that leads to `position` is all that `goal` asks.
fn meets(goal: Goal, position: &Chess) -> bool {
    match goal {
        Goal::Any => true,
        Goal::Check => position.is_check(),
        Goal::Stalemate => position.is_stalemate(),
        _ => position.is_checkmate(),
    }
}

/// An ending that is played out has none until the engine has looked. `None` if there can be none.
fn first_answer(step: &Step) -> Option<Vec<Move>> {
    let line = step.line.iter().map(|it| it.played);
    match step.goal {
        Goal::Best | Goal::Exact => Some(Vec::from_iter(line)).filter(|it| !it.is_empty()),
        Goal::Capture => solo::solution(&step.start),
        goal if goal.is_played_out() => Some(Vec::new()),
        goal => {
            let mut moves = line.take(1).chain(step.start.legal_moves());
            Some(vec![
                moves.find(|&m| meets(goal, &after(&step.start, &[m])))?,
            ])
        }
    }
}
