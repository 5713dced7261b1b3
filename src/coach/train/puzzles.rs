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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easier,
    #[default]
    Normal,
    Harder,
    /// From the easiest up, as after a lesson.
    #[serde(skip)]
    Rising,
}

impl Difficulty {
    fn target(self, rating: u16) -> u16 {
        rating.saturating_add_signed(match self {
            Self::Easier => -300,
            Self::Normal => 0,
            Self::Harder => 300,
            Self::Rising => i16::MIN,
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

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use shakmaty::Position;

    use super::*;
    use crate::coach::train::{Grade, ProgressEvent};

    #[test]
    fn every_bundled_puzzle_is_legal_and_each_mate_is_the_solvers() {
        let mut ids = HashSet::new();
        for row in Puzzles::bundled() {
            let puzzle = row
                .puzzle()
                .unwrap_or_else(|fault| panic!("{}: {fault}", row.id));
            if let Some(moves) = puzzle
                .themes
                .iter()
                .find_map(|key| key.strip_prefix("mateIn"))
            {
                assert_eq!(puzzle.solution.len().div_ceil(2).to_string(), moves);
                assert!(
                    puzzle.position(puzzle.solution.len()).is_checkmate(),
                    "{}",
                    row.id
                );
            }
            ids.insert(puzzle.id);
        }
        assert_eq!(ids.len(), 6605);
    }

    #[test]
    fn every_theme_has_puzzles_of_its_own() {
        let (puzzles, mut rng) = (Puzzles::default(), Rng::with_seed(1));
        for theme in Theme::ALL {
            assert!(puzzles.count(Some(theme)) >= 150, "{theme:?}");
            let picked = puzzles.pick(
                Some(theme),
                Difficulty::Normal,
                &Progress::default(),
                &mut rng,
            );
            assert!(
                picked
                    .unwrap()
                    .theme_labels()
                    .contains(&theme.label().to_owned())
            );
        }
    }

    #[test]
    fn difficulty_is_measured_from_the_users_rating() {
        let (puzzles, mut rng) = (Puzzles::default(), Rng::with_seed(2));
        for (difficulty, target) in [
            (Difficulty::Easier, 700),
            (Difficulty::Normal, 1000),
            (Difficulty::Harder, 1300),
        ] {
            let picked = puzzles
                .pick(None, difficulty, &Progress::default(), &mut rng)
                .unwrap();
            assert!(
                picked.rating.abs_diff(target) < 100,
                "{difficulty:?}: {}",
                picked.rating
            );
        }
    }

    #[test]
    fn no_puzzle_repeats_until_all_have_been_seen_and_unplayable_ones_are_passed_over() {
        let theme = Some(Theme::SmotheredMate);
        let sound = Row {
            id: "mine".to_owned(),
            ..BUNDLED.about(theme)[0].clone()
        };
        let unplayable = Row {
            id: "edited".to_owned(),
            moves: "a1a1".to_owned(),
            ..sound.clone()
        };
        let puzzles = Puzzles::with_imported(vec![sound, unplayable]);
        let (mut progress, mut rng) = (Progress::default(), Rng::with_seed(3));
        let mut pick = |progress: &Progress| {
            puzzles
                .pick(theme, Difficulty::Normal, progress, &mut rng)
                .unwrap()
        };
        for _ in 1..puzzles.count(theme) {
            let Puzzle { id, rating, .. } = pick(&progress);
            assert!(!progress.has_seen(&id));
            progress.apply(&ProgressEvent::Puzzle {
                id,
                rating,
                grade: Grade::Helped,
            });
        }
        assert!(progress.has_seen("mine"));
        let repeats: HashSet<String> = (0..20).map(|_| pick(&progress).id).collect();
        assert!(
            repeats.len() > 10 && !repeats.contains("edited"),
            "{repeats:?}"
        );
    }
}
