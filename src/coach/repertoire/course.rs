//! What there is to drill, the likeliest position first, and which line comes next.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::sync::Arc;

use shakmaty::{Chess, Color, Move, Position};

use super::map::Edge;
use super::{Habits, Repertoire};
use crate::coach::train::{Day, Progress, Schedule, Standing};
use crate::model::notes::Notes;
use crate::model::position::PositionKey;

const NEW_MOVES_A_DAY: usize = 15;
/// More cannot be held in mind from one showing.
const NEW_MOVES_A_LINE: usize = 5;
/// How likely the user is to play another of their answers than the first.
const SECOND_CHOICE: f32 = 0.02;
/// What all the masters' games weigh, and what being in the repertoire at all does, in own games.
const MASTERS: f32 = 5.0;
const LISTED: f32 = 0.3;

#[derive(Clone, Debug, PartialEq)]
pub enum Scope {
    All,
    /// By its place, from 0.
    Chapter(usize),
    From(Box<Chess>),
}

/// What to set once nothing is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pacing {
    /// The day's share of new moves, and then nothing.
    Daily,
    /// Any new move, or else what comes due next.
    Free,
}

#[derive(Debug)]
pub struct Course {
    pub repertoire: Arc<Repertoire>,
    pub habits: Arc<Habits>,
    /// Each comes after its parent.
    pub(super) stops: Vec<Stop>,
    starts: Vec<Chess>,
    /// The positions that have an answer.
    asked: HashSet<PositionKey>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Stop {
    pub key: PositionKey,
    pub origin: Origin,
    /// The chance that a game gets here.
    pub reach: f32,
    /// Among the repertoire's moves here, if it is the user's turn.
    answer: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Origin {
    Start(usize),
    /// A stop, and one of the repertoire's moves there.
    After(usize, usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Due {
    pub known: usize,
    pub due: usize,
    /// Those that are still to be learnt, and today's share of them.
    pub unseen: usize,
    pub new: usize,
}

/// One run through the moves from a start.
#[derive(Clone, Debug)]
pub struct Line {
    pub repertoire: Arc<Repertoire>,
    pub start: Chess,
    pub moves: Vec<Move>,
    /// One for each move.
    pub modes: Vec<Mode>,
    pub notes: Vec<Option<Arc<Notes>>>,
    /// The place of its last move's chapter.
    pub chapter: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The opponent's move, or one that is well known.
    Played,
    /// A new one: the user is shown it, and plays it.
    Shown,
    /// Asked for the first time, straight after that.
    Fresh,
    Asked,
}

/// One and the same, since none is ever changed.
impl PartialEq for Course {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl PartialEq for Line {
    fn eq(&self, other: &Self) -> bool {
        (&self.start, &self.moves, &self.modes) == (&other.start, &other.moves, &other.modes)
    }
}

impl Line {
    pub fn color(&self) -> Color {
        self.repertoire.color
    }

    /// The same again, asking what was shown.
    pub fn turn_to_asking(&mut self) {
        for mode in &mut self.modes {
            *mode = if *mode == Mode::Shown {
                Mode::Fresh
            } else {
                Mode::Played
            };
        }
    }
}

impl Course {
    pub fn new(repertoire: Arc<Repertoire>, habits: Arc<Habits>, scope: &Scope) -> Self {
        let used = repertoire.chapters.iter().filter(|it| it.is_used);
        let (starts, chapter) = match scope {
            Scope::All => (
                [Chess::new()]
                    .into_iter()
                    .chain(used.map(|it| it.start.clone()))
                    .collect(),
                None,
            ),
            Scope::Chapter(place) => (
                Vec::from_iter(repertoire.chapters.get(*place).map(|it| it.start.clone())),
                Some(*place),
            ),
            Scope::From(position) => (vec![(**position).clone()], None),
        };
        let mut course = Self {
            stops: Vec::new(),
            asked: HashSet::new(),
            repertoire,
            habits,
            starts,
        };
        let mut seen = HashSet::new();
        // A start that the lines before it lead to adds nothing.
        (0..course.starts.len()).for_each(|start| course.spread(start, chapter, &mut seen));
        course
    }

    /// Takes the likeliest way to each position.
    fn spread(&mut self, start: usize, chapter: Option<usize>, seen: &mut HashSet<PositionKey>) {
        let (position, reach) = (&self.starts[start], if start == 0 { 1.0_f32 } else { 0.01 });
        let is_own = position.turn() == self.repertoire.color;
        // The bits of positive numbers are in the numbers' order.
        let mut open = BinaryHeap::from([(
            reach.to_bits(),
            Reverse(Origin::Start(start)),
            PositionKey::of(position),
            is_own,
        )]);
        while let Some((reach, Reverse(origin), key, is_own)) = open.pop() {
            if !seen.insert(key) {
                continue;
            }
            let (reach, here) = (f32::from_bits(reach), self.stops.len());
            let edges = self.repertoire.moves_at(key).iter().enumerate();
            let edges =
                edges.filter(|(_, it)| chapter.is_none_or(|place| it.chapters.contains(&place)));
            let edges = Vec::from_iter(edges);
            let weight =
                |it: &Edge| self.habits.count(key, it.played) as f32 + MASTERS * it.share + LISTED;
            let whole: f32 = edges.iter().map(|it| weight(it.1)).sum();
            for (place, &(at, edge)) in edges.iter().enumerate() {
                let further = reach
                    * match (is_own, place) {
                        (true, 0) => 1.0,
                        (true, _) => SECOND_CHOICE,
                        (false, _) => weight(edge) / whole,
                    };
                open.push((
                    further.to_bits(),
                    Reverse(Origin::After(here, at)),
                    edge.to,
                    !is_own,
                ));
            }
            let answer = edges.first().filter(|_| is_own).map(|it| it.0);
            self.asked.extend(answer.map(|_| key));
            self.stops.push(Stop {
                key,
                origin,
                reach,
                answer,
            });
        }
    }

    /// How many positions it asks.
    pub fn len(&self) -> usize {
        self.asked.len()
    }

    pub fn is_empty(&self) -> bool {
        self.asked.is_empty()
    }

    /// The courses share the day's new moves.
    pub fn due(courses: &[Arc<Self>], progress: &Progress, today: Day) -> Due {
        let (mut it, mut met_today) = (Due::default(), 0);
        for (key, schedule) in progress.lines() {
            met_today += usize::from(schedule.was_new_on(today));
            if courses.iter().any(|course| course.asked.contains(&key)) {
                *if schedule.is_due(today) {
                    &mut it.due
                } else {
                    &mut it.known
                } += 1;
            }
        }
        it.unseen = courses.iter().map(|it| it.len()).sum::<usize>() - it.due - it.known;
        it.new = it.unseen.min(NEW_MOVES_A_DAY.saturating_sub(met_today));
        it
    }

    /// Toward what is due, then what was failed, then what is new: each time the likeliest.
    pub fn next_line(
        courses: &[Arc<Self>],
        progress: &Progress,
        today: Day,
        pacing: Pacing,
    ) -> Option<Line> {
        let room = match pacing {
            Pacing::Daily => Self::due(courses, progress, today)
                .new
                .min(NEW_MOVES_A_LINE),
            Pacing::Free => NEW_MOVES_A_LINE,
        };
        let rank = |stop: &Stop| match progress.line(stop.key) {
            Some(it) if it.is_due(today) => {
                Some((u8::from(it.standing == Standing::Failed), today))
            }
            None => (room > 0).then_some((2, today)),
            Some(it) => (pacing == Pacing::Free).then_some((3, it.due)),
        };
        let candidates = courses.iter().flat_map(|course| {
            let asked = course
                .stops
                .iter()
                .enumerate()
                .filter(|it| it.1.answer.is_some());
            asked.filter_map(move |(at, stop)| {
                Some(((rank(stop)?, Reverse(stop.reach.to_bits())), course, at))
            })
        });
        let (((rank, _), _), course, target) = candidates.min_by_key(|it| it.0)?;
        let mode = |schedule: Option<Schedule>| match schedule {
            Some(it) if it.is_due(today) && it.memory.is_none() => Mode::Shown,
            Some(it) if it.is_due(today) || rank == 3 => Mode::Asked,
            None if rank == 2 => Mode::Shown,
            _ => Mode::Played,
        };
        Some(course.line_through(target, room, progress, |key| mode(progress.line(key))))
    }

    /// On from `target`, for as long as there is more to ask further down.
    fn line_through(
        &self,
        target: usize,
        room: usize,
        progress: &Progress,
        mode: impl Fn(PositionKey) -> Mode,
    ) -> Line {
        let (mut last, mut shown) = (
            target,
            usize::from(mode(self.stops[target].key) == Mode::Shown),
        );
        // For each stop, the last of the line's stops so far that it lies under.
        let mut under = vec![None; self.stops.len()];
        under[target] = Some(target);
        for (at, stop) in self.stops.iter().enumerate().skip(target + 1) {
            let Origin::After(parent, _) = stop.origin else {
                continue;
            };
            under[at] = under[parent];
            match stop
                .answer
                .filter(|_| under[at] == Some(last))
                .map(|_| mode(stop.key))
            {
                Some(Mode::Shown) if shown >= room => break,
                None | Some(Mode::Played) => {}
                Some(mode) => {
                    shown += usize::from(mode == Mode::Shown);
                    (last, under[at]) = (at, Some(at));
                }
            }
        }
        let (start, mut steps) = self.way_to(last);
        steps.extend(
            self.stops[last]
                .answer
                .map(|answer| (last, self.edge(last, answer))),
        );
        let mode_at = |&(at, edge): &(usize, &Edge)| match &self.stops[at] {
            // A second choice is not asked, since the first would be right too.
            stop if stop
                .answer
                .is_none_or(|it| self.edge(at, it).played != edge.played) =>
            {
                Mode::Played
            }
            stop if progress.line(stop.key).is_none() => Mode::Shown,
            stop => mode(stop.key),
        };
        Line {
            repertoire: self.repertoire.clone(),
            start: start.clone(),
            moves: steps.iter().map(|it| it.1.played).collect(),
            modes: steps.iter().map(mode_at).collect(),
            notes: steps.iter().map(|it| it.1.notes.clone()).collect(),
            chapter: steps.last().map_or(0, |it| it.1.chapters[0]),
        }
    }

    /// The start, and each stop before `at` with the move from it.
    pub(super) fn way_to(&self, mut at: usize) -> (&Chess, Vec<(usize, &Edge)>) {
        let mut steps = Vec::new();
        loop {
            match self.stops[at].origin {
                Origin::Start(start) => {
                    steps.reverse();
                    return (&self.starts[start], steps);
                }
                Origin::After(parent, edge) => {
                    steps.push((parent, self.edge(parent, edge)));
                    at = parent;
                }
            }
        }
    }

    fn edge(&self, stop: usize, edge: usize) -> &Edge {
        &self.repertoire.moves_at(self.stops[stop].key)[edge]
    }
}
