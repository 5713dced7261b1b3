//! Which games of the list are chosen.

use crate::index::{Hit, Index};

/// Rows count from 0, in the order of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Only(usize),
    Toggle(usize),
    /// Every row between the last one picked and this.
    Through(usize),
    /// Down or up from the last one picked.
    Step(isize),
    All,
    None,
}

#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// By the game's number. A million of them are gone through between two frames.
    is_chosen: Vec<bool>,
    count: usize,
    /// The row picked last.
    pub row: Option<usize>,
    /// Where a step starts when no row is picked.
    start: usize,
}

impl Selection {
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn contains(&self, game: u32) -> bool {
        self.is_chosen.get(game as usize) == Some(&true)
    }

    /// In the order of the list.
    pub fn games(&self, hits: &[Hit]) -> Vec<u32> {
        hits.iter()
            .map(|hit| hit.game)
            .filter(|&game| self.contains(game))
            .collect()
    }

    /// `false` if the pick names a row that is not there, in which case nothing changes.
    pub(super) fn pick(&mut self, pick: Pick, hits: &[Hit]) -> bool {
        let last = hits.len().saturating_sub(1);
        let row = match pick {
            Pick::All => {
                hits.iter().for_each(|hit| self.set(hit.game, true));
                return true;
            }
            Pick::None => {
                *self = Self::default();
                return true;
            }
            Pick::Step(step) => self.row.map_or(self.start.min(last), |row| {
                row.saturating_add_signed(step).min(last)
            }),
            Pick::Only(row) | Pick::Toggle(row) | Pick::Through(row) => row,
        };
        let Some(hit) = hits.get(row) else {
            return false;
        };
        match (pick, self.row.replace(row)) {
            (Pick::Toggle(_), _) => self.set(hit.game, !self.contains(hit.game)),
            (Pick::Through(_), Some(before)) => {
                let rows = &hits[before.min(row)..=before.max(row).min(last)];
                rows.iter().for_each(|hit| self.set(hit.game, true));
            }
            _ => self.replace([hit.game]),
        }
        true
    }

    /// Chooses nothing, but keeps the place in the list.
    pub(super) fn let_go(&mut self) {
        let start = self
            .row
            .map_or(self.start, |row| (row + 1).saturating_sub(self.count));
        *self = Self {
            start,
            ..Self::default()
        };
    }

    /// Whether the chosen games are surely the same, and in the same places, in both.
    pub(super) fn is_same_in(&self, before: &Index, after: &Index) -> bool {
        const MOST_COMPARED: usize = 1000;
        let is_same = |game| {
            game < before.len().min(after.len())
                && before.span(game) == after.span(game)
                && before.same_game_key(game) == after.same_game_key(game)
        };
        self.count <= MOST_COMPARED
            && (0..self.is_chosen.len())
                .filter(|&game| self.is_chosen[game])
                .all(is_same)
    }

    /// Follows the same games into another list of the same file.
    pub(super) fn carry_over(&mut self, before: &[Hit], after: &[Hit]) {
        if self.count == 0 && self.row.is_none() {
            return;
        }
        let picked = self.row.and_then(|row| before.get(row)).map(|hit| hit.game);
        self.row = after.iter().position(|hit| Some(hit.game) == picked);
        self.replace(self.games(after));
    }

    fn replace(&mut self, games: impl IntoIterator<Item = u32>) {
        (self.is_chosen, self.count) = (Vec::new(), 0);
        games.into_iter().for_each(|game| self.set(game, true));
    }

    fn set(&mut self, game: u32, is_chosen: bool) {
        let game = game as usize;
        self.is_chosen
            .resize(self.is_chosen.len().max(game + 1), false);
        let was_chosen = std::mem::replace(&mut self.is_chosen[game], is_chosen);
        self.count = self.count + usize::from(is_chosen) - usize::from(was_chosen);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hits(games: &[u32]) -> Vec<Hit> {
        games.iter().map(|&game| Hit { game, ply: 0 }).collect()
    }

    #[test]
    fn rows_are_picked_one_by_one_and_in_runs() {
        let (list, mut selection) = (hits(&[9, 7, 5, 3, 1]), Selection::default());
        let mut after = |pick| {
            selection.pick(pick, &list);
            selection.games(&list)
        };
        assert_eq!(after(Pick::Step(-1)), [9]);
        assert_eq!(after(Pick::Step(10)), [1]);
        assert_eq!(after(Pick::Through(2)), [5, 3, 1]);
        assert_eq!(after(Pick::Toggle(3)), [5, 1]);
        assert_eq!(after(Pick::Only(5)), [5, 1]);
        assert_eq!(after(Pick::Only(1)), [7]);
    }

    #[test]
    fn a_game_that_a_search_hides_is_no_longer_chosen() {
        let (before, after, mut selection) =
            (hits(&[0, 1, 2]), hits(&[2, 0]), Selection::default());
        selection.pick(Pick::Only(1), &before);
        selection.pick(Pick::Toggle(2), &before);
        selection.carry_over(&before, &after);
        assert_eq!(
            (selection.games(&before), selection.row),
            (vec![2], Some(0))
        );
    }
}
