//! The root: iterative deepening, aspiration windows and several lines at once.

use std::cmp::Reverse;

use shakmaty::Move;

use super::budget::Doubt;
use super::picker::Picker;
use super::visit::{Expected, Window};
use super::worker::{INFINITY, MAX_PLY, Worker, is_mate};
use super::{Limits, Line, Report};
use crate::engine::score::{MATE, Score};

/// The first half-width of an aspiration window.
const ASPIRATION: i32 = 14;
/// Shallower scores swing too much to aim a window at.
const FIRST_ASPIRING_DEPTH: i32 = 5;
/// A forced move is searched only far enough to have a score.
const FORCED_MOVE_DEPTH: i32 = 6;

/// A move at the root.
struct Candidate {
    m: Move,
    /// The line from when it last came out best.
    line: Line,
    nodes: u64,
}

/// A move that beat its window has a score but no line yet. If it was the best already, the last
/// whole depth says more about it.
fn is_stub_of(latest: &Line, whole: &Line) -> bool {
    latest.moves.len() == 1 && whole.moves.len() > 1 && latest.moves[0] == whole.moves[0]
}

impl Worker<'_> {
    pub fn deepen(mut self, limits: &Limits, on_progress: &mut dyn FnMut(&Report)) -> Report {
        let mut candidates = self.candidates(&limits.only);
        if candidates.is_empty() {
            return Report::default();
        }
        let wanted = limits.lines.clamp(1, candidates.len());
        let mut report = self.report(0, &candidates[..wanted]);
        let mut stable_depths = 0;
        for depth in 1..=limits.depth.unwrap_or(u8::MAX).clamp(1, MAX_PLY as u8) {
            self.root_depth = i32::from(depth);
            for rank in 0..wanted {
                self.aspire(&mut candidates[rank..]);
            }
            if self.aborted {
                // One line can take news from half a depth. Several would not be comparable.
                if wanted == 1 && !is_stub_of(&candidates[0].line, &report.lines[0]) {
                    report = self.report(report.depth, &candidates[..1]);
                }
                break;
            }
            candidates[..wanted].sort_by_key(|candidate| Reverse(candidate.line.score));
            let (before, best) = (&report.lines[0], &candidates[0]);
            stable_depths = if before.moves[0] == best.m {
                stable_depths + 1
            } else {
                0
            };
            let doubt = Doubt {
                stable_depths,
                effort: best.nodes as f64 / self.nodes as f64,
                fall: before.score.0 - best.line.score.0,
            };
            report = self.report(depth, &candidates[..wanted]);
            on_progress(&report);
            if self.is_settled(&candidates)
                || self.is_told_to_stop()
                || !self.budget.is_worth_another_depth(&doubt)
            {
                break;
            }
        }
        Report {
            nodes: self.all_nodes(),
            time: self.budget.elapsed(),
            ..report
        }
    }

    fn candidates(&mut self, only: &[Move]) -> Vec<Candidate> {
        let node = &self.root.node;
        let entry = self.table.probe(node.key, 0);
        let score = Score::from_centipawns(self.raw_eval(node, entry));
        let remembered = entry.and_then(|entry| entry.best.in_position(&node.position));
        let mut picker = Picker::all(remembered, None, self.context(node));
        let mut moves: Vec<Move> =
            std::iter::from_fn(|| picker.next(&node.position, &self.memory.history)).collect();
        if moves.iter().any(|m| only.contains(m)) {
            moves.retain(|m| only.contains(m));
        }
        let unsearched = |m| Candidate {
            m,
            line: Line {
                score,
                moves: vec![m],
            },
            nodes: 0,
        };
        moves.into_iter().map(unsearched).collect()
    }

    /// Whether thinking on would only waste the clock.
    fn is_settled(&self, candidates: &[Candidate]) -> bool {
        let value = candidates[0].line.score.0;
        let is_forced = candidates.len() == 1 && self.root_depth >= FORCED_MOVE_DEPTH;
        let is_sure_mate = is_mate(value) && self.root_depth > 2 * (MATE - value.abs()) + 4;
        self.budget.is_on_clock() && (is_forced || is_sure_mate)
    }

    /// Brings the best candidate to the front, trying narrow windows around its last score first.
    fn aspire(&mut self, candidates: &mut [Candidate]) {
        let mut width = if self.root_depth < FIRST_ASPIRING_DEPTH {
            2 * INFINITY
        } else {
            ASPIRATION
        };
        let guess = candidates[0].line.score.0;
        let mut window = Window {
            alpha: (guess - width).max(-INFINITY),
            beta: (guess + width).min(INFINITY),
        };
        let mut depth = self.root_depth;
        while !self.aborted {
            let value = self.search_root(candidates, window, depth);
            width += width / 2;
            if value <= window.alpha {
                window.beta = window.alpha.midpoint(window.beta);
                window.alpha = (value - width).max(-INFINITY);
                depth = self.root_depth;
            } else if value >= window.beta {
                window.beta = (value + width).min(INFINITY);
                // A move that is better than hoped needs less proof.
                if !is_mate(value) {
                    depth = (depth - 1).max(self.root_depth - 3);
                }
            } else {
                return;
            }
        }
    }

    fn search_root(&mut self, candidates: &mut [Candidate], window: Window, depth: i32) -> i32 {
        let node = &self.root.node;
        let entry = self.table.probe(node.key, 0);
        let mut visit = self.visit(node, window, depth, Expected::Principal, entry);
        let mut best = -INFINITY;
        for tried in 0..candidates.len() {
            let (m, nodes_before) = (candidates[tried].m, self.nodes);
            let value = self.search_move(&visit, m, tried, 0);
            candidates[tried].nodes += self.nodes - nodes_before;
            if self.aborted {
                break;
            }
            best = best.max(value);
            if value > visit.window.alpha {
                self.adopt_line(m);
                candidates[tried].line = Line {
                    score: Score(value),
                    moves: self.frame().line.clone(),
                };
                candidates[..=tried].rotate_right(1);
                if value >= window.beta {
                    break;
                }
                visit.window.alpha = value;
            }
        }
        best
    }

    fn report(&self, depth: u8, best: &[Candidate]) -> Report {
        Report {
            depth,
            nodes: self.all_nodes(),
            time: self.budget.elapsed(),
            lines: best
                .iter()
                .map(|candidate| candidate.line.clone())
                .collect(),
        }
    }
}
