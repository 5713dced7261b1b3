//! The likeliest replies that have no answer yet.

use std::collections::HashSet;

use shakmaty::{Chess, Move, Position};

use super::Course;
use super::map::masters_share;
use crate::coach::why::Probe;
use crate::engine::book;
use crate::model::position::{PositionKey, after};

const MOST: usize = 12;
/// Beyond so many of the likeliest positions, no gap can be among the likeliest.
const POSITIONS: usize = 3000;
/// What the masters' games count for beside the user's own.
const MASTERS: f32 = 0.25;
const NODES: u64 = 30_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Gap {
    /// From the usual start, and ending with the reply.
    pub line: Vec<Move>,
    pub own_games: u32,
    /// Of the masters' games from the position before the reply.
    pub share: f32,
    /// What masters play most, or else the engine's move.
    pub answer: Option<Move>,
}

pub fn gaps(course: &Course) -> Vec<Gap> {
    let (repertoire, habits, mut found) = (&course.repertoire, &course.habits, Vec::new());
    for (at, stop) in course.stops.iter().enumerate().take(POSITIONS) {
        let (start, steps) = course.way_to(at);
        let line = Vec::from_iter(steps.iter().map(|it| it.1.played));
        let position = after(start, &line);
        if position.turn() == repertoire.color || *start != Chess::new() {
            continue;
        }
        // Where a line ends, only the user's own games show that it ends too soon.
        let is_end = repertoire.moves_at(stop.key).is_empty();
        let masters = book::statistics(&position).into_iter().map(|it| it.played);
        let replies = habits
            .moves_in(&position)
            .into_iter()
            .map(|it| it.0)
            .chain(masters);
        for reply in HashSet::<Move>::from_iter(replies) {
            let (next, own_games) = (after(&position, &[reply]), habits.count(stop.key, reply));
            if repertoire.moves_in(&next).is_empty()
                && !next.is_game_over()
                && (!is_end || own_games > 1)
            {
                let share = masters_share(&position, reply);
                let chance =
                    own_games as f32 / habits.games.max(1) as f32 + MASTERS * stop.reach * share;
                let line = [&line[..], &[reply]].concat();
                found.push((
                    chance,
                    next,
                    Gap {
                        line,
                        own_games,
                        share,
                        answer: None,
                    },
                ));
            }
        }
    }
    found.sort_by(|a, b| {
        b.0.total_cmp(&a.0)
            .then(PositionKey::of(&a.1).cmp(&PositionKey::of(&b.1)))
    });
    let mut positions = HashSet::new();
    found.retain(|it| positions.insert(PositionKey::of(&it.1)));
    let answered = |(_, position, gap): (f32, Chess, Gap)| {
        let masters = book::continuations(&position)
            .into_iter()
            .map(|it| it.played);
        let by_engine =
            std::iter::once_with(|| Probe::new(NODES).best(&position)?.moves.first().copied());
        let mut candidates = masters.chain(by_engine.flatten());
        let answer = candidates.find(|&m| repertoire.objection_to(&position, m).is_none());
        Gap { answer, ..gap }
    };
    found.into_iter().take(MOST).map(answered).collect()
}
