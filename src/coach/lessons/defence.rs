//! The other side of an ending that is played out: by the tables where they have it, or else by search.

use std::sync::atomic::AtomicBool;

use shakmaty::{Chess, Move, Position};

use crate::coach::review::Subject;
use crate::engine::search::{Limits, Line, Root, Searcher};
use crate::engine::tables::{Fate, Tables};
use crate::model::position::after;

const NODES: u64 = 600_000;
const HASH_MB: usize = 16;
/// In centipawns. A search cannot prove a result, so a move is refused only when it is plainly wrong:
/// it leaves less than the first to one who should win, or more than the second to the other side.
const PROMISING: i32 = 120;
const DECISIVE: i32 = 450;
/// How far the line follows the tables, in plies.
const LONGEST: usize = 120;

#[derive(Clone, Debug, PartialEq)]
pub struct Defence {
    /// For the side to move. Without tables, the worst that it may be.
    pub fate: Fate,
    /// With best play by both sides.
    pub line: Vec<Move>,
}

/// For the position at the end of `subject`.
pub fn defend(subject: &Subject, tables: &Tables, stop: &AtomicBool) -> Defence {
    let moves = Vec::from_iter(subject.moves.iter().map_while(|&it| it));
    let (root, limits) = (
        Root::new(&subject.start, &moves),
        Limits {
            nodes: Some(NODES),
            ..Limits::default()
        },
    );
    let (position, exact) = (
        root.position(),
        tables.probe(root.position()).ok().flatten(),
    );
    let search = || {
        let report = Searcher::new(HASH_MB, 1).search(&root, &limits, stop, &mut |_| {});
        report.lines.into_iter().next().unwrap_or(Line {
            score: Default::default(),
            moves: Vec::new(),
        })
    };
    match exact.map(|it| it.fate) {
        // The tables know no try from another, and the search does.
        Some(Fate::Draw) => Defence {
            fate: Fate::Draw,
            line: tables.correct(position, search()).moves,
        },
        Some(fate) => Defence {
            fate,
            line: by_tables(position, tables),
        },
        None => estimate(position, search()),
    }
}

fn by_tables(start: &Chess, tables: &Tables) -> Vec<Move> {
    let mut position = start.clone();
    let next = || {
        let m = tables.probe(&position).ok()??.best().next()?;
        position = after(&position, &[m]);
        Some(m)
    };
    std::iter::from_fn(next).take(LONGEST).collect()
}

fn estimate(position: &Chess, line: Line) -> Defence {
    // With one pawn and no piece, the search reaches the promotion if there is one.
    let is_in_sight = position.board().occupied().count() == 3;
    let least = if is_in_sight { DECISIVE } else { PROMISING };
    // A lead that comes to nothing in sight may be a fortress, as with a queen against a bishop's pawn.
    let wins_something = |m: &Move| m.is_capture() || m.is_promotion();
    let is_going_somewhere =
        line.score.mate_in().is_some() || line.moves.iter().step_by(2).any(wins_something);
    let fate = match line.score.centipawns() {
        DECISIVE.. if is_going_somewhere => Fate::Win,
        lead if lead <= -least => Fate::Loss,
        _ => Fate::Draw,
    };
    Defence {
        fate,
        line: line.moves,
    }
}
