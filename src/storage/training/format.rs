//! `training.toml` as it is on disk. A new field needs a default, and a line in `docs/formats.md`.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Span;
use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};

use crate::coach::motif::Motif;
use crate::coach::train::{
    Card, Day, Grade, Memory, Mistake, Progress, Rating, Schedule, Standing, read_line, write_line,
};
use crate::model::fen;
use crate::model::position::PositionKey;

pub const VERSION: u32 = 2;

const DAY_ZERO: Date = date(1970, 1, 1);

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    version: u32,
    rating: Rating,
    puzzles: Attempts,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cards: Vec<StoredCard>,
    /// Both by the position's key, in hexadecimal.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    lines: BTreeMap<String, StoredSchedule>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    forgotten: BTreeMap<String, i64>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    lessons: BTreeMap<String, BTreeSet<usize>>,
}

/// Puzzle ids, by how the first attempt went.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Attempts {
    solved: Vec<String>,
    helped: Vec<String>,
    failed: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredCard {
    fen: String,
    played: String,
    best: String,
    motif: Option<Motif>,
    #[serde(default)]
    missed: bool,
    #[serde(default)]
    why: String,
    #[serde(default)]
    cost: f64,
    #[serde(default)]
    game: String,
    #[serde(flatten)]
    schedule: StoredSchedule,
}

#[derive(Serialize, Deserialize)]
struct StoredSchedule {
    due: String,
    #[serde(default)]
    standing: Standing,
    memory: Option<StoredMemory>,
    /// Version 1 had this in place of a memory: the solves since the last failure.
    #[serde(default, skip_serializing)]
    streak: u8,
}

#[derive(Serialize, Deserialize)]
struct StoredMemory {
    stability: f32,
    difficulty: f32,
    first: String,
    last: String,
}

impl Record {
    pub fn of(progress: &Progress) -> Self {
        let ids = |wanted| {
            let attempts = progress.attempts.iter();
            attempts
                .filter(|&(_, &grade)| grade == wanted)
                .map(|(id, _)| id.clone())
                .collect()
        };
        Self {
            version: VERSION,
            lessons: progress.lessons.clone(),
            rating: progress.rating,
            puzzles: Attempts {
                solved: ids(Grade::Solved),
                helped: ids(Grade::Helped),
                failed: ids(Grade::Failed),
            },
            cards: progress.deck.iter().map(StoredCard::of).collect(),
            lines: progress
                .lines()
                .map(|(key, it)| (write_key(key), StoredSchedule::of(it)))
                .collect(),
            forgotten: progress
                .forgotten
                .iter()
                .map(|(&key, &it)| (write_key(key), it))
                .collect(),
        }
    }

    /// `None` if any part of it makes no sense.
    pub fn into_progress(self) -> Option<Progress> {
        let Attempts {
            solved,
            helped,
            failed,
        } = self.puzzles;
        let attempts = [
            (solved, Grade::Solved),
            (helped, Grade::Helped),
            (failed, Grade::Failed),
        ]
        .into_iter()
        .flat_map(|(ids, grade)| ids.into_iter().map(move |id| (id, grade)));
        Some(Progress {
            rating: self.rating.is_sound().then_some(self.rating)?,
            attempts: attempts.collect(),
            lessons: self.lessons,
            lines: self
                .lines
                .into_iter()
                .map(|(key, it)| Some((read_key(&key)?, it.into_schedule()?)))
                .collect::<Option<_>>()?,
            forgotten: self
                .forgotten
                .into_iter()
                .map(|(key, it)| Some((read_key(&key)?, it)))
                .collect::<Option<_>>()?,
            deck: self
                .cards
                .into_iter()
                .map(StoredCard::into_card)
                .collect::<Option<_>>()?,
        })
    }
}

/// Whether its card would read back.
pub fn can_hold(mistake: &Mistake) -> bool {
    StoredCard::of(&Card {
        mistake: mistake.clone(),
        schedule: Schedule::new(Day(0)),
    })
    .into_card()
    .is_some()
}

impl StoredCard {
    fn of(card: &Card) -> Self {
        let mistake = &card.mistake;
        Self {
            fen: fen::write(&mistake.position),
            played: write_line(&mistake.position, &[mistake.played]),
            best: write_line(&mistake.position, &mistake.best_line),
            motif: mistake.motif,
            missed: mistake.is_missed,
            why: mistake.why.clone(),
            cost: mistake.cost,
            game: mistake.game.clone(),
            schedule: StoredSchedule::of(card.schedule),
        }
    }

    fn into_card(self) -> Option<Card> {
        let position = fen::read(&self.fen).ok()?;
        let [played] = read_line(&position, &self.played).ok()?[..] else {
            return None;
        };
        Some(Card {
            mistake: Mistake {
                best_line: read_line(&position, &self.best).ok()?,
                position,
                played,
                motif: self.motif,
                is_missed: self.missed,
                why: self.why,
                cost: self.cost.is_finite().then_some(self.cost)?,
                game: self.game,
            },
            schedule: self.schedule.into_schedule()?,
        })
    }
}

impl StoredSchedule {
    fn of(schedule: Schedule) -> Self {
        Self {
            due: write_day(schedule.due),
            standing: schedule.standing,
            memory: schedule.memory.map(|it| StoredMemory {
                stability: it.stability,
                difficulty: it.difficulty,
                first: write_day(it.first_day),
                last: write_day(it.last_day),
            }),
            streak: 0,
        }
    }

    fn into_schedule(self) -> Option<Schedule> {
        let due = read_day(&self.due)?;
        let memory = match self.memory {
            Some(it) => Some(Memory {
                stability: Some(it.stability).filter(|it| it.is_normal() && *it > 0.0)?,
                difficulty: Some(it.difficulty).filter(|it| (1.0..=10.0).contains(it))?,
                first_day: read_day(&it.first)?,
                last_day: read_day(&it.last)?,
            }),
            None => memory_of_streak(self.streak, due),
        };
        Some(Schedule {
            due,
            standing: self.standing,
            memory,
        })
    }
}

/// A card of version 1 is taken to be known for as long as it was last given to rest.
fn memory_of_streak(streak: u8, due: Day) -> Option<Memory> {
    const RESTS: [u8; 7] = [1, 3, 7, 16, 35, 80, 180];
    const MIDDLING: f32 = 5.0;
    let rest = *RESTS.iter().take(streak.into()).next_back()?;
    let last_day = Day(due.0 - i32::from(rest));
    Some(Memory {
        stability: rest.into(),
        difficulty: MIDDLING,
        first_day: last_day,
        last_day,
    })
}

fn write_day(day: Day) -> String {
    DAY_ZERO
        .saturating_add(Span::new().try_days(day.0).unwrap_or_default())
        .to_string()
}

fn read_day(text: &str) -> Option<Day> {
    Some(Day(text
        .parse::<Date>()
        .ok()?
        .since(DAY_ZERO)
        .ok()?
        .get_days()))
}

fn write_key(key: PositionKey) -> String {
    format!("{:016x}", key.0)
}

fn read_key(text: &str) -> Option<PositionKey> {
    u64::from_str_radix(text, 16).ok().map(PositionKey)
}
