//! A short alpha-beta search over only the moves that a level notices.

use std::cmp::Reverse;

use shakmaty::{Chess, Move, MoveList, Position, Square};

use super::finish::Plan;
use super::material::{self, PAWN};
use super::sight::{Idea, Lessons, Sight};
use crate::engine::search::{Root, exchange_wins};
use crate::model::position::after;

const MATE: i32 = 100_000;
const UNBOUNDED: i32 = 2 * MATE;
const DRAW: i32 = 0;
/// Plies past the depth in which any capture counts. After them only recaptures do.
const CAPTURE_PLIES: u32 = 3;

/// The candidate that looks best to `sight`.
pub fn best_move(root: &Root, candidates: &[Move], sight: Sight, seed: u64) -> Option<Move> {
    let start = Node {
        position: root.position().clone(),
        ply: 0,
        captured_on: root.last_move().and_then(capture_square),
    };
    let mates = |&m: &Move| start.after(m).position.is_checkmate();
    if sight.lessons >= Lessons::Finish
        && let Some(mate) = start.position.legal_moves().into_iter().find(mates)
    {
        return Some(mate);
    }
    let glance = Glance {
        sight,
        seed,
        plan: Plan::of(&start.position),
        root,
    };
    glance.best_of(&start, candidates)
}

struct Node {
    position: Chess,
    ply: u32,
    /// Where the move that led here took something.
    captured_on: Option<Square>,
}

impl Node {
    fn after(&self, m: Move) -> Self {
        Self {
            position: after(&self.position, &[m]),
            ply: self.ply + 1,
            captured_on: capture_square(m),
        }
    }

    fn idea(&self, m: Move) -> Idea {
        Idea {
            m,
            by: self.position.turn(),
            ply: self.ply,
            is_recapture: self.captured_on == Some(m.to()),
        }
    }
}

fn capture_square(m: Move) -> Option<Square> {
    m.is_capture().then(|| m.to())
}

struct Glance<'a> {
    sight: Sight,
    seed: u64,
    plan: Plan,
    root: &'a Root,
}

impl Glance<'_> {
    fn best_of(&self, start: &Node, candidates: &[Move]) -> Option<Move> {
        let mut best = None;
        let mut best_score = -UNBOUNDED;
        for m in self.noticed(start, candidates.iter().copied().collect()) {
            let error = self.bias(start, m);
            let score = -self.score(&start.after(m), -UNBOUNDED, error - best_score);
            // A mate is counted out, not judged: a blurred one could be put off for ever.
            let score = if score.abs() < MATE / 2 {
                score + error
            } else {
                score
            };
            if score > best_score {
                (best, best_score) = (Some(m), score);
            }
        }
        best
    }

    /// How much better than it is `m` looks.
    fn bias(&self, start: &Node, m: Move) -> i32 {
        let idea = start.idea(m);
        let regains_a_piece = idea.is_recapture
            && material::gain(m) > PAWN
            && exchange_wins(&start.position, m, -PAWN / 2);
        // Whoever overlooks the piece's escape would think that taking it back can wait.
        let reflex = if regains_a_piece && self.sight.lessons >= Lessons::TakeBack {
            PAWN + 2 * self.sight.blur
        } else {
            0
        };
        reflex + self.sight.misjudgement(m, idea.by, self.seed)
    }

    /// For the side to move. Outside the window it is only a bound.
    fn score(&self, node: &Node, alpha: i32, beta: i32) -> i32 {
        let mut moves = node.position.legal_moves();
        let in_check = node.position.is_check();
        if moves.is_empty() {
            return if in_check {
                node.ply as i32 - MATE
            } else {
                DRAW
            };
        }
        if self.is_drawn(node) {
            return DRAW;
        }
        let mut best = -UNBOUNDED;
        if node.ply < self.sight.depth || in_check && !self.is_out_of_reach(node) {
            moves = self.noticed(node, moves);
        } else {
            best = self.plan.judge(&node.position);
            if best >= beta {
                return best;
            }
            moves.retain(|&mut m| self.is_capture_to_follow(node, m));
            moves.sort_by_key(|&m| urgency(m));
        }
        for m in moves {
            best = best.max(-self.score(&node.after(m), -beta, -alpha.max(best)));
            if best >= beta {
                break;
            }
        }
        best
    }

    /// Any return to an earlier position counts, so the side that leads keeps making progress.
    fn is_drawn(&self, node: &Node) -> bool {
        let position = &node.position;
        position.halfmoves() >= 100
            || position.is_insufficient_material()
            || node.ply <= 2 && self.root.has_seen(position)
    }

    fn is_out_of_reach(&self, node: &Node) -> bool {
        node.ply >= self.sight.depth + CAPTURE_PLIES
    }

    /// Never empty unless `moves` is: a player in check, or short of ideas, looks at everything.
    fn noticed(&self, node: &Node, moves: MoveList) -> MoveList {
        let mut noticed = moves.clone();
        noticed.retain(|&mut m| self.sight.notices(node.idea(m), self.seed));
        if noticed.is_empty() || node.position.is_check() {
            noticed = moves;
        }
        noticed.sort_by_key(|&m| urgency(m));
        noticed
    }

    fn is_capture_to_follow(&self, node: &Node, m: Move) -> bool {
        let idea = node.idea(m);
        material::gain(m) > 0
            && (idea.is_recapture || !self.is_out_of_reach(node))
            && self.sight.notices(idea, self.seed)
            && exchange_wins(&node.position, m, 0)
    }
}

/// Big gains by small pieces first, which lets alpha-beta skip the most.
fn urgency(m: Move) -> impl Ord {
    (Reverse(material::gain(m)), m.role())
}
