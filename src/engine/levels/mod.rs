//! Opponents of any rating, from a child's first to the full search.
//!
//! The weak ones play the best move that they can see: `sight` says what they overlook and
//! `glance` looks ahead with those blind spots. `finish` and `thrift` keep every level's manners
//! when the game is decided.

mod finish;
mod glance;
mod ladder;
mod level;
mod material;
mod rook_ending;
mod sight;
#[cfg(test)]
mod tests;
mod thrift;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use shakmaty::{Move, Position};

use self::ladder::Thinking;
pub use self::level::Level;
use self::sight::{Lessons, Sight};
use super::book;
use super::search::{Limits, Line, Root, Searcher, TimeLeft};

const FULL_SEARCH_WITHOUT_A_CLOCK: Duration = Duration::from_millis(1500);
const FULL_SEARCH_AT_MOST: Duration = Duration::from_secs(5);
/// The search that tells how a weak level really stands.
const VERDICT_NODES: u64 = 600;
/// The search that ends a decided game, where the usual one will not do.
const EFFORT_NODES: u64 = 20_000;
/// With less on the clock, a weak level looks only one move ahead.
const SCRAMBLE: Duration = Duration::from_millis(200);

/// A move from the opening book, for as long as `level` knows its openings.
pub fn book_move(level: Level, root: &Root, seed: u64) -> Option<Move> {
    let position = root.position();
    let remembers = position.fullmoves().get() <= ladder::book_moves(level);
    remembers.then(|| book::pick(position, seed))?
}

/// The move of `level`, first in the line, or `None` if there is no legal move.
///
/// The score is a fair view of the position, even where the level itself is mistaken.
/// Only the top level uses `searcher`: the others depend on nothing but the game and `seed`.
pub fn choose(
    level: Level,
    searcher: &mut Searcher,
    root: &Root,
    time: Option<TimeLeft>,
    seed: u64,
    stop: &AtomicBool,
) -> Option<Line> {
    let turn = Turn {
        root,
        time,
        seed: seed ^ book::Record::key_of(root.position()),
        stop,
    };
    match ladder::thinking(level, turn.seed) {
        Thinking::Full => turn.at_full_strength(searcher),
        Thinking::Glance(sight) if sight.lessons == Lessons::None => turn.by_sight(sight),
        _ if finish::is_stuck(root.position()) => turn.brief_search(EFFORT_NODES, Vec::new()),
        Thinking::Glance(sight) => turn.by_sight(sight),
        Thinking::Nodes(nodes) => turn.by_nodes(nodes),
    }
}

/// The circumstances of one move.
struct Turn<'a> {
    root: &'a Root,
    time: Option<TimeLeft>,
    seed: u64,
    stop: &'a AtomicBool,
}

impl Turn<'_> {
    fn by_sight(&self, sight: Sight) -> Option<Line> {
        let position = self.root.position();
        let score = self.brief_search(VERDICT_NODES, Vec::new())?.score;
        let candidates = if sight.lessons >= Lessons::RookMate
            && let Some(moves) = rook_ending::quickest_moves(position)
        {
            moves
        } else if sight.lessons > Lessons::None && thrift::is_losing(score) {
            thrift::moves_that_keep_material(position)
        } else {
            position.legal_moves().to_vec()
        };
        let mut sight = finish::adjusted(sight, position);
        if self.time.is_some_and(|time| time.own < SCRAMBLE) {
            sight.depth = 1;
        }
        let chosen = glance::best_move(self.root, &candidates, sight, self.seed)?;
        let moves = vec![chosen];
        Some(Line { score, moves })
    }

    fn by_nodes(&self, nodes: u64) -> Option<Line> {
        if finish::is_textbook_mate(self.root.position()) {
            return self.by_sight(Sight::CLEAR);
        }
        // Nobody thinks equally long on every move, and this varies the game after the book.
        let nodes = fastrand::Rng::with_seed(self.seed).u64(nodes * 2 / 3..=nodes * 4 / 3);
        let line = self.brief_search(nodes, Vec::new())?;
        if thrift::is_losing(line.score) {
            return Some(self.without_shedding(line, nodes));
        }
        Some(line)
    }

    fn at_full_strength(&self, searcher: &mut Searcher) -> Option<Line> {
        let limits = Limits {
            clock: self.time,
            move_time: Some(match self.time {
                Some(_) => FULL_SEARCH_AT_MOST,
                None => FULL_SEARCH_WITHOUT_A_CLOCK,
            }),
            ..Limits::default()
        };
        let line = self.search(searcher, &limits)?;
        if line.score.mate_in().is_some_and(|moves| moves < 0) {
            return Some(self.without_shedding(line, EFFORT_NODES));
        }
        Some(line)
    }

    /// `line`, or the best other one if it starts by giving a piece away.
    fn without_shedding(&self, line: Line, nodes: u64) -> Line {
        let thrifty = thrift::moves_that_keep_material(self.root.position());
        if line.moves.first().is_some_and(|m| thrifty.contains(m)) {
            return line;
        }
        let score = line.score;
        let other = self.brief_search(nodes, thrifty);
        other.map_or(line, |other| Line { score, ..other })
    }

    /// A new searcher has one thread and no memory, so its answer is the same everywhere.
    fn brief_search(&self, nodes: u64, only: Vec<Move>) -> Option<Line> {
        let limits = Limits {
            nodes: Some(nodes),
            move_time: self.time.map(|time| time.own / 10),
            only,
            ..Limits::default()
        };
        self.search(&mut Searcher::new(1, 1), &limits)
    }

    fn search(&self, searcher: &mut Searcher, limits: &Limits) -> Option<Line> {
        let report = searcher.search(self.root, limits, self.stop, &mut |_| {});
        report.lines.into_iter().next()
    }
}
