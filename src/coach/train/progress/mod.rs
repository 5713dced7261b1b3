//! All that training remembers of the user.

#[cfg(test)]
mod tests;

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, BTreeSet};

use skillratings::Outcomes;

use super::{Card, Day, Grade, Mistake, Rating, Schedule, Standing};
use crate::coach::lessons::Lesson;
use crate::coach::motif::Motif;
use crate::model::position::PositionKey;

/// More would be forgotten as fast as they are learnt.
const NEW_CARDS_A_DAY: usize = 8;

/// The one way that progress changes. Two windows merge by applying theirs to the same file.
#[derive(Clone, Debug, PartialEq)]
pub enum ProgressEvent {
    /// Only a puzzle's first attempt counts.
    Puzzle {
        id: String,
        rating: u16,
        grade: Grade,
    },
    /// A mistake that has no card yet gets one.
    Card {
        mistake: Box<Mistake>,
        grade: Grade,
        day: Day,
    },
    /// New cards, which come in at a daily pace. A mistake that is known already is left as it is.
    Mistakes {
        mistakes: Vec<Mistake>,
        day: Day,
    },
    DropCard(Box<Mistake>),
    /// An attempt at the repertoire's move in a position.
    Line(PositionKey, Grade, Day),
    /// Positions in which the user left the repertoire, each with the game's start in seconds since 1970.
    Forgot(Vec<(PositionKey, i64)>, Day),
    /// A step, from 0, of the lesson with this key.
    Step(String, usize),
    /// The user's own idea of their strength, which counts until the first puzzle.
    Guess(u16),
}

impl ProgressEvent {
    pub fn mistakes(&self) -> &[Mistake] {
        match self {
            Self::Puzzle { .. }
            | Self::Line(..)
            | Self::Forgot(..)
            | Self::Step(..)
            | Self::Guess(_) => &[],
            Self::Card { mistake, .. } | Self::DropCard(mistake) => std::slice::from_ref(mistake),
            Self::Mistakes { mistakes, .. } => mistakes,
        }
    }
}

/// What one motif has cost the user over all reviewed games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cost {
    pub motif: Motif,
    pub count: usize,
    /// Of winning chances.
    pub points: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub(crate) rating: Rating,
    /// How each puzzle went the first time, by id.
    pub(crate) attempts: BTreeMap<String, Grade>,
    /// Dropped ones too. A card that fails goes to the back.
    pub(crate) deck: Vec<Card>,
    /// By position, so that no change to a repertoire loses any of it.
    pub(crate) lines: BTreeMap<PositionKey, Schedule>,
    /// The start of the last game that has been counted against each position.
    pub(crate) forgotten: BTreeMap<PositionKey, i64>,
    /// The steps that have been done, by their lesson's key.
    pub(crate) lessons: BTreeMap<String, BTreeSet<usize>>,
}

impl Progress {
    pub fn apply(&mut self, event: &ProgressEvent) {
        match event {
            ProgressEvent::Puzzle { id, rating, grade } => self.attempt_puzzle(id, *rating, *grade),
            ProgressEvent::Card {
                mistake,
                grade,
                day,
            } => self.attempt_card(mistake, *grade, *day),
            ProgressEvent::Mistakes { mistakes, day } => {
                for mistake in mistakes {
                    self.find_or_add(mistake, *day);
                }
            }
            ProgressEvent::Line(key, grade, day) => self
                .lines
                .entry(*key)
                .or_insert(Schedule::new(*day))
                .take(*grade, *day),
            ProgressEvent::Forgot(games, day) => games
                .iter()
                .for_each(|&(key, start)| self.forget(key, start, *day)),
            ProgressEvent::Step(key, step) => {
                self.lessons.entry(key.clone()).or_default().insert(*step);
            }
            ProgressEvent::Guess(rating) if self.attempts.is_empty() => {
                self.rating.value = f64::from(*rating)
            }
            ProgressEvent::Guess(_) => {}
            ProgressEvent::DropCard(mistake) => {
                // The day of a dropped card is never looked at.
                let index = self.find_or_add(mistake, Day(0));
                self.deck[index].schedule.standing = Standing::Dropped;
            }
        }
    }

    pub fn rating(&self) -> u16 {
        self.rating.value.round() as u16
    }

    /// Whether too few puzzles have been tried for the rating to mean much.
    pub fn is_provisional(&self) -> bool {
        self.rating.is_provisional()
    }

    /// Puzzles solved at the first attempt, with no hint.
    pub fn solved(&self) -> usize {
        let grades = self.attempts.values();
        grades.filter(|&&grade| grade == Grade::Solved).count()
    }

    pub fn attempted(&self) -> usize {
        self.attempts.len()
    }

