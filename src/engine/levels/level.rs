//! How strongly the computer plays.

use serde::{Deserialize, Serialize};

/// The named points of the scale. The last is the full search.
const NAMED: [(&str, u16); 10] = [
    ("Newcomer", 300),
    ("Beginner", 600),
    ("Learner", 900),
    ("Casual", 1200),
    ("Keen", 1450),
    ("Club", 1700),
    ("Strong", 1950),
    ("Veteran", 2200),
    ("Expert", 2500),
    ("Full strength", 3200),
];

/// A number from 1 to 10, or else a rating. It is stored as that one figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct Level(u16);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is neither a level from 1 to 10 nor a rating from 300 to 2900")]
pub struct NoSuchLevel(u16);

impl Level {
    pub const MAX: Self = Self(NAMED.len() as u16);
    pub const LOWEST_RATING: u16 = 300;
    pub const HIGHEST_RATING: u16 = 2900;

    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::MAX.0)
            .contains(&number.into())
            .then_some(Self(number.into()))
    }

    pub fn rated(rating: u16) -> Option<Self> {
        (Self::LOWEST_RATING..=Self::HIGHEST_RATING)
            .contains(&rating)
            .then_some(Self(rating))
    }

    /// To the nearest ten, within the scale.
    pub fn nearest(rating: f64) -> Self {
        let rounded = ((rating / 10.0).round() * 10.0) as u16;
        Self(rounded.clamp(Self::LOWEST_RATING, Self::HIGHEST_RATING))
    }

    /// The named ones, weakest first.
    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::MAX.0).map(Self)
    }

    /// `None` for one that was given as a rating.
    pub fn number(self) -> Option<u8> {
        (self.0 <= Self::MAX.0).then_some(self.0 as u8)
    }

    /// That of the nearest named point, short of the full search.
    pub fn name(self) -> &'static str {
        let points = &NAMED[..NAMED.len() - usize::from(self != Self::MAX)];
        let nearest = points.iter().min_by_key(|it| it.1.abs_diff(self.rating()));
        nearest.map_or("", |it| it.0)
    }

    /// From 800 to 2400, a Lichess player's.
    pub fn rating(self) -> u16 {
        self.number()
            .map_or(self.0, |it| NAMED[usize::from(it - 1)].1)
    }
}

impl TryFrom<u16> for Level {
    type Error = NoSuchLevel;

    fn try_from(figure: u16) -> Result<Self, NoSuchLevel> {
        let named = figure.try_into().ok().and_then(Self::new);
        named.or(Self::rated(figure)).ok_or(NoSuchLevel(figure))
    }
}

impl From<Level> for u16 {
    fn from(level: Level) -> Self {
        level.0
    }
}
