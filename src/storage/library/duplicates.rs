//! Which games of one collection another lacks.

use std::collections::HashSet;

use super::texts::for_each_text;
use crate::storage::collection::Collection;

/// In the order of `source`, with only the first of its own copies.
pub fn new_games(target: Option<&Collection>, source: &Collection) -> Result<Vec<u32>, String> {
    let (mut keys, mut texts) = (HashSet::new(), HashSet::new());
    let mut new = Vec::new();
    // The target goes first, only to be remembered.
    for collection in target.into_iter().chain([source]) {
        let index = &collection.index;
        let is_faulty = |&game: &u32| index.row(game as usize).error.is_some();
        let (faulty, whole): (Vec<_>, _) = (0..index.len() as u32).partition(is_faulty);
        new = whole;
        new.retain(|&game| keys.insert(index.same_game_key(game as usize)));
        // A key knows nothing of what follows a fault, and that may differ.
        for_each_text(collection, &faulty, |game, text| {
            if texts.insert(Vec::from_iter(text.split_whitespace()).join(" ")) {
                new.push(game);
            }
            Ok(())
        })?;
    }
    new.sort_unstable();
    Ok(new)
}