    pub fn has_seen(&self, puzzle_id: &str) -> bool {
        self.attempts.contains_key(puzzle_id)
    }

    pub fn steps_done(&self, lesson: &Lesson) -> usize {
        self.lessons
            .get(&lesson.key)
            .map_or(0, |it| it.range(..lesson.steps.len()).count())
    }

    /// The first that has not been done.
    pub fn next_step(&self, lesson: &Lesson) -> Option<usize> {
        let done = self.lessons.get(&lesson.key);
        (0..lesson.steps.len()).find(|step| done.is_none_or(|it| !it.contains(step)))
    }

    pub fn line(&self, key: PositionKey) -> Option<Schedule> {
        self.lines.get(&key).copied()
    }

    pub fn lines(&self) -> impl Iterator<Item = (PositionKey, Schedule)> {
        self.lines.iter().map(|(&key, &schedule)| (key, schedule))
    }

    /// Without the dropped ones.
    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        let cards = self.deck.iter();
        cards.filter(|card| card.schedule.standing != Standing::Dropped)
    }

    /// The longest overdue first, and of those the dearest. Then the day's new cards, the latest
    /// first, and last the failed ones, as they failed.
    pub fn due(&self, today: Day) -> Vec<&Card> {
        let due = self.cards().filter(|card| card.schedule.is_due(today));
        let (failed, mut due): (Vec<_>, Vec<_>) =
            due.partition(|card| card.schedule.standing == Standing::Failed);
        due.sort_by(|a, b| {
            (a.schedule.due.cmp(&b.schedule.due))
                .then(dearest_first(a.mistake.cost, b.mistake.cost))
        });
        let mut new = Vec::from_iter(
            self.cards()
                .filter(|it| it.schedule.standing == Standing::New),
        );
        new.sort_by_key(|card| Reverse(card.schedule.due));
        let met_today = self.deck.iter().filter(|it| it.schedule.was_new_on(today));
        new.truncate(NEW_CARDS_A_DAY.saturating_sub(met_today.count()));
        [due, new, failed].concat()
    }

    /// The first day after `today` that has a card.
    pub fn next_due(&self, today: Day) -> Option<Day> {
        self.cards()
            .map(|card| card.schedule.due.max(Day(today.0 + 1)))
            .min()
    }

    /// The dearest first. Mistakes with no motif are left out.
    pub fn costs(&self) -> Vec<Cost> {
        let mut costs = BTreeMap::new();
        for Card { mistake, .. } in &self.deck {
            if let Some(motif) = mistake.motif {
                let cost = costs.entry(motif).or_insert(Cost {
                    motif,
                    count: 0,
                    points: 0.0,
                });
                cost.count += 1;
                cost.points += mistake.cost;
            }
        }
        let mut costs: Vec<Cost> = costs.into_values().collect();
        costs.sort_by(|a, b| dearest_first(a.points, b.points));
        costs
    }

    /// Each game counts once, and not if the move has been drilled on a later day.
    fn forget(&mut self, key: PositionKey, start: i64, today: Day) {
        if self.forgotten.get(&key) >= Some(&start) {
            return;
        }
        self.forgotten.insert(key, start);
        let schedule = self.lines.entry(key).or_insert(Schedule::new(today));
        match schedule.memory {
            None => schedule.standing = Standing::Scheduled,
            Some(it) if i64::from(it.last_day.0) <= start.div_euclid(24 * 60 * 60) => {
                schedule.take(Grade::Failed, today)
            }
            Some(_) => {}
        }
    }

    fn attempt_puzzle(&mut self, id: &str, rating: u16, grade: Grade) {
        if self.has_seen(id) {
            return;
        }
        self.attempts.insert(id.to_owned(), grade);
        self.rating = match grade {
            Grade::Solved => self.rating.after_puzzle(rating, Outcomes::WIN),
            Grade::Helped => self.rating,
            Grade::Failed => self.rating.after_puzzle(rating, Outcomes::LOSS),
        };
    }

    fn attempt_card(&mut self, mistake: &Mistake, grade: Grade, today: Day) {
        let index = self.find_or_add(mistake, today);
        self.deck[index].schedule.take(grade, today);
        if grade == Grade::Failed {
            self.deck[index..].rotate_left(1);
        }
    }

    fn find_or_add(&mut self, mistake: &Mistake, today: Day) -> usize {
        let known = self
            .deck
            .iter()
            .position(|card| card.mistake.is_same_as(mistake));
        known.unwrap_or_else(|| {
            self.deck.push(Card {
                mistake: mistake.clone(),
                schedule: Schedule::new(today),
            });
            self.deck.len() - 1
        })
    }
}

fn dearest_first(a: f64, b: f64) -> Ordering {
    b.total_cmp(&a)
}
