use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use super::Color;
use crate::model::words::quoted;

/// One of the 64 squares. Each has a constant, from `Square::A1` to `Square::H8`.
///
/// ```
/// use tabiya::{Color, Square};
///
/// let square: Square = "A8".parse()?;
/// assert_eq!(square, Square::A8);
/// assert_eq!((square.file(), square.rank()), ('a', 8));
/// assert_eq!(square.color(), Color::White);
/// assert_eq!(square.to_string(), "a8");
/// assert_eq!(Square::all().count(), 64);
/// # Ok::<(), tabiya::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(super) shakmaty::Square);

/// A text that is not the name of a square.
///
/// ```
/// let error = "j9".parse::<tabiya::Square>().unwrap_err();
/// assert_eq!(error.to_string(), "\"j9\" is not a square from a1 to h8");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{} is not a square from a1 to h8", quoted(.0))]
pub struct ParseSquareError(String);

macro_rules! named_squares {
    ($($name:ident)*) => {$(
        #[doc = concat!("The square ", stringify!($name), ".")]
        pub const $name: Self = Self(shakmaty::Square::$name);
    )*};
}

impl Square {
    named_squares! {
        A8 B8 C8 D8 E8 F8 G8 H8
        A7 B7 C7 D7 E7 F7 G7 H7
        A6 B6 C6 D6 E6 F6 G6 H6
        A5 B5 C5 D5 E5 F5 G5 H5
        A4 B4 C4 D4 E4 F4 G4 H4
        A3 B3 C3 D3 E3 F3 G3 H3
        A2 B2 C2 D2 E2 F2 G2 H2
        A1 B1 C1 D1 E1 F1 G1 H1
    }

    /// The square on `file`, from `'a'` to `'h'`, and `rank`, from 1 to 8.
    ///
    /// ```
    /// use tabiya::Square;
    ///
    /// assert_eq!(Square::new('e', 4), Some(Square::E4));
    /// assert_eq!(Square::new('e', 9), None);
    /// ```
    pub fn new(file: char, rank: u8) -> Option<Self> {
        Self::all().find(|square| (square.file(), square.rank()) == (file, rank))
    }

    /// Every square: a1, b1 and so on to h8.
    pub fn all() -> impl Iterator<Item = Self> {
        shakmaty::Square::ALL.into_iter().map(Self)
    }

    /// The file, from `'a'` to `'h'`.
    pub fn file(self) -> char {
        self.0.file().char()
    }

    /// The rank, from 1 to 8.
    pub fn rank(self) -> u8 {
        u8::from(self.0.rank()) + 1
    }

    /// White for a light square, black for a dark one.
    pub fn color(self) -> Color {
        Color::wrap(shakmaty::Color::from_white(self.0.is_light()))
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let square = name.to_ascii_lowercase().parse();
        square
            .map(Self)
            .map_err(|_| ParseSquareError(name.to_owned()))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.to_string())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.0, f)
    }
}
