//! Games by their opening.

use std::cmp::Reverse;
use std::collections::HashMap;

use shakmaty::{Color, Move};

use super::{Played, Tally};

/// With so many games a variation has a row of its own.
const LEAST_FOR_VARIATION: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct OpeningRow {
    pub color: Color,
    pub name: &'static str,
    /// Whether some of its variations have rows of their own.
    pub is_rest: bool,
    pub tally: Tally,
}

pub(super) type Groups<'a> = HashMap<(Color, &'static str), Vec<&'a Played>>;

/// Each game is in one row.
pub(super) fn rows(games: &[&Played]) -> Vec<OpeningRow> {
    let large = large_variations(games);
    let has_row = |color, name| large.contains_key(&(color, variation(name)));
    let groups = grouped(games, |color, name| match has_row(color, name) {
        true => variation(name),
        false => family(name),
    });
    let mut rows = Vec::from_iter(groups.into_iter().map(|((color, name), games)| OpeningRow {
        is_rest: large.keys().any(|it| (it.0, family(it.1)) == (color, name)),
        tally: Tally::of(games),
        color,
        name,
    }));
    rows.sort_by_key(|it| (Reverse(it.tally.count()), it.name, it.color.is_black()));
    rows
}

/// Each whole family, and each large variation once more.
pub(super) fn to_compare<'a>(games: &[&'a Played]) -> Groups<'a> {
    let mut groups = grouped(games, |_, name| family(name));
    groups.extend(large_variations(games));
    groups
}

/// The way that most of `games` took to the opening of this name.
pub(super) fn usual_line(games: &[&Played], name: &str) -> Vec<Move> {
    let mut counts = HashMap::<&[Move], (usize, u32)>::new();
    for game in games {
        let is_it = |it: &&(usize, &'static str)| [family(it.1), variation(it.1)].contains(&name);
        let line = game.names.iter().find(is_it);
        if let Some(line) = line.and_then(|it| game.first_moves.get(..it.0)) {
            counts.entry(line).or_insert((0, game.number)).0 += 1;
        }
    }
    let commonest = counts.into_iter().max_by_key(|it| it.1);
    commonest.map_or(Vec::new(), |it| it.0.to_vec())
}

/// `Sicilian Defense`, of `Sicilian Defense: Najdorf Variation, English Attack`.
pub(super) fn family(name: &'static str) -> &'static str {
    name.split([':', ',']).next().unwrap_or(name)
}

/// `Sicilian Defense: Najdorf Variation`, of the same.
fn variation(name: &'static str) -> &'static str {
    name.split(',').next().unwrap_or(name)
}

fn large_variations<'a>(games: &[&'a Played]) -> Groups<'a> {
    let mut groups = grouped(games, |_, name| variation(name));
    groups.retain(|(_, name), games| games.len() >= LEAST_FOR_VARIATION && *name != family(name));
    groups
}

fn grouped<'a>(
    games: &[&'a Played],
    group: impl Fn(Color, &'static str) -> &'static str,
) -> Groups<'a> {
    let mut groups = Groups::new();
    for &game in games {
        if let Some(&(_, name)) = game.names.last() {
            let key = (game.color, group(game.color, name));
            groups.entry(key).or_default().push(game);
        }
    }
    groups
}
