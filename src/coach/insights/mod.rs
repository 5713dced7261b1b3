//! What many games say of one player. `docs/you.md` describes the method.

mod chance;
mod errors;
mod findings;
mod openings;
mod played;
mod results;
#[cfg(test)]
mod tests;

use shakmaty::{ByColor, Color};

pub use self::errors::{Errors, MotifRow, Spot, TIME_LEFT};
pub use self::findings::{Finding, Practice, Weakness};
pub use self::openings::OpeningRow;
pub use self::played::{Phase, Played};
pub use self::results::{Series, Tally};
use super::review::Digests;
use crate::model::outcome::Reason;
use crate::model::speed::Speed;

/// With fewer games, nothing can be told from luck.
pub const LEAST_GAMES: usize = 30;

/// Games by the numbers that they were given.
pub type Games = Vec<u32>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// So many days up to the last game.
    pub days: Option<u16>,
    pub speed: Option<Speed>,
    pub color: Option<Color>,
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub all: Tally,
    pub by_color: ByColor<Tally>,
    pub by_speed: Vec<(Speed, Tally)>,
    /// The most played first.
    pub openings: Vec<OpeningRow>,
    /// The longest first.
    pub ratings: Vec<Series>,
    pub lost_on_time: Games,
    pub won_on_time: Games,
    pub errors: Errors,
    /// The costliest first.
    pub findings: Vec<Finding>,
}

impl Report {
    pub fn of(games: &[Played], filter: Filter, digests: &Digests) -> Self {
        let games = filter.apply(games);
        let tally = |is_in: &dyn Fn(&Played) -> bool| {
            Tally::of(games.iter().copied().filter(|it| is_in(it)))
        };
        let on_time = |half_points| {
            tally(&|it| it.reason == Reason::Time && it.half_points == half_points).games
        };
        let by_speed = Speed::ALL.map(|speed| (speed, tally(&|it| it.speed == Some(speed))));
        let mut report = Self {
            all: tally(&|_| true),
            by_color: ByColor::new_with(|color| tally(&|it| it.color == color)),
            by_speed: by_speed.into_iter().filter(|it| it.1.count() > 0).collect(),
            openings: openings::rows(&games),
            ratings: Series::all_in(&games),
            lost_on_time: on_time(0),
            won_on_time: on_time(2),
            errors: Errors::of(&games, digests),
            findings: Vec::new(),
        };
        if games.len() >= LEAST_GAMES {
            report.findings = findings::find(&games, &report.all, &report.errors);
        }
        report
    }
}

impl Filter {
    /// The oldest first.
    fn apply(self, games: &[Played]) -> Vec<&Played> {
        let last = games.iter().filter_map(|it| it.start).max();
        let since = last.zip(self.days);
        let since = since.map(|(last, days)| last - i64::from(days) * 24 * 60 * 60);
        let mut games = Vec::from_iter(games.iter().filter(|it| {
            it.start >= since
                && self.speed.is_none_or(|speed| it.speed == Some(speed))
                && self.color.is_none_or(|color| it.color == color)
        }));
        games.sort_by_key(|it| it.start);
        games
    }
}
