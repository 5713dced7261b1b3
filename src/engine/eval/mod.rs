//! What a position is worth without looking ahead.

use shakmaty::{Chess, Color, Position};

/// What the search knows of evaluation. Each thread owns one.
#[derive(Default)]
pub struct Evaluator {}

impl Evaluator {
    pub fn evaluate(&mut self, position: &Chess) -> i32 {
        evaluate(position)
    }
}

/// Centipawns, from the mover's side.
pub fn evaluate(position: &Chess) -> i32 {
    let board = position.board();
    let worth = |color: Color| -> i32 {
        let pieces = board
            .material_side(color)
            .into_iter()
            .zip([100, 300, 300, 500, 900, 0]);
        let material: i32 = pieces.map(|(count, value)| i32::from(count) * value).sum();
        let squares = board.by_color(color).into_iter();
        material
            + squares
                .map(|square| 3 * board.attacks_from(square).count() as i32)
                .sum::<i32>()
    };
    worth(position.turn()) - worth(!position.turn())
}
