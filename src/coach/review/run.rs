//! Carries out a review's searches, on as many engines as there are threads.

use std::num::NonZero;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::plain::without_despair;
use super::plan::{Look, Plan, Question, Search};
use super::{Finding, Review, Subject, Verdict};
use crate::coach::why::{self, Advice, Explanation};
use crate::engine::STACK_BYTES;
use crate::engine::analyst::{Analyst, Choice};
use crate::engine::search::{Limits, Line};
use crate::engine::tables::Tables;
use crate::engine::uci::client::{EngineError, Fault};
use crate::model::position::after;

/// Enough for the longest search, and quick to clear before each.
pub const HASH_MB: usize = 4;

/// Nodes for each kind of look. Counting them, not time, makes a review the same on any machine.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub glance: u64,
    pub close: u64,
}

const FOR_A_GAME: Effort = Effort {
    glance: 30_000,
    close: 100_000,
};
const FOR_MANY_GAMES: Effort = Effort {
    glance: 3_000,
    close: 30_000,
};
/// It starts where a review ends, so it accepts the move that the review called best.
const FOR_A_MOVE: Effort = Effort {
    glance: FOR_A_GAME.close,
    close: 2 * FOR_A_GAME.close,
};

/// How many of an explanation's searches take as long as one closer look.
const PROBES_A_LOOK: u64 = 5;

enum Order {
    Search(Search),
    Explain(Box<Question>),
}

enum Outcome {
    Searched(Search, Line),
    Explained(usize, Explanation),
}

/// A thread's answer, which may be that it panicked.
type Answer = thread::Result<Result<Outcome, EngineError>>;

/// How many threads a review may use. Each has an engine, and another program's may take a few
/// hundred megabytes.
pub fn most_threads() -> usize {
    thread::available_parallelism()
        .map_or(1, NonZero::get)
        .min(4)
}

/// Blocks until every move is judged. If `stop` is set, the fault is [`Fault::Cancelled`].
pub fn review_game(
    subject: &Subject,
    (choice, tables): (&Choice, &Tables),
    threads: usize,
    stop: &AtomicBool,
    on_finding: &mut dyn FnMut(Finding),
) -> Result<(), EngineError> {
    Searches::new(subject, FOR_A_GAME, stop)
        .with(tables)
        .review(choice, threads, on_finding)
}

/// On this thread alone, in a fraction of the time. Only mistakes and blunders get words.
pub fn review_quickly(
    subject: &Subject,
    analyst: &mut Analyst,
    tables: &Tables,
    stop: &AtomicBool,
) -> Result<Review, EngineError> {
    let name = quick_name(analyst.choice());
    let (mut review, mut plan) = (Review::new(subject.clone(), &name), Plan::quick(subject));
    Searches::new(subject, FOR_MANY_GAMES, stop)
        .with(tables)
        .follow(&mut plan, analyst, |it| review.take(it))?;
    Ok(review)
}

/// What such a review gives as its engine.
pub fn quick_name(choice: &Choice) -> String {
    format!("{}, quick", choice.name())
}

/// The verdict on the last move of `subject`, if it has a move.
pub fn judge_last_move(
    subject: &Subject,
    analyst: &mut Analyst,
    stop: &AtomicBool,
) -> Result<Option<Verdict>, EngineError> {
    Searches::new(subject, FOR_A_MOVE, stop).judge_last_move(analyst)
}

/// The move to play at the end of `subject`, and why.
pub fn advise(
    subject: &Subject,
    analyst: &mut Analyst,
    stop: &AtomicBool,
) -> Result<Option<Advice>, EngineError> {
    let (ply, look) = (subject.moves.len(), Look::Close);
    let line = Searches::new(subject, FOR_A_MOVE, stop).search(analyst, Search { ply, look })?;
    let (start, moves) = subject.for_engine_at_end();
    let nodes = FOR_A_MOVE.close / PROBES_A_LOOK;
    Ok(why::advise(
        &after(&start, &moves),
        moves.last().copied(),
        &line,
        nodes,
    ))
}

pub(super) struct Searches<'a> {
    subject: &'a Subject,
    effort: Effort,
    tables: Tables,
    stop: &'a AtomicBool,
}

impl<'a> Searches<'a> {
    pub fn new(subject: &'a Subject, effort: Effort, stop: &'a AtomicBool) -> Self {
        Self {
            subject,
            effort,
            tables: Tables::default(),
            stop,
        }
    }

    fn with(self, tables: &Tables) -> Self {
        Self {
            tables: tables.clone(),
            ..self
        }
    }

    pub fn review(
        &self,
        choice: &Choice,
        threads: usize,
        on_finding: &mut dyn FnMut(Finding),
    ) -> Result<(), EngineError> {
        let threads = threads.max(1);
        let (orders, queue) = mpsc::channel();
        let queue = &Mutex::new(queue);
        thread::scope(|scope| {
            let (sender, answers) = mpsc::channel();
            for sender in vec![sender; threads] {
                thread::Builder::new()
                    .name("review".to_owned())
                    .stack_size(STACK_BYTES)
                    .spawn_scoped(scope, move || self.serve(choice, queue, &sender))
                    .expect("the system can start a thread");
            }
            self.direct(threads, orders, &answers, on_finding)
        })
    }

