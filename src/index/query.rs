//! What can be asked of an index.

use shakmaty::{Chess, Color, KnownOutcome};

/// A game must meet every condition. The default finds all games, in the file's order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    /// Each word or "quoted phrase" must be in a player, the event, the opening's name or its
    /// code, or be the year. Case and accents do not matter.
    pub text: String,
    /// Each word must be in the name of one and the same player.
    pub player: Option<String>,
    pub result: Option<Ending>,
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
}

impl Sort {
    pub const ALL: [Self; 6] = [
        Self::File,
        Self::Date,
        Self::White,
        Self::Black,
        Self::Rating,
        Self::Length,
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
            self.only_own,
            self.only_faulty,
        ];
        filters.into_iter().filter(|&is_on| is_on).count()
    }
}
