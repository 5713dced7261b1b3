//! Ways to leave a node, or a move, unsearched. All margins are in centipawns.

use shakmaty::{Move, Position};

use super::checks::CheckingSquares;
use super::exchange::exchange_wins;
use super::noisy::is_noisy;
use super::picker::Picker;
use super::reduction::usual_reduction;
use super::visit::{Expected, Visit, Window};
use super::worker::{Worker, is_mate, mated_at};
use crate::engine::score::SLOWEST_MATE;

/// The table knows nothing of the fifty-move rule, so it is not believed this close to it.
const DOUBTFUL_HALFMOVES: u32 = 90;

pub enum Verdict {
    Search,
    Skip,
    /// Neither this move nor any later quiet one is worth a search.
    SkipAllQuiet,
}

impl Worker<'_> {
    /// No mate from here can be quicker than one already found.
    pub fn mate_distance_cutoff(&self, window: Window) -> Option<i32> {
        let alpha = window.alpha.max(mated_at(self.ply));
        (alpha >= window.beta.min(-mated_at(self.ply + 1))).then_some(alpha)
    }

    pub fn cutoff_before_moves(&mut self, visit: &Visit) -> Option<i32> {
        if visit.expected == Expected::Principal {
            return None;
        }
        if let Some(value) = table_cutoff(visit) {
            return Some(value);
        }
        let eval = visit.eval.filter(|_| !is_mate(visit.window.beta))?;
        let estimate = visit.entry.map_or(eval, |entry| entry.refine(eval));
        reverse_futility(visit, estimate)
            .or_else(|| self.null_move(visit, estimate))
            .or_else(|| self.probable_cutoff(visit, eval))
    }

    /// So far ahead that even a pass would do.
    fn null_move(&mut self, visit: &Visit, estimate: i32) -> Option<i32> {
        let beta = visit.window.beta;
        let follows_pass = visit.context.earlier[0].is_none();
        if visit.depth < 3 || estimate < beta || follows_pass || !visit.node.mover_has_pieces() {
            return None;
        }
        let child = visit.node.after_pass()?;
        let depth = visit.depth - 4 - visit.depth / 4 - ((estimate - beta) / 180).min(3);
        let (window, expected) = (visit.window.for_opponent(), visit.expected.of_reply());
        let value = self.below(visit.node, None, |worker| {
            -worker.search(&child, window, depth, expected)
        });
        // A mate that rests on a pass is not proven.
        (value >= beta).then_some(if is_mate(value) { beta } else { value })
    }

    /// A capture that clears beta by far in a shallow search would clear it in a deep one.
    fn probable_cutoff(&mut self, visit: &Visit, eval: i32) -> Option<i32> {
        let (target, depth) = (visit.window.beta + 180, visit.depth - 4);
        if depth < 1
            || visit
                .entry
                .is_some_and(|entry| entry.depth > depth && entry.value < target)
        {
            return None;
        }
        let position = &visit.node.position;
        let window = Window::reaching(target).for_opponent();
        let mut picker = Picker::good_noisy(visit.context);
        while let Some(m) = picker.next(position, &self.memory.history) {
            if !exchange_wins(position, m, target - eval) {
                continue;
            }
            let child = visit.node.after(m);
            let value = self.below(visit.node, Some(m), |worker| {
                match -worker.quiesce(&child, window) {
                    value if value < target => value,
                    _ => -worker.search(&child, window, depth, visit.expected.of_reply()),
                }
            });
            if value >= target {
                return Some(value);
            }
        }
        None
    }

    /// Whether the `seen`th move could do better than the `best` value so far.
    pub fn judge_move(&self, visit: &Visit, m: Move, seen: usize, best: i32) -> Verdict {
        // Until some move escapes mate, every move has to be tried.
        if best <= -SLOWEST_MATE || !visit.node.mover_has_pieces() || is_promising_check(visit, m) {
            return Verdict::Search;
        }
        let affordable_loss = if is_noisy(m) {
            95 * visit.depth
        } else {
            let depth = (visit.depth - usual_reduction(visit.depth, seen)).max(0);
            if is_late(visit, seen) || is_futile(visit, depth) {
                return Verdict::SkipAllQuiet;
            }
            if visit.depth <= 4
                && self.memory.history.of_quiet(&visit.context, m) < -4_000 * visit.depth
            {
                return Verdict::Skip;
            }
            25 * depth * depth + 15 * visit.depth
        };
        if visit.depth > 9 || exchange_wins(&visit.node.position, m, -affordable_loss) {
            Verdict::Search
        } else {
            Verdict::Skip
        }
    }
}

fn table_cutoff(visit: &Visit) -> Option<i32> {
    let entry = visit.entry?;
    let is_reliable =
        entry.depth >= visit.depth && visit.node.position.halfmoves() < DOUBTFUL_HALFMOVES;
    (is_reliable && visit.window.is_decided_by(&entry)).then_some(entry.value)
}

/// So far ahead that the remaining plies will not undo it.
fn reverse_futility(visit: &Visit, estimate: i32) -> Option<i32> {
    let margin = 75 * visit.depth + 25 * (visit.depth - 1).pow(2) - 55 * i32::from(visit.improving);
    let beta = visit.window.beta;
    (visit.depth <= 8 && !is_mate(estimate) && estimate - margin >= beta)
        .then(|| estimate.midpoint(beta))
}

/// A check that loses material needs the depth to show what it was for.
fn is_promising_check(visit: &Visit, m: Move) -> bool {
    let position = &visit.node.position;
    CheckingSquares::of(position).include(m) && (visit.depth > 2 || exchange_wins(position, m, 0))
}

fn is_late(visit: &Visit, seen: usize) -> bool {
    let enough = (4 + visit.depth * visit.depth) / if visit.improving { 1 } else { 2 };
    seen as i32 > enough + 1
}

/// So far behind that no quiet move will catch up within `depth`.
fn is_futile(visit: &Visit, depth: i32) -> bool {
    depth <= 7
        && visit
            .eval
            .is_some_and(|eval| eval + 110 + 90 * depth <= visit.window.alpha)
}
