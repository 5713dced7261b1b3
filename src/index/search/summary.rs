//! What a list of games adds up to: its players, and the table of a tournament.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::RangeInclusive;

use shakmaty::Color;

use super::{Hit, search};
use crate::index::fold::terms;
use crate::index::query::{Ending, Query};
use crate::index::store::Index;
use crate::index::store::segment::Field;

/// More than these are no one tournament.
const MOST_GAMES: usize = 10_000;
const MOST_ROUNDS: u32 = 40;

/// The players among `hits` whose names hold every word of `text`, each with their number of
/// games, the busiest first.
pub fn names(index: &Index, hits: &[Hit], text: &str, most: usize) -> Vec<(String, usize)> {
    let (terms, mut counts) = (terms(text), HashMap::<&str, usize>::new());
    for hit in hits.iter().take_while(|_| !terms.is_empty()) {
        let (segment, game) = index.locate(hit.game as usize);
        for side in [Field::White, Field::Black] {
            if terms
                .iter()
                .all(|term| segment.folded_text(game, side).contains(term))
            {
                *counts.entry(segment.text(game, side)).or_default() += 1;
            }
        }
    }
    let mut names = Vec::from_iter(counts);
    names.sort_unstable_by_key(|&(name, count)| (Reverse(count), name));
    names
        .iter()
        .take(most)
        .map(|&(name, count)| (name.to_owned(), count))
        .collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crosstable {
    /// From the first that has a game to the last.
    pub rounds: RangeInclusive<u32>,
    /// The leader first.
    pub players: Vec<Entrant>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entrant {
    pub name: String,
    pub rating: Option<u16>,
    pub half_points: u32,
    pub games: Vec<Pairing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub round: u32,
    /// Their place in the table, from 0.
    pub opponent: usize,
    pub color: Color,
    /// `None` for a game with no result yet.
    pub half_points: Option<u32>,
    /// Its place in the list.
    pub row: usize,
}

/// `None` unless `hits` are all the games of one event within the dates of `query`: of one season,
/// between named players, in numbered rounds. Equal scores are ordered by Sonneborn-Berger.
pub fn crosstable(index: &Index, hits: &[Hit], query: &Query) -> Option<Crosstable> {
    let event = index.row(hits.first()?.game as usize).event;
    (!event.is_empty() && (2..=MOST_GAMES).contains(&hits.len())).then_some(())?;
    let (mut players, mut places) = (Vec::<Entrant>::new(), HashMap::new());
    for (row, hit) in hits.iter().enumerate() {
        let (game, (segment, number)) = (
            index.row(hit.game as usize),
            index.locate(hit.game as usize),
        );
        let round = round_number(game.round).filter(|it| (1..=MOST_ROUNDS).contains(it))?;
        (game.event == event && !game.white.is_empty() && !game.black.is_empty()).then_some(())?;
        let [white, black] =
            [(game.white, game.white_elo), (game.black, game.black_elo)].map(|(name, rating)| {
                *places.entry(name).or_insert_with(|| {
                    players.push(Entrant {
                        name: name.to_owned(),
                        rating,
                        ..Entrant::default()
                    });
                    players.len() - 1
                })
            });
        for (color, player, opponent) in
            [(Color::White, white, black), (Color::Black, black, white)]
        {
            let half_points = segment.lines[number]
                .ending()
                .map(|it| Ending::half_points(it, color));
            players[player].half_points += half_points.unwrap_or(0);
            players[player].games.push(Pairing {
                round,
                opponent,
                color,
                half_points,
                row,
            });
        }
    }
    let years = || {
        hits.iter()
            .filter_map(|it| index.row(it.game as usize).year())
    };
    let whole = Query {
        event: Some(event.to_owned()),
        since: query.since,
        until: query.until,
        ..Query::default()
    };
    let is_one_season = years().max().unwrap_or(0) <= years().min().unwrap_or(0) + 1;
    (is_one_season && search(index, &whole).len() == hits.len()).then_some(())?;
    let played = || players.iter().flat_map(|it| &it.games).map(|it| it.round);
    let rounds = played().min()?..=played().max()?;
    Some(Crosstable {
        rounds,
        players: ranked(&players),
    })
}

/// `3` of `3.12`, which is board 12.
pub(super) fn round_number(round: &str) -> Option<u32> {
    round.split('.').next()?.parse().ok()
}

fn ranked(players: &[Entrant]) -> Vec<Entrant> {
    let tie_break = |it: &Entrant| -> u32 {
        let worth =
            |game: &Pairing| game.half_points.unwrap_or(0) * players[game.opponent].half_points;
        it.games.iter().map(worth).sum()
    };
    let mut order = Vec::from_iter(0..players.len());
    order.sort_by_cached_key(|&it| {
        (
            Reverse((players[it].half_points, tie_break(&players[it]))),
            &players[it].name,
        )
    });
    let mut places = vec![0; players.len()];
    order
        .iter()
        .enumerate()
        .for_each(|(place, &it)| places[it] = place);
    let renumbered = |&it: &usize| {
        let mut player = players[it].clone();
        player
            .games
            .iter_mut()
            .for_each(|game| game.opponent = places[game.opponent]);
        player.games.sort_by_key(|game| game.round);
        player
    };
    order.iter().map(renumbered).collect()
}
