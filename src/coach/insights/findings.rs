//! The weaknesses that are too large to be luck.

use std::collections::HashSet;

use shakmaty::{Color, Move};

use super::chance::{gap, is_real, shortfall};
use super::errors::{Errors, MotifRow, Rate, Spot};
use super::{Games, Phase, Played, Tally, openings};
use crate::model::outcome::Reason;

/// Of one opening, and of all that are reviewed.
const LEAST_SAMPLE: usize = 20;
/// In points of a percent. Less may be real, but is not worth a player's time.
const LEAST_SHORTFALL: f64 = 5.0;
/// A game that begins within so many seconds of the last one's start is of the same sitting.
const SITTING: i64 = 40 * 60;
/// In points of winning chances a game: the least that makes a motif worth naming by itself.
const LEAST_COST: f64 = 2.0;
const COSTLIEST_MOTIFS: usize = 2;
const EXERCISES: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub weakness: Weakness,
    pub games: Games,
    /// In points of a percent of the player's whole score.
    pub cost: f64,
    pub practice: Practice,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Weakness {
    Opening(Color, &'static str, Tally),
    /// With whether the opponents do it less often.
    Motif(Box<MotifRow>, bool),
    Phase(Phase),
    /// Blunders come oftener with little time: the shares of moves with that, and with more.
    ShortOfTime(f64, f64),
    /// Games are lost on time far oftener than won.
    Flagging {
        won: usize,
    },
    ThrownAway,
    GivenUp,
    /// The games straight after a loss.
    Tilt(Tally),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Practice {
    /// With the moves that lead to it.
    Opening(Color, Vec<Move>),
    Mistakes(Vec<Spot>),
    /// The last position of this game, with this colour.
    PlayOn(u32, Color),
    Puzzles,
}

impl Weakness {
    /// In JSON.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Opening(..) => "opening",
            Self::Motif(row, _) if row.motif.is_tactic() => "tactic",
            Self::Motif(..) => "strategy",
            Self::Phase(_) => "phase",
            Self::ShortOfTime(..) | Self::Flagging { .. } => "clock",
            Self::ThrownAway => "conversion",
            Self::GivenUp => "resignation",
            Self::Tilt(_) => "tilt",
        }
    }
}

impl Practice {
    /// The clearest of the latest, one a game.
    pub fn of(spots: &[Spot]) -> Self {
        match exercises(spots) {
            none if none.is_empty() => Self::Puzzles,
            spots => Self::Mistakes(spots),
        }
    }
}

fn exercises(spots: &[Spot]) -> Vec<Spot> {
    let mut latest = Vec::from_iter(spots.iter().rev().take(4 * EXERCISES).copied());
    let clarity = |it: &Spot| it.judged.clarity().unwrap_or(0.0);
    latest.sort_by(|a, b| clarity(b).total_cmp(&clarity(a)));
    let mut games = HashSet::new();
    latest.retain(|it| games.insert(it.game));
    latest.truncate(EXERCISES);
    latest
}

/// `games` are the oldest first.
pub fn find(games: &[&Played], all: &Tally, errors: &Errors) -> Vec<Finding> {
    let mut findings = weak_openings(games, all);
    findings.extend(flagging(games).into_iter().chain(tilt(games, all)));
    if errors.reviewed >= LEAST_SAMPLE {
        findings.extend(motifs(errors).chain(phases(errors)));
        let others = [
            short_of_time(errors),
            thrown_away(errors),
            given_up(games, errors),
        ];
        findings.extend(others.into_iter().flatten());
    }
    findings.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    findings
}

/// What `part` costs of the whole score, if it is really below the rest and below its par.
fn cost_of(part: &Tally, all: &Tally, compared: usize) -> Option<f64> {
    let is_large = -100.0 * part.surplus >= LEAST_SHORTFALL * part.count() as f64;
    (is_large && is_real(shortfall(part, all), compared))
        .then(|| -100.0 * part.surplus / all.count() as f64)
}

fn weak_openings(games: &[&Played], all: &Tally) -> Vec<Finding> {
    let mut groups = openings::to_compare(games);
    groups.retain(|_, games| games.len() >= LEAST_SAMPLE);
    let mut weak = Vec::from_iter(groups.iter().filter_map(|(&key, games)| {
        let tally = Tally::of(games.iter().copied());
        Some((cost_of(&tally, all, groups.len())?, key, tally))
    }));
    // Of a family and its variation, the one that stands out more says it better.
    weak.sort_by(|a, b| shortfall(&b.2, all).total_cmp(&shortfall(&a.2, all)));
    let mut families = HashSet::new();
    weak.retain(|(_, (color, name), _)| families.insert((*color, openings::family(name))));
    let finding = |(cost, key @ (color, name), tally): (f64, _, Tally)| Finding {
        games: tally.games.clone(),
        weakness: Weakness::Opening(color, name, tally),
        practice: Practice::Opening(color, openings::usual_line(&groups[&key], name)),
        cost,
    };
    weak.into_iter().map(finding).collect()
}

