//! Something true of a move, with how much it seems to matter.

use shakmaty::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Point<T> {
    pub fact: T,
    /// Roughly in centipawns. It only ranks the points of one move.
    pub weight: i32,
    /// How much of the line bears it out.
    pub plies: usize,
    /// Arrows, or circles where both squares are the same.
    pub marks: Vec<(Square, Square)>,
}

impl<T> Point<T> {
    pub fn new(fact: T, weight: i32) -> Self {
        Self {
            fact,
            weight,
            plies: 1,
            marks: Vec::new(),
        }
    }

    pub fn until(self, plies: usize) -> Self {
        Self { plies, ..self }
    }

    pub fn arrow(mut self, from: Square, to: Square) -> Self {
        self.marks.push((from, to));
        self
    }

    pub fn circle(self, square: Square) -> Self {
        self.arrow(square, square)
    }
}
