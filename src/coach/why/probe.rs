//! Short searches by the built-in engine, for the questions that a review's two lines leave open.

use std::cell::RefCell;
use std::sync::atomic::AtomicBool;

use shakmaty::{Chess, Color, Move};

use crate::coach::evaluation::Evaluation;
use crate::engine::score::Score;
use crate::engine::search::{Limits, Line, Root, Searcher};

/// A defence that is worse than the best by no more is one that a reader would try, in centipawns.
const AS_GOOD: i32 = 70;
const DEFENCES: usize = 3;
/// So many searches are enough for any real move. After them a probe knows nothing.
const MOST_SEARCHES: usize = 16;

/// The same questions in the same order get the same answers.
pub struct Probe {
    nodes: u64,
    searcher: RefCell<Option<Searcher>>,
    answers: RefCell<Vec<(Chess, Limits, Vec<Line>)>>,
}

impl Probe {
    /// With no nodes it searches nothing, and a line is taken at its word.
    pub fn new(nodes: u64) -> Self {
        Self {
            nodes,
            searcher: RefCell::default(),
            answers: RefCell::default(),
        }
    }

    pub fn is_blind(&self) -> bool {
        self.nodes == 0
    }

    pub fn best(&self, position: &Chess) -> Option<Line> {
        self.best_of(position, Vec::new())
    }

    pub fn best_of(&self, position: &Chess, only: Vec<Move>) -> Option<Line> {
        self.search(position, only, 1).into_iter().next()
    }

    /// The best line, and those that are about as good.
    pub fn defences(&self, position: &Chess) -> Vec<Line> {
        let mut lines = self.search(position, Vec::new(), DEFENCES);
        let best = lines.first().map_or(0, |it| it.score.centipawns());
        lines.retain(|it| it.score.centipawns() + AS_GOOD >= best);
        lines
    }

    fn search(&self, position: &Chess, only: Vec<Move>, lines: usize) -> Vec<Line> {
        let limits = Limits {
            nodes: Some(self.nodes),
            lines,
            only,
            ..Limits::default()
        };
        let mut answers = self.answers.borrow_mut();
        if let Some(known) = answers
            .iter()
            .find(|it| it.0 == *position && it.1 == limits)
        {
            return known.2.clone();
        } else if self.is_blind() || answers.len() >= MOST_SEARCHES {
            return Vec::new();
        }
        let mut searcher = self.searcher.borrow_mut();
        let searcher = searcher.get_or_insert_with(|| Searcher::new(1, 1));
        let never = AtomicBool::new(false);
        let report = searcher.search(&Root::new(position, &[]), &limits, &never, &mut |_| {});
        answers.push((position.clone(), limits, report.lines.clone()));
        report.lines
    }
}

/// The winning chances of the side that `score` is for, from 0 to 100.
pub fn chances(score: Score) -> f64 {
    Evaluation::of(score, Color::White).win_percent(Color::White)
}
