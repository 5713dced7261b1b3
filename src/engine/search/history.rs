//! Which moves have worked in this search, to try them first elsewhere.

use shakmaty::{Color, Move};

const MOST: i32 = 16_384;
const STEPS: usize = 2 * 6 * 64;

/// A piece and the square that it goes to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Step(usize);

impl Step {
    pub fn new(mover: Color, m: Move) -> Self {
        Self((mover as usize * 6 + m.role() as usize - 1) * 64 + usize::from(m.to()))
    }
}

/// What led to a position.
#[derive(Clone, Copy)]
pub struct Precedents {
    pub mover: Color,
    /// The moves one, two and four plies ago.
    pub earlier: [Option<Step>; 3],
}

pub struct History {
    by_squares: Vec<i16>,
    /// By an earlier step and this one.
    continuations: Vec<i16>,
    /// By step and victim.
    captures: Vec<i16>,
}

impl Default for History {
    fn default() -> Self {
        Self {
            by_squares: vec![0; 2 * 64 * 64],
            continuations: vec![0; STEPS * STEPS],
            captures: vec![0; STEPS * 6],
        }
    }
}

impl History {
    pub fn of_quiet(&self, context: &Precedents, m: Move) -> i32 {
        let continued =
            continuation_indices(context, m).map(|index| i32::from(self.continuations[index]));
        i32::from(self.by_squares[squares_index(context.mover, m)]) + continued.sum::<i32>()
    }

    pub fn of_noisy(&self, mover: Color, m: Move) -> i32 {
        i32::from(self.captures[capture_index(mover, m)])
    }

    pub fn credit_quiet(&mut self, context: &Precedents, m: Move, bonus: i32) {
        nudge(&mut self.by_squares[squares_index(context.mover, m)], bonus);
        for index in continuation_indices(context, m) {
            nudge(&mut self.continuations[index], bonus);
        }
    }

    pub fn credit_noisy(&mut self, mover: Color, m: Move, bonus: i32) {
        nudge(&mut self.captures[capture_index(mover, m)], bonus);
    }
}

/// The credit for a cutoff at `depth`.
pub fn bonus(depth: i32) -> i32 {
    (220 * depth - 100).min(2_000)
}

/// Moves less the nearer it is to the limit, so that old credit fades.
fn nudge(credit: &mut i16, bonus: i32) {
    let old = i32::from(*credit);
    *credit = (old + bonus - old * bonus.abs() / MOST) as i16;
}

fn squares_index(mover: Color, m: Move) -> usize {
    (mover as usize * 64 + m.from().map_or(0, usize::from)) * 64 + usize::from(m.to())
}

fn capture_index(mover: Color, m: Move) -> usize {
    Step::new(mover, m).0 * 6 + m.capture().map_or(0, |victim| victim as usize % 6)
}

fn continuation_indices(context: &Precedents, m: Move) -> impl Iterator<Item = usize> {
    let step = Step::new(context.mover, m);
    context
        .earlier
        .iter()
        .flatten()
        .map(move |earlier| earlier.0 * STEPS + step.0)
}
