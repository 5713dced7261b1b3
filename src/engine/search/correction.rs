//! How far the evaluation has been off in positions with the same pawns, or the same pieces.

use shakmaty::Position;

use super::node::Node;

const SLOTS: usize = 1 << 14;
/// Errors are kept in fractions of a centipawn.
const GRAIN: i32 = 128;
const MOST: i32 = 64 * GRAIN;

pub struct Correction(Vec<i16>);

impl Default for Correction {
    fn default() -> Self {
        Self(vec![0; 3 * 2 * SLOTS])
    }
}

impl Correction {
    /// Centipawns to add to the evaluation.
    pub fn of(&self, node: &Node) -> i32 {
        let errors = indices(node).map(|index| i32::from(self.0[index]));
        errors.iter().sum::<i32>() / GRAIN
    }

    /// A search to `depth` came out `error` above the corrected evaluation.
    pub fn learn(&mut self, node: &Node, depth: i32, error: i32) {
        let step = (error * depth).clamp(-MOST / 4, MOST / 4);
        for index in indices(node) {
            let old = i32::from(self.0[index]);
            self.0[index] = (old + step - old * step.abs() / MOST) as i16;
        }
    }
}

fn indices(node: &Node) -> [usize; 3] {
    let keys = [
        node.parts.pawns,
        node.parts.pieces.white,
        node.parts.pieces.black,
    ];
    let mover = node.position.turn() as usize;
    std::array::from_fn(|part| (part * SLOTS + keys[part] as usize % SLOTS) * 2 + mover)
}
