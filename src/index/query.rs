//! What can be asked of an index.

use std::sync::Arc;

use shakmaty::{Chess, Color, KnownOutcome};

use crate::model::date::Date;
use crate::model::speed::Speed;

/// A game must meet every condition. The default finds all games, in the file's order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    /// Each word or "quoted phrase" must be in a player, the event, the opening's name or its
    /// code, or be the year. Case and accents do not matter.
    pub text: String,
    /// Each word must be in the name of one and the same player.
    pub player: Option<String>,
    /// One player, by the whole name. It stands in for `player`.
    pub whole_name: Option<String>,
    /// The whole name of one event.
    pub event: Option<String>,
    pub result: Option<Ending>,
    /// Whether that player, or else the user, has won or has lost.
    pub has_won: Option<bool>,
    pub speed: Option<Speed>,
    /// Both are included. A year alone is all of that year.
    pub since: Option<Date>,
    pub until: Option<Date>,
    /// The side of the player that `player` or `text` names, or else the user's.
    pub color: Option<Color>,
    /// The user's names, each whole.
    pub own_names: Vec<String>,
    /// The engines that the user has added. Whoever faced one of them was the user.
    pub engine_names: Vec<String>,
    pub only_own: bool,
    /// Of the player that is named, or else of both.
    pub least_rating: Option<u16>,
    /// At any move of the main line. Its move counters do not matter.
    pub position: Option<Chess>,
    pub only_faulty: bool,
    /// The numbers of the games that come into question, in rising order.
    pub among: Option<Arc<[u32]>>,
    pub sort: Sort,
    pub is_reversed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    WhiteWon,
    Draw,
    BlackWon,
}

impl Ending {
    pub const ALL: [Self; 3] = [Self::WhiteWon, Self::Draw, Self::BlackWon];

    pub(super) fn of(outcome: KnownOutcome) -> Self {
        let won = |winner: Color| winner.fold_wb(Self::WhiteWon, Self::BlackWon);
        outcome.winner().map_or(Self::Draw, won)
    }

    pub fn half_points(self, side: Color) -> u32 {
        side.fold_wb(2 - self as u32, self as u32)
    }

    /// As PGN writes it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::WhiteWon => "1-0",
            Self::Draw => "1/2-1/2",
            Self::BlackWon => "0-1",
        }
    }
}

/// Games that lack the value come last in both directions. Ties keep the file's order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sort {
    #[default]
    File,
    /// Newest first.
    Date,
    White,
    Black,
    /// Highest first, by the mean of the ratings that are known.
    Rating,
    /// Shortest first.
    Length,
    Result,
    Opening,
    Round,
}

impl Sort {
    pub const ALL: [Self; 9] = [
        Self::File,
        Self::Date,
        Self::White,
        Self::Black,
        Self::Rating,
        Self::Length,
        Self::Result,
        Self::Opening,
        Self::Round,
    ];

    /// As it is typed.
    pub fn key(self) -> &'static str {
        match self {
            Self::File => "file",
            Self::Date => "date",
            Self::White => "white",
            Self::Black => "black",
            Self::Rating => "rating",
            Self::Length => "length",
            Self::Result => "result",
            Self::Opening => "opening",
            Self::Round => "round",
        }
    }
}

impl Query {
    /// All but the text, the player and the position.
    pub fn filter_count(&self) -> usize {
        let filters = [
            self.result.is_some(),
            self.color.is_some(),
            self.least_rating.is_some(),
            self.has_won.is_some(),
            self.speed.is_some(),
            self.event.is_some(),
            self.since.or(self.until).is_some(),
            self.only_own,
            self.only_faulty,
            self.among.is_some(),
        ];
        filters.into_iter().filter(|&is_on| is_on).count()
    }
}
