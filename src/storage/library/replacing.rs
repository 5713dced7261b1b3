//! Writing a reviewed game over its entry.

use std::path::Path;

use super::target::{Target, unwritable};
use crate::model::game::Game;
use crate::storage::autosave::my_games;
use crate::storage::game_file::{Consent, Source, find_original, put};

/// The entry may have moved within the file, but must read as it did.
pub fn replace_game(data_dir: &Path, source: &Source, game: &Game) -> Result<Source, String> {
    let path = &source.path;
    let target = Target::open(data_dir, path)?;
    let changed = || format!("the game is no longer in {} as it was read", path.display());
    let index = find_original(&target.document, source)
        .map_err(unwritable(path))?
        .ok_or_else(changed)?;
    let entry = target
        .document
        .game(index)
        .map_err(unwritable(path))?
        .ok_or_else(changed)?;
    let consent = Consent {
        // That file is Tabiya's to keep.
        utf8: my_games::is_at(data_dir, path),
        ..Consent::default()
    };
    Ok(put(
        target.document,
        Some(index),
        &my_games::successor(&entry, game),
        consent,
    )?)
}
