//! An analysis as it is asked for, and the lines that an engine's `info` adds up to.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use shakmaty::{Chess, Move, Position};

use super::message::Info;
use crate::engine::search::{Limits, Line, Report};
use crate::model::position::after;

/// For an engine that overlooks a limit, or counts its nodes in thousands of ours.
const GRACE: Duration = Duration::from_secs(3);
const FEWEST_NODES_A_MILLISECOND: u64 = 20;
const LONGEST: Duration = Duration::from_secs(600);
const FOR_EVER: Duration = Duration::from_hours(24 * 365);
const MOST_PIECES_IN_TABLES: usize = 7;

/// A position, and how far to look into it. The clock and the choice of moves are not passed on.
pub struct Inquiry<'a> {
    pub start: &'a Chess,
    pub moves: &'a [Move],
    pub limits: &'a Limits,
}

impl Inquiry<'_> {
    /// After this long the engine is stopped, and what it has found is the answer.
    pub(super) fn allowed(&self) -> Duration {
        let Limits {
            depth,
            nodes,
            move_time,
            ..
        } = self.limits;
        match depth.is_none() && nodes.is_none() && move_time.is_none() {
            true => FOR_EVER,
            false => self.expected() + GRACE,
        }
    }

    /// Whether `report` has the nodes that were asked for.
    pub(super) fn is_met_by(&self, report: &Report) -> bool {
        self.limits.nodes.is_some_and(|nodes| report.nodes >= nodes)
    }

    /// Whether the engine gave `report` at once, as some do that know no limit of nodes.
    pub(super) fn is_skimped_by(&self, report: &Report) -> bool {
        let is_far_short = |nodes| report.nodes < nodes / 10;
        (1..=2).contains(&report.depth) && self.limits.nodes.is_some_and(is_far_short)
    }

    /// Whether even an engine that searches may give `report` at once.
    pub(super) fn is_plain(&self, report: &Report) -> bool {
        let position = after(self.start, self.moves);
        position.legal_moves().len() == 1
            || position.board().occupied().count() <= MOST_PIECES_IN_TABLES
            || report.lines.iter().any(|it| it.score.mate_in().is_some())
    }

    /// The same limits, with time enough for the nodes in their place.
    pub(super) fn by_time(&self) -> Limits {
        Limits {
            nodes: None,
            move_time: Some(self.expected()),
            ..self.limits.clone()
        }
    }

    fn expected(&self) -> Duration {
        let by_nodes = (self.limits.nodes)
            .map(|nodes| Duration::from_millis(nodes / FEWEST_NODES_A_MILLISECOND));
        let expected = self.limits.move_time.into_iter().chain(by_nodes).min();
        expected.unwrap_or(LONGEST).min(LONGEST)
    }
}

/// Collects an engine's lines, which come one at a time, into whole reports.
pub struct Digest {
    position: Chess,
    wanted: usize,
    began: Instant,
    /// The lines of the depth that is coming in.
    coming: Vec<Line>,
    coming_depth: u8,
    report: Report,
}

impl Digest {
    pub fn new(inquiry: &Inquiry) -> Self {
        let position = after(inquiry.start, inquiry.moves);
        Self {
            wanted: inquiry
                .limits
                .lines
                .max(1)
                .min(position.legal_moves().len()),
            position,
            began: Instant::now(),
            coming: Vec::new(),
            coming_depth: 0,
            report: Report::default(),
        }
    }

    pub fn has_no_move(&self) -> bool {
        self.wanted == 0
    }

    /// The new report, if `info` completes one.
    pub fn take(&mut self, info: &Info) -> Option<&Report> {
        if info.rank == 1 {
            self.coming.clear();
            self.coming_depth = info.depth;
        }
        let moves = legal_part(&self.position, info);
        let first = moves.first()?;
        let is_known = self.coming.iter().any(|line| line.moves[0] == *first);
        // An engine that is stopped fills up with lines of the depth before, which do not compare.
        let is_stale = info.depth != self.coming_depth;
        if info.is_bound || is_known || is_stale || info.rank != self.coming.len() + 1 {
            return None;
        }
        let score = info.score;
        self.coming.push(Line { score, moves });
        self.coming.sort_by_key(|line| Reverse(line.score));
        // Fewer lines than were asked for are better than none.
        let is_whole = (self.report.lines.len()..=self.wanted).contains(&self.coming.len());
        is_whole.then(|| {
            self.report = Report {
                depth: info.depth,
                nodes: info.nodes,
                time: self.began.elapsed(),
                lines: self.coming.clone(),
            };
            &self.report
        })
    }

    pub fn into_report(self) -> Report {
        self.report
    }
}

/// The line up to its first illegal move.
fn legal_part(position: &Chess, info: &Info) -> Vec<Move> {
    let mut position = position.clone();
    let legal = info.line.iter().map_while(|written| {
        let m = written.to_move(&position).ok()?;
        position.play_unchecked(m);
        Some(m)
    });
    legal.collect()
}

#[cfg(test)]
mod tests {
    use super::super::message::Message;
    use super::*;

    #[test]
    fn a_report_is_sorted_and_of_one_depth() {
        let (start, limits) = (
            Chess::new(),
            Limits {
                lines: 2,
                ..Limits::default()
            },
        );
        let mut digest = Digest::new(&Inquiry {
            start: &start,
            moves: &[],
            limits: &limits,
        });
        for (depth, rank, score, m) in [
            (9, 1, 20, "e2e4"),
            (9, 2, 30, "d2d4"),
            (10, 1, 5, "e2e4"),
            (9, 2, 30, "d2d4"),
        ] {
            let text = format!("info depth {depth} multipv {rank} score cp {score} pv {m}");
            let Some(Message::Info(info)) = Message::parse(&text) else {
                panic!("{text}")
            };
            digest.take(&info);
        }
        let report = digest.into_report();
        let scores = Vec::from_iter(report.lines.iter().map(|it| it.score.centipawns()));
        assert_eq!((report.depth, scores), (9, vec![30, 20]));
    }
}
