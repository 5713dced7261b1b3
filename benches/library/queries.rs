//! Questions to an open index, timed in this process.

use std::hint::black_box;
use std::time::Instant;

use shakmaty::Chess;
use tabiya::internals::{Index, Query, Sort, explore, search};

use crate::samples::Samples;
use crate::{NAJDORF, position_after};

const REPEATS: usize = 5;
const SAMPLED_GAMES: usize = 12;

/// Each question's name, with its median milliseconds.
pub fn time_all(index: &Index) -> Vec<(&'static str, f64)> {
    let at = |position| Query {
        position: Some(position),
        ..Query::default()
    };
    let searching = |query: Query| milliseconds(|| search(index, &query));
    let sorting = |sort| {
        searching(Query {
            sort,
            ..Query::default()
        })
    };
    let exploring = |query: Query| milliseconds(|| explore(&[index], &query));
    let moves: Vec<&str> = NAJDORF.split(' ').collect();
    let steps = (0..=moves.len()).map(|count| position_after(&moves[..count].join(" ")));
    let text = "kasparov sicilian".to_owned();
    vec![
        ("The Najdorf", searching(at(position_after(NAJDORF)))),
        (
            "Slowest explorer step on the way there",
            steps.map(at).map(exploring).fold(0.0, f64::max),
        ),
        (
            "Slowest of the sampled positions",
            samples(index).map(at).map(searching).fold(0.0, f64::max),
        ),
        (
            "Two words",
            searching(Query {
                text,
                ..Query::default()
            }),
        ),
        ("Sort by name", sorting(Sort::White)),
        ("Sort by date", sorting(Sort::Date)),
    ]
}

/// The last positions of games from all over the file, and bare kings, which no game rules out
/// before its end.
fn samples(index: &Index) -> impl Iterator<Item = Chess> {
    let games = (0..index.len()).step_by(index.len().div_ceil(SAMPLED_GAMES));
    let ends = games.map(|game| index.main_line(game).position().clone());
    ends.chain(tabiya::internals::read_fen("8/8/3k4/8/8/3K4/8/8 w"))
}

fn milliseconds<T>(ask: impl Fn() -> T) -> f64 {
    let times = (0..REPEATS).map(|_| {
        let start = Instant::now();
        black_box(ask());
        start.elapsed().as_secs_f64() * 1e3
    });
    Samples::from_iter(times).median()
}