fn flagging(games: &[&Played]) -> Option<Finding> {
    let on_time = Tally::of(games.iter().copied().filter(|it| it.reason == Reason::Time));
    let (lost, won) = (on_time.lost as f64, on_time.won as f64);
    let cost = 50.0 * (lost - won) / games.len() as f64;
    let losses = games
        .iter()
        .filter(|it| it.reason == Reason::Time && it.half_points == 0);
    (cost >= 1.0 && is_real((lost - won) / (lost + won).sqrt(), 2)).then(|| Finding {
        weakness: Weakness::Flagging { won: on_time.won },
        games: losses.map(|it| it.number).collect(),
        practice: Practice::Puzzles,
        cost,
    })
}

fn tilt(games: &[&Played], all: &Tally) -> Option<Finding> {
    let follows_loss = |pair: &&[&Played]| {
        let pause = pair[1]
            .start
            .zip(pair[0].start)
            .map(|(now, last)| now - last);
        pair[0].half_points == 0 && pause.is_some_and(|it| (1..=SITTING).contains(&it))
    };
    let tally = Tally::of(games.windows(2).filter(follows_loss).map(|pair| pair[1]));
    let cost = cost_of(&tally, all, 2).filter(|_| tally.count() >= LEAST_SAMPLE)?;
    Some(Finding {
        games: tally.games.clone(),
        weakness: Weakness::Tilt(tally),
        practice: Practice::Puzzles,
        cost,
    })
}

/// Opponents are of the player's strength and share the faults of that strength, so the costliest
/// motifs are named even if they commit them as often. Any other has to be the player's own.
fn motifs(errors: &Errors) -> impl Iterator<Item = Finding> {
    let mut named = 0..COSTLIEST_MOTIFS;
    let common = errors
        .motifs
        .iter()
        .filter(|it| it.own.games.len() >= LEAST_SAMPLE / 2);
    let compared = common.clone().count();
    common.filter_map(move |row| {
        let (deviations, whole) = (row.excess.deviations(), row.cost / errors.reviewed as f64);
        let is_own = is_real(deviations, compared);
        let cost = match () {
            () if whole >= LEAST_COST && named.next().is_some() => whole,
            () if is_own => whole * row.excess.sum / row.own.hits as f64,
            () => return None,
        };
        Some(Finding {
            games: row.own.games.clone(),
            practice: Practice::of(&row.own.spots),
            weakness: Weakness::Motif(row.clone().into(), is_own),
            cost,
        })
    })
}

fn phases(errors: &Errors) -> impl Iterator<Item = Finding> {
    let rows = Phase::ALL.into_iter().zip(&errors.phases);
    let weak = rows.filter(|(_, row)| {
        is_real(row.excess.deviations(), Phase::ALL.len())
            && row
                .accuracy()
                .is_some_and(|[own, theirs]| own + 0.5 < theirs)
    });
    weak.map(|(phase, row)| Finding {
        cost: row.excess.sum / errors.reviewed as f64,
        ..from_rate(Weakness::Phase(phase), &row.errors)
    })
}

fn short_of_time(errors: &Errors) -> Option<Finding> {
    const LEAST_RATIO: f64 = 1.5;
    let [calm @ .., short] = &errors.by_time_left;
    let calm = calm
        .iter()
        .fold((0, 0), |sum, it| (sum.0 + it.hits, sum.1 + it.all));
    let usual = calm.0 as f64 / calm.1 as f64;
    // Blunders come in runs, so they are fewer cases than they seem.
    let deviations =
        gap((short.hits, short.all), calm) * (short.games.len() as f64 / short.hits as f64).sqrt();
    let lost: f64 = short.spots.iter().map(|it| f64::from(it.judged.drop)).sum();
    let is_weak = short.games.len() >= LEAST_SAMPLE / 2 && short.share() >= LEAST_RATIO * usual;
    (is_weak && usual > 0.0 && is_real(deviations, 2)).then(|| Finding {
        cost: lost * (1.0 - usual / short.share()) / errors.reviewed as f64,
        ..from_rate(Weakness::ShortOfTime(short.share(), usual), short)
    })
}

fn thrown_away(errors: &Errors) -> Option<Finding> {
    let (own, theirs) = (&errors.thrown_away, &errors.saved);
    let is_weak = is_real(gap((own.hits, own.all), (theirs.hits, theirs.all)), 2);
    (is_weak && own.hits >= LEAST_SAMPLE / 2).then(|| Finding {
        cost: 100.0 * (own.share() - theirs.share()) * own.all as f64 / errors.reviewed as f64,
        ..from_rate(Weakness::ThrownAway, own)
    })
}

/// This needs no test: each of those games was a point that could still be played for.
fn given_up(games: &[&Played], errors: &Errors) -> Option<Finding> {
    let rate = &errors.given_up;
    let last = games
        .iter()
        .find(|it| Some(&it.number) == rate.games.last())?;
    (rate.hits >= LEAST_SAMPLE / 2 && rate.share() >= 0.1).then(|| Finding {
        weakness: Weakness::GivenUp,
        games: rate.games.clone(),
        cost: 50.0 * rate.hits as f64 / errors.reviewed as f64,
        practice: Practice::PlayOn(last.number, last.color),
    })
}

fn from_rate(weakness: Weakness, rate: &Rate) -> Finding {
    Finding {
        weakness,
        games: rate.games.clone(),
        cost: 0.0,
        practice: Practice::of(&rate.spots),
    }
}
