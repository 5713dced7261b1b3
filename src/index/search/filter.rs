//! The conditions on a game's tags. Each string is judged once, however many games share it.

use std::cell::OnceCell;

use shakmaty::{ByColor, Color};

use crate::index::fold::{fold, terms};
use crate::index::player::Player;
use crate::index::query::{Ending, Query};
use crate::index::store::segment::{Field, Record, Segment};
use crate::model::date::{Date, Order};

const SEARCHED: [Field; 5] = [
    Field::White,
    Field::Black,
    Field::Event,
    Field::Opening,
    Field::Eco,
];

pub struct Filter<'a> {
    query: &'a Query,
    terms: Vec<String>,
    player_terms: Vec<String>,
    whole_name: Option<String>,
}

/// A filter, with what it makes of each string of one segment.
pub struct Sieve<'a> {
    query: &'a Query,
    segment: &'a Segment<'a>,
    terms: Vec<Term<'a>>,
    /// `None` if no player is asked for.
    is_player: Option<Vec<bool>>,
    /// Empty if it does not matter who the user is.
    players: Vec<Player>,
    /// For each string that has been asked about as a date. Empty if no dates are asked for.
    is_in_time: Vec<OnceCell<bool>>,
}

struct Term<'a> {
    text: &'a str,
    is_in: Vec<bool>,
}

impl<'a> Filter<'a> {
    pub fn new(query: &'a Query) -> Self {
        Self {
            query,
            terms: terms(&query.text),
            whole_name: query.whole_name.as_deref().map(fold),
            player_terms: terms(query.player.as_deref().unwrap_or_default()),
        }
    }

    pub fn sieve(&'a self, segment: &'a Segment<'a>) -> Sieve<'a> {
        let query = self.query;
        let term = |text: &'a String| Term {
            text,
            is_in: segment.folded.iter().map(|it| it.contains(text)).collect(),
        };
        let is_player = |name: &str| self.player_terms.iter().all(|term| name.contains(term));
        let player = |name| Player::named(name, &query.own_names, &query.engine_names);
        Sieve {
            query,
            segment,
            terms: self.terms.iter().map(term).collect(),
            is_player: match &self.whole_name {
                Some(name) => Some(segment.folded.iter().map(|it| it == name).collect()),
                None => (!self.player_terms.is_empty())
                    .then(|| segment.folded.iter().map(is_player).collect()),
            },
            is_in_time: vec![
                OnceCell::new();
                query
                    .since
                    .or(query.until)
                    .map_or(0, |_| segment.strings.len())
            ],
            players: if query.only_own || query.color.is_some() || query.has_won.is_some() {
                segment.strings.iter().map(player).collect()
            } else {
                Vec::new()
            },
        }
    }
}

impl Sieve<'_> {
    pub fn passes(&self, game: usize) -> bool {
        let (query, segment) = (self.query, self.segment);
        let record = &segment.records[game];
        (query.result.is_none() || query.result == segment.lines[game].ending())
            && (!query.only_faulty || segment.is_faulty(game))
            && self.terms.iter().all(|term| self.has(record, term))
            && (!query.only_own || self.own_sides(record).into_iter().any(|is_own| is_own))
            && (query.speed.is_none() || query.speed == record.speed())
            && query
                .event
                .as_ref()
                .is_none_or(|it| it == segment.text(game, Field::Event))
            && self.is_in_time(record)
            && self.has_fitting_side(record, segment.lines[game].ending())
    }

    fn is_in_time(&self, record: &Record) -> bool {
        let id = record.id(Field::Date);
        let fits = || {
            let date = Date::read(self.segment.strings.get(id), Order::DayFirst);
            date.is_some_and(|date| {
                self.query.since.is_none_or(|since| !date.is_before(since))
                    && self.query.until.is_none_or(|until| !until.is_before(date))
            })
        };
        self.is_in_time
            .get(id as usize)
            .is_none_or(|known| *known.get_or_init(fits))
    }

    fn has(&self, record: &Record, term: &Term) -> bool {
        // Less than a year, such as `19`, would match nearly every date.
        let is_date = || {
            let date = self.segment.strings.get(record.id(Field::Date));
            let is_in_other_form = || {
                term.text.starts_with(|first: char| first.is_ascii_digit())
                    && !matches!(date.as_bytes(), [] | [_, _, _, _, b'.', _, _, b'.', _, _])
                    && Date::read(date, Order::DayFirst)
                        .is_some_and(|date| date.to_string().starts_with(term.text))
            };
            term.text.len() >= "1999".len() && (date.starts_with(term.text) || is_in_other_form())
        };
        SEARCHED
            .iter()
            .any(|&field| term.is_in[record.id(field) as usize])
            || is_date()
    }

    fn has_fitting_side(&self, record: &Record, ending: Option<Ending>) -> bool {
        let Query {
            color,
            least_rating,
            has_won,
            ..
        } = *self.query;
        let is_rated = |side| least_rating.is_none_or(|least| record.ratings()[side] >= least);
        let fits = |side: Color| {
            color.is_none_or(|color| color == side)
                && has_won.is_none_or(|won| {
                    ending.map(|it| it.half_points(side)) == Some(2 * u32::from(won))
                })
        };
        let mut sides = Color::ALL.into_iter();
        match self.named_sides(record) {
            Some(is_named) => sides.any(|side| is_named[side] && fits(side) && is_rated(side)),
            None => {
                (color.is_none() && has_won.is_none()
                    || sides.any(|side| self.own_sides(record)[side] && fits(side)))
                    && Color::ALL.into_iter().all(is_rated)
            }
        }
    }

    /// The sides of the player asked for, or else those whose names hold the most terms.
    fn named_sides(&self, record: &Record) -> Option<ByColor<bool>> {
        if let Some(is_player) = &self.is_player {
            return Some(by_side(record, is_player));
        }
        let count = |side| {
            self.terms
                .iter()
                .filter(|term| by_side(record, &term.is_in)[side])
                .count()
        };
        let counts = ByColor::new_with(count);
        let most = counts.white.max(counts.black);
        (most > 0).then(|| counts.map(|count| count == most))
    }

    fn own_sides(&self, record: &Record) -> ByColor<bool> {
        Player::own_sides(by_side(record, &self.players))
    }
}

/// What `by_string` says of the two players' names.
fn by_side<T: Copy>(record: &Record, by_string: &[T]) -> ByColor<T> {
    ByColor {
        white: by_string[record.id(Field::White) as usize],
        black: by_string[record.id(Field::Black) as usize],
    }
}