    pub fn judge_last_move(&self, analyst: &mut Analyst) -> Result<Option<Verdict>, EngineError> {
        let Some(last) = self.subject.moves.len().checked_sub(1) else {
            return Ok(None);
        };
        let mut plan = Plan::new(self.subject, last);
        let mut latest = None;
        self.follow(&mut plan, analyst, |finding| {
            if let Finding::Verdict { verdict, .. } = finding {
                latest = Some(*verdict);
            }
        })?;
        // Even a fair move may be the wrong answer to an exercise, which then shows the reply.
        if let Some(Verdict { explanation, .. }) = latest.as_mut().filter(|it| !it.class.is_error())
        {
            explanation.line.extend(plan.last_reply());
        }
        Ok(latest)
    }

    /// Carries out the whole plan on this thread.
    fn follow(
        &self,
        plan: &mut Plan,
        analyst: &mut Analyst,
        mut on_finding: impl FnMut(Finding),
    ) -> Result<(), EngineError> {
        while let Some(order) = self.next_order(plan) {
            let outcome = match order {
                Order::Search(search) if let Some(line) = plan.ruling(search) => {
                    Outcome::Searched(search, line)
                }
                order => self.carry_out(order, analyst)?,
            };
            findings(plan, outcome)
                .into_iter()
                .for_each(&mut on_finding);
        }
        Ok(())
    }

    fn next_order(&self, plan: &mut Plan) -> Option<Order> {
        let question = plan.next_question(self.effort.close / PROBES_A_LOOK);
        let order = question.map(|it| Order::Explain(it.into()));
        order.or_else(|| plan.next_search().map(Order::Search))
    }

    fn carry_out(&self, order: Order, analyst: &mut Analyst) -> Result<Outcome, EngineError> {
        Ok(match order {
            Order::Search(search) => Outcome::Searched(search, self.search(analyst, search)?),
            Order::Explain(_) if self.stop.load(Ordering::Relaxed) => {
                return Err(cancelled(analyst));
            }
            Order::Explain(question) => {
                Outcome::Explained(question.index, question.answer(&self.tables))
            }
        })
    }

    /// Keeps each thread busy until the plan needs nothing more. They end when `orders` is dropped.
    fn direct(
        &self,
        threads: usize,
        orders: Sender<Order>,
        answers: &Receiver<Answer>,
        on_finding: &mut dyn FnMut(Finding),
    ) -> Result<(), EngineError> {
        let mut plan = Plan::new(self.subject, 0);
        let mut busy = 0;
        loop {
            let outcome = match (busy < threads)
                .then(|| self.next_order(&mut plan))
                .flatten()
            {
                Some(Order::Search(search)) if let Some(line) = plan.ruling(search) => {
                    Outcome::Searched(search, line)
                }
                Some(order) => {
                    let _ = orders.send(order);
                    busy += 1;
                    continue;
                }
                None if busy == 0 => return Ok(()),
                None => {
                    busy -= 1;
                    let answer = answers.recv().expect("a thread answers before it ends");
                    answer.unwrap_or_else(|cause| panic::resume_unwind(cause))?
                }
            };
            findings(&mut plan, outcome)
                .into_iter()
                .for_each(&mut *on_finding);
        }
    }

    fn serve(&self, choice: &Choice, queue: &Mutex<Receiver<Order>>, answers: &Sender<Answer>) {
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).recv();
        let work = || {
            let mut analyst = Analyst::start(choice, HASH_MB, self.stop)?;
            while let Ok(order) = next() {
                let _ = answers.send(Ok(Ok(self.carry_out(order, &mut analyst)?)));
            }
            Ok(())
        };
        let _ = match panic::catch_unwind(AssertUnwindSafe(work)) {
            Ok(Ok(())) => return,
            Ok(Err(error)) => answers.send(Ok(Err(error))),
            Err(cause) => answers.send(Err(cause)),
        };
    }

    fn search(&self, analyst: &mut Analyst, search: Search) -> Result<Line, EngineError> {
        let nodes = match search.look {
            Look::Glance => self.effort.glance,
            Look::Close => self.effort.close,
        };
        // Stockfish takes over twice as long for a node, and sees far more with it.
        let share = if *analyst.choice() == Choice::Builtin {
            1
        } else {
            2
        };
        let limits = Limits {
            nodes: Some(nodes / share),
            ..Limits::default()
        };
        // What an engine remembers would depend on which searches fell to its thread.
        analyst.forget();
        let (start, moves) = self.subject.for_engine(search.ply);
        let report = analyst.analyse(&start, &moves, &limits, self.stop, &mut |_| {})?;
        let best = report.lines.into_iter().next();
        let is_builtin = *analyst.choice() == Choice::Builtin;
        let best = best.map(|line| {
            if is_builtin {
                line
            } else {
                without_despair(&after(&start, &moves), line, nodes / PROBES_A_LOOK)
            }
        });
        let best = best.map(|line| self.tables.correct(&after(&start, &moves), line));
        best.filter(|_| !self.stop.load(Ordering::Relaxed))
            .ok_or_else(|| cancelled(analyst))
    }
}

fn findings(plan: &mut Plan, outcome: Outcome) -> Vec<Finding> {
    match outcome {
        Outcome::Searched(search, line) => plan.take(search, line),
        Outcome::Explained(index, words) => Vec::from_iter(plan.take_answer(index, words)),
    }
}

fn cancelled(analyst: &Analyst) -> EngineError {
    EngineError {
        engine: analyst.choice().name().to_owned(),
        fault: Fault::Cancelled,
    }
}
