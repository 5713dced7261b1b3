//! Sorting hits.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;

use super::Hit;
use super::summary::round_number;
use crate::index::query::{Query, Sort};
use crate::index::store::Index;
use crate::index::store::segment::{Field, Segment};
use crate::model::date::{Date, Order};

/// `hits` are in the file's order.
pub fn sorted(mut hits: Vec<Hit>, index: &Index, query: &Query) -> Vec<Hit> {
    let name = |field| move |segment, game| known(Segment::folded_text(segment, game, field));
    let is_reversed = query.is_reversed;
    match query.sort {
        Sort::File => {
            if is_reversed {
                hits.reverse();
            }
            hits
        }
        Sort::White => by_key(hits, index, is_reversed, name(Field::White)),
        Sort::Black => by_key(hits, index, is_reversed, name(Field::Black)),
        Sort::Opening => by_key(hits, index, is_reversed, name(Field::Opening)),
        Sort::Result => by_key(hits, index, is_reversed, |segment, game| {
            segment.lines[game].ending().map(|it| it as u8)
        }),
        Sort::Round => by_key(hits, index, is_reversed, |segment, game| {
            round_number(segment.text(game, Field::Round))
        }),
        Sort::Date => by_date(hits, index, is_reversed),
        Sort::Rating => by_key(hits, index, is_reversed, |segment, game| {
            let ratings = segment.records[game].ratings().map(u32::from);
            let doubled_mean = match (ratings.white, ratings.black) {
                (0, only) | (only, 0) => 2 * only,
                (white, black) => white + black,
            };
            (doubled_mean > 0).then_some(Reverse(doubled_mean))
        }),
        Sort::Length => by_key(hits, index, is_reversed, |segment, game| {
            Some(segment.plies_of(game).len())
        }),
    }
}

/// There are far fewer keys than games, so the games are grouped and only the keys are sorted.
fn by_key<'a, K: Hash + Ord>(
    hits: Vec<Hit>,
    index: &'a Index,
    is_reversed: bool,
    key: impl Fn(&'a Segment<'a>, usize) -> Option<K>,
) -> Vec<Hit> {
    let mut groups = HashMap::<Option<K>, Vec<Hit>>::new();
    for hit in hits {
        let (segment, game) = index.locate(hit.game as usize);
        groups.entry(key(segment, game)).or_default().push(hit);
    }
    let unknown = groups.remove(&None).unwrap_or_default();
    let mut groups = Vec::from_iter(groups);
    groups.sort_unstable_by(|a, b| a.0.cmp(&b.0));
    if is_reversed {
        groups.reverse();
    }
    groups
        .into_iter()
        .flat_map(|(_, hits)| hits)
        .chain(unknown)
        .collect()
}

fn known(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.is_empty())
}

/// The newest first. Of one date, games with no time come last.
fn by_date(mut hits: Vec<Hit>, index: &Index, is_reversed: bool) -> Vec<Hit> {
    hits.sort_by_cached_key(|hit| {
        let (segment, game) = index.locate(hit.game as usize);
        match segment.records[game].time.get() {
            0 => u32::MAX,
            time if is_reversed => time,
            time => u32::MAX - time,
        }
    });
    let order = LazyCell::new(|| usual_order(index));
    by_key(hits, index, is_reversed, |segment, game| {
        let text = segment.text(game, Field::Date);
        // Only a date that does not start with its year can be in doubt.
        let is_year_first = text.bytes().take_while(u8::is_ascii_digit).count() >= 4;
        let order = if is_year_first {
            Order::DayFirst
        } else {
            *order
        };
        Date::read(known(text)?, order).map(Reverse)
    })
}

/// The order of most of the file's dates that show one.
fn usual_order(index: &Index) -> Order {
    let shown = (0..index.len()).filter_map(|game| Order::shown_by(index.row(game).date));
    let lead: isize = shown
        .map(|it| if it == Order::MonthFirst { 1 } else { -1 })
        .sum();
    if lead > 0 {
        Order::MonthFirst
    } else {
        Order::DayFirst
    }
}
