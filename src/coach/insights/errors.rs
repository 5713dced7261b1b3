//! What the reviews of many games add up to.

use std::collections::BTreeMap;
use std::time::Duration;

use super::chance::Sample;
use super::{Games, Phase, Played};
use crate::coach::motif::Motif;
use crate::coach::review::{Class, Digest, Digests, Judged};
use crate::model::outcome::Reason;

/// The least time, in seconds, of each column of blunders by time left.
pub const TIME_LEFT: [u64; 4] = [120, 60, 30, 0];
/// The winning chances of a position that is won: about four pawns.
const WON: f32 = 80.0;
/// With these, a position is worth playing on.
const PLAYABLE: f32 = 35.0;
const LEAST_PLIES: usize = 10;

/// One of the player's errors.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub game: u32,
    pub judged: Judged,
}

/// So many `hits` among `all`, in these games.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rate {
    pub hits: usize,
    pub all: usize,
    pub games: Games,
    /// The errors behind the hits, the oldest first.
    pub spots: Vec<Spot>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PhaseRow {
    /// The player's, and the opponents': the sum of the moves' accuracy, and their number.
    sums: [(f64, usize); 2],
    /// Mistakes and blunders among the player's moves.
    pub errors: Rate,
    /// The winning chances that the player lost, less the opponent's.
    pub(super) excess: Sample,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MotifRow {
    pub motif: Motif,
    /// Whether the tactic was the player's to play.
    pub is_missed: bool,
    pub own: Rate,
    pub by_opponents: usize,
    /// In points of winning chances.
    pub cost: f64,
    /// How many games were lost with this as their dearest error.
    pub decided: usize,
    pub(super) excess: Sample,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Errors {
    pub reviewed: usize,
    pub losses: usize,
    pub phases: [PhaseRow; 3],
    /// The costliest first.
    pub motifs: Vec<MotifRow>,
    /// Blunders among the player's moves, for each of [`TIME_LEFT`].
    pub by_time_left: [Rate; 4],
    /// Won positions that were not won, and lost ones that were not lost.
    pub thrown_away: Rate,
    pub saved: Rate,
    /// Losses that were given up in a playable position.
    pub given_up: Rate,
}

impl Rate {
    /// From 0 to 1.
    pub fn share(&self) -> f64 {
        self.hits as f64 / self.all.max(1) as f64
    }

    fn count(&mut self, game: u32, is_hit: bool, judged: Option<Judged>) {
        self.all += 1;
        if is_hit {
            self.hits += 1;
            self.spots
                .extend(judged.map(|judged| Spot { game, judged }));
            if self.games.last() != Some(&game) {
                self.games.push(game);
            }
        }
    }
}

impl PhaseRow {
    /// The mean accuracy of a move: the player's, and the opponents'.
    pub fn accuracy(&self) -> Option<[f64; 2]> {
        let has_moves = self.sums.iter().all(|it| it.1 > 0);
        has_moves.then(|| self.sums.map(|(sum, moves)| sum / moves as f64))
    }
}

impl Errors {
    pub(super) fn of(games: &[&Played], digests: &Digests) -> Self {
        let (mut errors, mut motifs) = (Self::default(), BTreeMap::new());
        for game in games {
            if let Some(digest) = game.digest(digests) {
                errors.reviewed += 1;
                errors.losses += usize::from(game.half_points == 0);
                errors.count_moves(game, digest);
                errors.count_turns(game, digest);
                count_motifs(game, digest, &mut motifs);
            }
        }
        errors.motifs = motifs.into_values().filter(|it| it.own.hits > 0).collect();
        errors.motifs.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        errors
    }

    fn count_moves(&mut self, game: &Played, digest: &Digest) {
        let mut excess = [0.0; 3];
        for &judged in &digest.moves {
            let Some(&(phase, left)) = game.moments.get(usize::from(judged.index)) else {
                continue;
            };
            let (row, is_own) = (&mut self.phases[phase as usize], judged.mover == game.color);
            let (sum, moves) = &mut row.sums[usize::from(!is_own)];
            (*sum, *moves) = (*sum + judged.accuracy(), *moves + 1);
            excess[phase as usize] += f64::from(if is_own { judged.drop } else { -judged.drop });
            if !is_own {
                continue;
            }
            (row.errors).count(game.number, judged.class >= Class::Mistake, Some(judged));
            let has = |&least: &u64| left >= Some(Duration::from_secs(least));
            if let Some(column) = TIME_LEFT.iter().position(has) {
                let is_blunder = judged.class == Class::Blunder;
                self.by_time_left[column].count(game.number, is_blunder, Some(judged));
            }
        }
        for phase in Phase::ALL {
            self.phases[phase as usize]
                .excess
                .add(excess[phase as usize]);
        }
    }

    /// A position counts as won once its owner has made a move and it still is.
    fn count_turns(&mut self, game: &Played, digest: &Digest) {
        let won_from = |side| {
            let is_won = |it: &Judged| it.mover == side && it.chances >= WON;
            digest.moves.iter().position(is_won)
        };
        if let Some(first) = won_from(game.color) {
            let slip = dearest(game, &digest.moves[first..]);
            (self.thrown_away).count(game.number, game.half_points < 2, slip);
        }
        if won_from(!game.color).is_some() {
            self.saved.count(game.number, game.half_points > 0, None);
        }
        if let Some(last) = digest.moves.last().filter(|_| game.half_points == 0) {
            // Lichess names a loss on time, and no other. A game left at its start was never played.
            let is_given_up = (game.reason == Reason::Resignation
                || game.reason == Reason::Unstated && game.site.is_some())
                && digest.moves.len() >= LEAST_PLIES;
            let is_early = is_given_up && last.chances_of(game.color) >= PLAYABLE;
            self.given_up.count(game.number, is_early, None);
        }
    }
}

fn dearest(game: &Played, moves: &[Judged]) -> Option<Judged> {
    let own = moves.iter().filter(|it| it.mover == game.color);
    let errors = own.filter(|it| it.class >= Class::Mistake);
    errors.copied().max_by(|a, b| a.drop.total_cmp(&b.drop))
}

fn count_motifs(game: &Played, digest: &Digest, rows: &mut BTreeMap<(Motif, bool), MotifRow>) {
    let deciding = dearest(game, &digest.moves).filter(|_| game.half_points == 0);
    let mut excess = BTreeMap::<_, f64>::new();
    for &judged in digest.moves.iter().filter(|it| it.class >= Class::Mistake) {
        let Some(motif) = judged.motif else { continue };
        let is_missed = judged.is_missed && motif.is_tactic();
        let row = rows.entry((motif, is_missed)).or_insert(MotifRow {
            motif,
            is_missed,
            own: Rate::default(),
            by_opponents: 0,
            cost: 0.0,
            decided: 0,
            excess: Sample::default(),
        });
        let is_own = judged.mover == game.color;
        *excess.entry((motif, is_missed)).or_default() += if is_own { 1.0 } else { -1.0 };
        if is_own {
            row.own.count(game.number, true, Some(judged));
            row.cost += f64::from(judged.drop);
            row.decided += usize::from(deciding == Some(judged));
        } else {
            row.by_opponents += 1;
        }
    }
    for (key, value) in excess {
        rows.entry(key).and_modify(|row| row.excess.add(value));
    }
}
