//! The puzzles to choose from: the bundled ones, from Lichess's database (CC0), and the user's.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::{Arc, LazyLock};

use fastrand::Rng;

use super::table::{Row, Rows};
use super::{Progress, Puzzle, Theme};

static BUNDLED: LazyLock<Shelf> = LazyLock::new(|| {
    let table: &[u8] = include_bytes!("../../../assets/puzzles.csv");
    let rows = Rows::new(table).expect("the bundled table has a header");
    Shelf::new(rows.flatten().flat_map(|line| line.row).collect())
});

/// Rating points of chance in choosing a new puzzle, so that two users see different ones.
const NEW_SPREAD: u32 = 100;
/// Wider for puzzles seen before, or the nearest few would come round and round.
const REPEAT_SPREAD: u32 = 2000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    Easier,
    #[default]
    Normal,
    Harder,
}

impl Difficulty {
    fn target(self, rating: u16) -> u16 {
        rating.saturating_add_signed(match self {
            Self::Easier => -300,
            Self::Normal => 0,
            Self::Harder => 300,
        })
    }
}

/// Cheap to clone. The bundled puzzles are read when first asked about.
#[derive(Clone, Debug, Default)]
pub struct Puzzles {
    imported: Arc<Shelf>,
}

impl Puzzles {
    pub fn with_imported(rows: Vec<Row>) -> Self {
        Self {
            imported: Arc::new(Shelf::new(rows)),
        }
    }

    pub fn bundled() -> &'static [Row] {
        &BUNDLED.rows
    }

    pub fn count(&self, theme: Option<Theme>) -> usize {
        self.shelves().iter().map(|shelf| shelf.count(theme)).sum()
    }

    /// One near the user's rating, and not seen before while there are any such.
    pub fn pick(
        &self,
        theme: Option<Theme>,
        difficulty: Difficulty,
        progress: &Progress,
        rng: &mut Rng,
    ) -> Option<Puzzle> {
        let target = difficulty.target(progress.rating());
        let rows: Vec<&Row> = self
            .shelves()
            .iter()
            .flat_map(|shelf| shelf.about(theme))
            .collect();
        let playable = |row: &Row| row.puzzle().ok();
        nearest_first(&rows, target, NEW_SPREAD, rng)
            .filter(|row| !progress.has_seen(&row.id))
            .find_map(playable)
            .or_else(|| nearest_first(&rows, target, REPEAT_SPREAD, rng).find_map(playable))
    }

    fn shelves(&self) -> [&Shelf; 2] {
        [&BUNDLED, &self.imported]
    }
}

/// A heap, since the first is nearly always the only one wanted.
fn nearest_first<'a>(
    rows: &'a [&'a Row],
    target: u16,
    spread: u32,
    rng: &mut Rng,
) -> impl Iterator<Item = &'a Row> + use<'a> {
    let distances = rows
        .iter()
        .map(|row| u32::from(row.rating.abs_diff(target)) + rng.u32(..spread));
    let mut heap: BinaryHeap<_> = distances.zip(0..).map(Reverse).collect();
    std::iter::from_fn(move || heap.pop().map(|Reverse((_, index))| rows[index]))
}

/// Rows, indexed by theme.
#[derive(Debug, Default)]
struct Shelf {
    rows: Vec<Row>,
    by_theme: [Vec<usize>; Theme::ALL.len()],
}

impl Shelf {
    fn new(rows: Vec<Row>) -> Self {
        let mut shelf = Self::default();
        for (index, row) in rows.iter().enumerate() {
            for theme in row.themes.split_whitespace().filter_map(Theme::from_key) {
                shelf.by_theme[theme as usize].push(index);
            }
        }
        Self { rows, ..shelf }
    }

    fn count(&self, theme: Option<Theme>) -> usize {
        theme.map_or(self.rows.len(), |theme| self.by_theme[theme as usize].len())
    }

    fn about(&self, theme: Option<Theme>) -> Vec<&Row> {
        match theme {
            Some(theme) => self.by_theme[theme as usize]
                .iter()
                .map(|&index| &self.rows[index])
                .collect(),
            None => self.rows.iter().collect(),
        }
    }
}
