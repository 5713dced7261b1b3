//! How deep a move is searched: less if it is unpromising, more if it alone holds.

use std::sync::LazyLock;

use shakmaty::Move;

use super::noisy::is_noisy;
use super::table::{Bound, ShortMove};
use super::visit::{Expected, Visit, Window};
use super::worker::{Worker, is_mate};

/// What the other moves say of the table's move.
pub enum Singularity {
    /// Search it this many plies deeper.
    Extend(i32),
    /// Another move cuts off too, so the node is worth at least this.
    ManyCutoffs(i32),
}

/// Grows with the logarithms of the depth and of the move's place in the order.
pub fn usual_reduction(depth: i32, place: usize) -> i32 {
    static LOGARITHMS: LazyLock<[i32; 64]> =
        LazyLock::new(|| std::array::from_fn(|n| ((n.max(1) as f64).ln() * 64.0) as i32));
    let logarithm = |n: usize| LOGARITHMS[n.min(63)];
    (7_500 + logarithm(depth as usize) * logarithm(place)) / 9_600
}

impl Visit<'_> {
    /// With no move from the table the order is poor, and a shallower search finds one cheaply.
    pub fn reduce_if_unexplored(&mut self) {
        let has_move = self
            .entry
            .is_some_and(|entry| entry.best != ShortMove::NONE);
        if !has_move && self.depth >= 4 && self.expected != Expected::Failure {
            self.depth -= 1;
        }
    }
}

impl Worker<'_> {
    /// Plies to take off a move that comes after `tried` others.
    pub fn reduction(&self, visit: &Visit, m: Move, tried: usize, gives_check: bool) -> i32 {
        if visit.depth < 3 || tried <= usize::from(visit.expected == Expected::Principal) {
            return 0;
        }
        let history = &self.memory.history;
        let promise = if is_noisy(m) {
            1 + history.of_noisy(visit.context.mover, m) / 6_000
        } else {
            let is_killer = self.frames[self.ply].killer == Some(m);
            i32::from(is_killer) + history.of_quiet(&visit.context, m) / 9_000
        };
        usual_reduction(visit.depth, tried + 1) - promise
            + i32::from(visit.expected == Expected::Cutoff)
            + i32::from(!visit.improving && !visit.node.in_check)
            - i32::from(visit.was_principal)
            - i32::from(gives_check)
    }

    /// Searches the node without the table's move `m`, to see whether the rest fall well short.
    pub fn singularity(&mut self, visit: &Visit, m: Move) -> Singularity {
        let may_extend = (self.ply as i32) < 2 * self.root_depth;
        let entry = visit.entry.filter(|entry| {
            matches!(entry.bound, Bound::AtLeast | Bound::Exact)
                && entry.depth >= visit.depth - 3
                && !is_mate(entry.value)
        });
        let Some(entry) = entry.filter(|_| may_extend && visit.depth >= 6) else {
            return Singularity::Extend(i32::from(may_extend && visit.node.in_check));
        };
        let target = entry.value - 3 * visit.depth / 2;
        let is_principal = visit.expected == Expected::Principal;
        let mut without = Visit {
            window: Window::reaching(target),
            depth: (visit.depth - 1) / 2,
            expected: if is_principal {
                Expected::Failure
            } else {
                visit.expected
            },
            entry: None,
            ..*visit
        };
        self.frame().excluded = Some(m);
        let rest = self.try_moves(&mut without).value;
        self.frame().excluded = None;

        if rest < target {
            let by_far = !is_principal && rest < target - 25 && (self.ply as i32) < self.root_depth;
            Singularity::Extend(1 + i32::from(by_far))
        } else if target >= visit.window.beta && !is_principal {
            Singularity::ManyCutoffs(target)
        } else {
            Singularity::Extend(-i32::from(
                entry.value >= visit.window.beta || visit.expected == Expected::Cutoff,
            ))
        }
    }
}
