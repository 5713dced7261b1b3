//! Choosing some of many puzzles, evenly over ratings and themes, while holding only those.

use super::Row;
use crate::coach::train::Theme;

const BAND: usize = 100;
/// One for each theme, and one for puzzles with none of them.
const PILES_IN_BAND: usize = Theme::ALL.len() + 1;

/// Rows lie in piles by rating and theme. Once it is full, a small pile grows at the cost of the
/// largest.
pub struct Spread {
    room: usize,
    /// Each row with its place in the order of arrival.
    piles: Vec<Vec<(usize, Row)>>,
    largest: usize,
    taken: usize,
}

impl Spread {
    pub fn new(room: usize) -> Self {
        Self {
            room,
            piles: Vec::new(),
            largest: 0,
            taken: 0,
        }
    }

    pub fn wants(&self, row: &Row) -> bool {
        self.taken < self.room || self.size(self.pile_for(row)) + 1 < self.size(self.largest)
    }

    /// Returns the row that had to make way.
    pub fn take(&mut self, row: Row) -> Option<Row> {
        let pile = self.pile_for(&row);
        if self.piles.len() <= pile {
            self.piles.resize_with(pile + 1, Vec::new);
        }
        self.piles[pile].push((self.taken, row));
        self.taken += 1;
        if self.size(pile) > self.size(self.largest) {
            self.largest = pile;
        }
        if self.taken <= self.room {
            return None;
        }
        let (_, dropped) = self.piles[self.largest].pop()?;
        self.largest = (0..self.piles.len()).max_by_key(|&pile| self.size(pile))?;
        Some(dropped)
    }

    /// In the order in which they came.
    pub fn into_rows(self) -> impl ExactSizeIterator<Item = Row> {
        let mut rows: Vec<_> = self.piles.into_iter().flatten().collect();
        rows.sort_unstable_by_key(|(place, _)| *place);
        rows.into_iter().map(|(_, row)| row)
    }

    /// The smallest of those that it fits.
    fn pile_for(&self, row: &Row) -> usize {
        let first = usize::from(row.rating) / BAND * PILES_IN_BAND;
        let themes = row.themes.split_whitespace().filter_map(Theme::from_key);
        themes
            .map(|theme| first + theme as usize)
            .min_by_key(|&pile| self.size(pile))
            .unwrap_or(first + Theme::ALL.len())
    }

    fn size(&self, pile: usize) -> usize {
        self.piles.get(pile).map_or(0, Vec::len)
    }
}
