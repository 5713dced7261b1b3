//! Results and ratings, which need no engine.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Games, Played};
use crate::model::account::Site;
use crate::model::speed::Speed;

/// A site's first ratings of a player are guesses.
const PROVISIONAL_GAMES: usize = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub games: Games,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    /// How many have both ratings.
    rated: usize,
    /// The points scored beyond those that the ratings predict. An unrated game counts as even.
    pub(super) surplus: f64,
    /// Of that, if each game were won or lost by the ratings' odds.
    pub(super) variance: f64,
}

impl Tally {
    pub(super) fn of<'a>(games: impl IntoIterator<Item = &'a Played>) -> Self {
        let mut tally = Self::default();
        for game in games {
            tally.games.push(game.number);
            *[&mut tally.lost, &mut tally.drawn, &mut tally.won][usize::from(game.half_points)] +=
                1;
            let par = game.par().unwrap_or(0.5);
            tally.rated += usize::from(game.par().is_some());
            tally.surplus += game.score() - par;
            tally.variance += par * (1.0 - par);
        }
        tally
    }

    pub fn count(&self) -> usize {
        self.games.len()
    }

    /// In percent.
    pub fn score(&self) -> f64 {
        (100 * self.won + 50 * self.drawn) as f64 / self.count().max(1) as f64
    }

    /// The score that the ratings predict, if most of the games have them.
    pub fn par(&self) -> Option<f64> {
        let surplus = 100.0 * self.surplus / self.count() as f64;
        (2 * self.rated > self.count()).then(|| self.score() - surplus)
    }
}

/// The player's rating through the games of one site and speed.
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub site: Option<Site>,
    pub speed: Option<Speed>,
    /// The start in seconds since 1970, and the rating. The oldest first.
    pub points: Vec<(i64, u16)>,
    pub games: Games,
}

impl Series {
    pub(super) fn all_in(games: &[&Played]) -> Vec<Self> {
        let mut pools = BTreeMap::new();
        for game in games {
            if let Some(point) = game.start.zip(game.rating) {
                let series = pools.entry((game.site, game.speed)).or_insert(Self {
                    site: game.site,
                    speed: game.speed,
                    points: Vec::new(),
                    games: Vec::new(),
                });
                series.points.push(point);
                series.games.push(game.number);
            }
        }
        let mut all = Vec::from_iter(pools.into_values().filter(|it| it.points.len() > 1));
        for series in &mut all {
            if series.points.len() >= 10 * PROVISIONAL_GAMES {
                series.points.drain(..PROVISIONAL_GAMES);
            }
        }
        all.sort_by_key(|it| Reverse(it.points.len()));
        all
    }
}
