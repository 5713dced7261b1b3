//! Finding games, and counting what was played next in them.

mod filter;
mod order;
pub mod summary;
mod target;

use std::cmp::Reverse;

use rayon::prelude::*;
use shakmaty::{Move, Position};

use self::filter::Filter;
use self::target::Sought;
use super::query::{Ending, Query};
use super::store::ply::Ply;
use super::store::segment::Field;
use super::store::{Index, Part};
use crate::model::date::{Date, Order};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub game: u32,
    /// After how many plies the position first stands. 0 if none was asked for.
    pub ply: u16,
}

/// A move, and how the games went in which it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    pub played: Move,
    pub white_wins: u32,
    pub draws: u32,
    pub black_wins: u32,
    /// Unfinished ones too.
    pub games: u32,
    pub last_year: Option<u16>,
}

/// The games that meet `query`, in its order.
pub fn search(index: &Index, query: &Query) -> Vec<Hit> {
    let finder = Finder::new(query);
    let hits = index.parts().par_iter().flat_map_iter(|part| {
        finder.matches(part).map(|(game, ply)| Hit {
            game: (part.first + game) as u32,
            ply: ply.try_into().unwrap_or(u16::MAX),
        })
    });
    order::sorted(hits.collect(), index, query)
}

/// The moves played from the query's position, the most played first. A game counts once, with
/// the move from the first time that the position stood.
pub fn explore(indexes: &[&Index], query: &Query) -> Vec<Branch> {
    let Some(position) = &query.position else {
        return Vec::new();
    };
    let moves = position.legal_moves();
    let plies: Vec<Ply> = moves.iter().map(|&m| Ply::of(Some(m))).collect();
    let unplayed = || moves.iter().copied().map(Branch::new).collect::<Vec<_>>();
    let finder = Finder::new(query);
    let parts = indexes.par_iter().flat_map(|index| index.parts());
    let tallies = parts.map(|part| {
        let (mut branches, mut years) = (unplayed(), vec![None; part.segment().strings.len()]);
        for (game, ply) in finder.matches(part) {
            let next = part.segment().plies_of(game).get(ply);
            if let Some(branch) = plies.iter().position(|it| Some(it) == next) {
                let date = part.segment().records[game].id(Field::Date);
                let read = || Date::read(part.segment().strings.get(date), Order::DayFirst)?.year();
                let year = *years[date as usize].get_or_insert_with(read);
                branches[branch].count(part.segment().lines[game].ending(), year);
            }
        }
        branches
    });
    let sum = |a: Vec<Branch>, b| a.into_iter().zip(b).map(|(a, b)| a.plus(b)).collect();
    let mut branches = tallies.reduce(unplayed, sum);
    branches.retain(|branch| branch.games > 0);
    branches.sort_by_key(|branch| Reverse(branch.games));
    branches
}

impl Branch {
    fn new(played: Move) -> Self {
        Self {
            played,
            white_wins: 0,
            draws: 0,
            black_wins: 0,
            games: 0,
            last_year: None,
        }
    }

    fn count(&mut self, ending: Option<Ending>, year: Option<u16>) {
        self.last_year = self.last_year.max(year);
        self.white_wins += u32::from(ending == Some(Ending::WhiteWon));
        self.draws += u32::from(ending == Some(Ending::Draw));
        self.black_wins += u32::from(ending == Some(Ending::BlackWon));
        self.games += 1;
    }

    fn plus(mut self, other: Self) -> Self {
        self.white_wins += other.white_wins;
        self.draws += other.draws;
        self.black_wins += other.black_wins;
        self.games += other.games;
        self.last_year = self.last_year.max(other.last_year);
        self
    }
}

/// A query, made ready to be put to many segments.
struct Finder<'a> {
    filter: Filter<'a>,
    target: Option<Sought>,
    among: Option<&'a [u32]>,
}

impl<'a> Finder<'a> {
    fn new(query: &'a Query) -> Self {
        Self {
            filter: Filter::new(query),
            among: query.among.as_deref(),
            target: query.position.as_ref().map(Sought::new),
        }
    }

    /// Each game's number in the segment, and the ply at which the position stands.
    fn matches(&'a self, part: &'a Part) -> impl Iterator<Item = (usize, usize)> {
        let segment = part.segment();
        let is_among = |game| {
            self.among
                .is_none_or(|it| it.binary_search(&((part.first + game) as u32)).is_ok())
        };
        let sieve = self.filter.sieve(segment);
        let scan = self.target.as_ref().map(|target| target.scan(segment));
        let games =
            (0..segment.lines.len()).filter(move |&game| is_among(game) && sieve.passes(game));
        games.filter_map(move |game| match &scan {
            Some(scan) => Some((game, scan.first_ply(game)?)),
            None => Some((game, 0)),
        })
    }
}
