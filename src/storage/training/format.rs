//! `training.toml` as it is on disk. A new field needs a default, and a line in `docs/formats.md`.

use jiff::Span;
use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};

use crate::coach::motif::Motif;
use crate::coach::train::{
    Card, Day, Grade, Mistake, Progress, Rating, Standing, read_line, write_line,
};
use crate::model::fen;

pub const VERSION: u32 = 1;

const DAY_ZERO: Date = date(1970, 1, 1);

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    version: u32,
    rating: Rating,
    puzzles: Attempts,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cards: Vec<StoredCard>,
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
    due: String,
    #[serde(default)]
    streak: u8,
    #[serde(default)]
    standing: Standing,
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
            rating: progress.rating,
            puzzles: Attempts {
                solved: ids(Grade::Solved),
                helped: ids(Grade::Helped),
                failed: ids(Grade::Failed),
            },
            cards: progress.deck.iter().map(StoredCard::of).collect(),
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
    StoredCard::of(&Card::new(mistake.clone(), Day(0)))
        .into_card()
        .is_some()
}

impl StoredCard {
    fn of(card: &Card) -> Self {
        let mistake = &card.mistake;
        let since_zero = Span::new().try_days(card.due.0).unwrap_or_default();
        Self {
            fen: fen::write(&mistake.position),
            played: write_line(&mistake.position, &[mistake.played]),
            best: write_line(&mistake.position, &mistake.best_line),
            motif: mistake.motif,
            missed: mistake.is_missed,
            why: mistake.why.clone(),
            cost: mistake.cost,
            game: mistake.game.clone(),
            due: DAY_ZERO.saturating_add(since_zero).to_string(),
            streak: card.streak,
            standing: card.standing,
        }
    }

    fn into_card(self) -> Option<Card> {
        let position = fen::read(&self.fen).ok()?;
        let [played] = read_line(&position, &self.played).ok()?[..] else {
            return None;
        };
        let due: Date = self.due.parse().ok()?;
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
            due: Day(due.since(DAY_ZERO).ok()?.get_days()),
            streak: self.streak,
            standing: self.standing,
        })
    }
}
