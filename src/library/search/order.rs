//! Sorting hits.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;

use super::Hit;
use crate::library::index::Index;
use crate::library::index::segment::{Field, Segment};
use crate::library::query::{Query, Sort};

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
        Sort::Date => by_key(hits, index, is_reversed, |segment, game| {
            date(segment.text(game, Field::Date)).map(Reverse)
        }),
        Sort::Rating => by_key(hits, index, is_reversed, |segment, game| {
            let ratings = segment.records[game].ratings.map(u32::from);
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
    key: impl Fn(&'a Segment, usize) -> Option<K>,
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

/// The year, month and day. One that is not known is 0.
fn date(text: &str) -> Option<(u16, u16, u16)> {
    let mut parts = text.split(['.', '-', '/']).map(|part| part.parse().ok());
    let mut next = || parts.next().flatten();
    Some((next()?, next().unwrap_or(0), next().unwrap_or(0)))
}
