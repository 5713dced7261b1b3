//! The conditions on a game's tags. Each string is judged once, however many games share it.

use shakmaty::{ByColor, Color};

use crate::index::fold::terms;
use crate::index::player::Player;
use crate::index::query::Query;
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
}

/// A filter, with what it makes of each string of one segment.
pub struct Sieve<'a> {
    query: &'a Query,
    segment: &'a Segment,
    terms: Vec<Term<'a>>,
    /// `None` if no player is asked for.
    is_player: Option<Vec<bool>>,
    /// Empty if it does not matter who the user is.
    players: Vec<Player>,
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
            player_terms: terms(query.player.as_deref().unwrap_or_default()),
        }
    }

    pub fn sieve(&'a self, segment: &'a Segment) -> Sieve<'a> {
        let query = self.query;
        let term = |text: &'a String| Term {
            text,
            is_in: segment
                .folded()
                .iter()
                .map(|it| it.contains(text))
                .collect(),
        };
        let is_player = |name: &str| self.player_terms.iter().all(|term| name.contains(term));
        let player = |name| Player::named(name, &query.own_names, &query.engine_names);
        Sieve {
            query,
            segment,
            terms: self.terms.iter().map(term).collect(),
            is_player: (!self.player_terms.is_empty())
                .then(|| segment.folded().iter().map(is_player).collect()),
            players: if query.only_own || query.color.is_some() {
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
        (query.result.is_none() || query.result == segment.lines[game].ending)
            && (!query.only_faulty || segment.is_faulty(game))
            && self.terms.iter().all(|term| self.has(record, term))
            && (!query.only_own || self.own_sides(record).into_iter().any(|is_own| is_own))
            && self.has_fitting_side(record)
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

    fn has_fitting_side(&self, record: &Record) -> bool {
        let Query {
            color,
            least_rating,
            ..
        } = *self.query;
        let is_rated = |side| least_rating.is_none_or(|least| record.ratings[side] >= least);
        match self.named_sides(record) {
            Some(is_named) => Color::ALL.into_iter().any(|side| {
                is_named[side] && color.is_none_or(|color| color == side) && is_rated(side)
            }),
            None => {
                color.is_none_or(|color| self.own_sides(record)[color])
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
