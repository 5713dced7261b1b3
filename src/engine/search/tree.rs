//! Principal-variation search: the steps of a visit to one node.

use shakmaty::Move;
use smallvec::SmallVec;

use super::history;
use super::node::Node;
use super::noisy::is_noisy;
use super::picker::Picker;
use super::pruning::Verdict;
use super::reduction::Singularity;
use super::table::{Bound, Entry, ShortMove};
use super::visit::{Expected, Found, Visit, Window};
use super::worker::{DRAW, INFINITY, Worker, is_mate, mated_at};

impl Worker<'_> {
    pub fn search(&mut self, node: &Node, window: Window, depth: i32, expected: Expected) -> i32 {
        if depth <= 0 {
            return self.quiesce(node, window);
        }
        self.frame().line.clear();
        if let Some(value) = self
            .final_value(node)
            .or_else(|| self.mate_distance_cutoff(window))
        {
            return value;
        }
        let entry = self.table.probe(node.key, self.ply);
        let mut visit = self.visit(node, window, depth, expected, entry);
        if let Some(value) = self.cutoff_before_moves(&visit) {
            return value;
        }
        visit.reduce_if_unexplored();
        let found = self.try_moves(&mut visit);
        if !self.aborted {
            self.remember(&visit, window.bound_of(found.value), &found);
        }
        found.value
    }

    pub fn visit<'n>(
        &mut self,
        node: &'n Node,
        window: Window,
        depth: i32,
        expected: Expected,
        entry: Option<Entry>,
    ) -> Visit<'n> {
        let raw_eval = self.raw_eval(node, entry);
        let eval = (!node.in_check).then(|| self.corrected_eval(node, raw_eval));
        let earlier_eval = [2, 4]
            .iter()
            .find_map(|&plies| self.frame_before(plies)?.eval);
        self.frame().eval = eval;
        self.frames[self.ply + 1].killer = None;
        Visit {
            node,
            window,
            depth,
            expected,
            entry,
            context: self.context(node),
            raw_eval,
            eval,
            improving: eval > earlier_eval,
            was_principal: expected == Expected::Principal
                || entry.is_some_and(|entry| entry.was_principal),
        }
    }

    pub fn try_moves(&mut self, visit: &mut Visit) -> Found {
        let position = &visit.node.position;
        let excluded = self.frame().excluded;
        let remembered = visit
            .entry
            .and_then(|entry| entry.best.in_position(position));
        let mut picker = Picker::all(remembered, self.frame().killer, visit.context);
        let mut found = Found {
            value: -INFINITY,
            best: None,
        };
        let mut searched = SmallVec::<[Move; 32]>::new();
        let mut seen = 0;
        while let Some(m) = picker.next(position, &self.memory.history) {
            if Some(m) == excluded {
                continue;
            }
            seen += 1;
            match self.judge_move(visit, m, seen, found.value) {
                Verdict::Search => {}
                Verdict::Skip => continue,
                Verdict::SkipAllQuiet => {
                    picker.skip_quiet();
                    continue;
                }
            }
            let extension = match (Some(m) == remembered).then(|| self.singularity(visit, m)) {
                Some(Singularity::ManyCutoffs(value)) => return Found { value, best: None },
                Some(Singularity::Extend(plies)) => plies,
                None => 0,
            };
            let value = self.search_move(visit, m, seen - 1, extension);
            if self.aborted {
                return Found {
                    value: DRAW,
                    best: None,
                };
            }
            found.value = found.value.max(value);
            if value > visit.window.alpha {
                found.best = Some(m);
                if visit.expected == Expected::Principal {
                    self.adopt_line(m);
                }
                if value >= visit.window.beta {
                    self.credit_cutoff(visit, m, &searched);
                    break;
                }
                visit.window.alpha = value;
            }
            searched.push(m);
        }
        if seen == 0 {
            found.value = match excluded {
                Some(_) => visit.window.alpha,
                None if visit.node.in_check => mated_at(self.ply),
                None => DRAW,
            };
        }
        found
    }

    /// Searches a move as cheaply as its promise allows, and again in full if it surprises.
    pub fn search_move(&mut self, visit: &Visit, m: Move, tried: usize, extension: i32) -> i32 {
        let child = visit.node.after(m);
        let depth = visit.depth - 1 + extension;
        let reduction = self
            .reduction(visit, m, tried, child.in_check)
            .clamp(0, (depth - 1).max(0));
        let is_principal = visit.expected == Expected::Principal;
        let alpha = visit.window.alpha;
        self.below(visit.node, Some(m), |worker| {
            if tried > 0 || !is_principal {
                let null_window = Window::reaching(-alpha);
                let mut value = INFINITY;
                if reduction > 0 {
                    value =
                        -worker.search(&child, null_window, depth - reduction, Expected::Cutoff);
                }
                if value > alpha {
                    value = -worker.search(&child, null_window, depth, visit.expected.of_reply());
                }
                if value <= alpha || !is_principal {
                    return value;
                }
            }
            -worker.search(
                &child,
                visit.window.for_opponent(),
                depth,
                Expected::Principal,
            )
        })
    }

    /// Rewards the move that cut off, and blames those that were searched in vain before it.
    fn credit_cutoff(&mut self, visit: &Visit, best: Move, in_vain: &[Move]) {
        let bonus = history::bonus(visit.depth);
        let blamed = in_vain.iter().map(|&m| (m, -bonus));
        for (m, bonus) in blamed.chain([(best, bonus)]) {
            if is_noisy(m) {
                self.memory
                    .history
                    .credit_noisy(visit.context.mover, m, bonus);
            } else if !is_noisy(best) {
                self.memory.history.credit_quiet(&visit.context, m, bonus);
            }
        }
        if !is_noisy(best) {
            self.frame().killer = Some(best);
        }
    }

    fn remember(&mut self, visit: &Visit, bound: Bound, found: &Found) {
        let entry = Entry {
            best: found.best.map_or(ShortMove::NONE, ShortMove::of),
            value: found.value,
            bound,
            depth: visit.depth,
            eval: visit.raw_eval,
            was_principal: visit.was_principal,
        };
        self.table.store(visit.node.key, self.ply, entry);
        // Tactics are no fault of the evaluation.
        let is_positional = !found.best.is_some_and(is_noisy) && !is_mate(found.value);
        if let Some(eval) = visit.eval
            && is_positional
            && entry.refine(eval) != eval
        {
            self.memory
                .correction
                .learn(visit.node, visit.depth, found.value - eval);
        }
    }
}
