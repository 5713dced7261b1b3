//! Where the squares are. Worked out here afresh, so that a fault in the product's geometry shows.

use super::state::State;

/// A physical pixel, from the window's top left corner.
pub type Point = (u32, u32);

#[derive(Clone, Copy, Debug)]
pub struct Board {
    origin: Point,
    /// Of one square.
    pub side: u32,
    flipped: bool,
}

impl Board {
    pub(super) fn of(state: &State) -> Self {
        let area = &state.window.board;
        Self {
            origin: (area.x, area.y),
            side: area.size / 8,
            flipped: state.flipped,
        }
    }

    pub fn top_left(self, square: &str) -> Point {
        let &[file @ b'a'..=b'h', rank @ b'1'..=b'8'] = square.as_bytes() else {
            panic!("{square:?} is not a square");
        };
        let (column, row) = if self.flipped {
            (b'h' - file, rank - b'1')
        } else {
            (file - b'a', b'8' - rank)
        };
        let (x, y) = self.origin;
        (
            x + u32::from(column) * self.side,
            y + u32::from(row) * self.side,
        )
    }

    pub fn centre(self, square: &str) -> Point {
        let (x, y) = self.top_left(square);
        (x + self.side / 2, y + self.side / 2)
    }

    /// The square's own outermost pixels, clockwise from the top left.
    pub fn corners(self, square: &str) -> [Point; 4] {
        let (left, top) = self.top_left(square);
        let (right, bottom) = (left + self.side - 1, top + self.side - 1);
        [(left, top), (right, top), (right, bottom), (left, bottom)]
    }
}

/// All 64, from `a1` to `h8`.
pub fn square_names() -> impl Iterator<Item = String> {
    ('a'..='h').flat_map(|file| (1..=8).map(move |rank| format!("{file}{rank}")))
}
