//! The one mapping between pixels and squares, used in both directions.

use shakmaty::{File, Rank, Square};

/// A physical pixel, counted from the window's top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// The pixels from (`x`, `y`) up to, but not including, (`x + width`, `y + height`).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.x + self.width).contains(&point.x)
            && (self.y..self.y + self.height).contains(&point.y)
    }
}

/// A place on the board, in squares from the centre of a1: b1 is (1, 0) and a2 is (0, 1).
pub type Spot = [f32; 2];

pub fn spot_of(square: Square) -> Spot {
    [
        u8::from(square.file()).into(),
        u8::from(square.rank()).into(),
    ]
}

/// Where the board is in the window, and which way up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Geometry {
    pub origin: Point,
    /// The side of a square; zero in a window too small for a board.
    pub square: i32,
    /// Whether Black is at the bottom.
    pub flipped: bool,
}

impl Geometry {
    pub fn bounds(self) -> Rect {
        Rect::new(
            self.origin.x,
            self.origin.y,
            8 * self.square,
            8 * self.square,
        )
    }

    pub fn square_at(self, point: Point) -> Option<Square> {
        self.bounds().contains(point).then(|| {
            let column = (point.x - self.origin.x) / self.square;
            let row = (point.y - self.origin.y) / self.square;
            self.square_in_cell(column.unsigned_abs(), row.unsigned_abs())
        })
    }

    /// The square shown in this column from the left and row from the top.
    pub fn square_in_cell(self, column: u32, row: u32) -> Square {
        let square = Square::from_coords(File::new(column), Rank::new(7 - row));
        if self.flipped {
            square.rotate_180()
        } else {
            square
        }
    }

    pub fn rect_of(self, square: Square) -> Rect {
        self.rect_at(spot_of(square))
    }

    /// The square-sized rectangle around `spot`, on whole pixels so that sprites stay sharp.
    pub fn rect_at(self, [file, rank]: Spot) -> Rect {
        let [column, row] = self.turned([file, 7.0 - rank]);
        let pixels = |cells: f32| (cells * self.square as f32).round() as i32;
        Rect::new(
            self.origin.x + pixels(column),
            self.origin.y + pixels(row),
            self.square,
            self.square,
        )
    }

    pub fn spot_at(self, point: Point) -> Spot {
        let cells = |pixels: i32| pixels as f32 / self.square.max(1) as f32 - 0.5;
        let [file, row] = self.turned([
            cells(point.x - self.origin.x),
            cells(point.y - self.origin.y),
        ]);
        [file, 7.0 - row]
    }

    fn turned(self, cell: [f32; 2]) -> [f32; 2] {
        if self.flipped {
            cell.map(|part| 7.0 - part)
        } else {
            cell
        }
    }
}
