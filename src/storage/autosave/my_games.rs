//! "My games": one plain PGN file, shared by every window.
//!
//! Each entry has a tag with its game's id and a fingerprint. The id finds the entry again, and the
//! fingerprint shows whether someone has edited it, in which case it is no longer ours to replace.

use std::path::{Path, PathBuf};

use super::kept_game::read_whole;
use crate::model::game::Game;
use crate::pgn;
use crate::storage::atomic::remove_drafts;
use crate::storage::fingerprint::Fingerprint;
use crate::storage::game_file::{self, Consent, Document, SaveError};
use crate::storage::lock;

const TAG: &str = "TabiyaId";

pub fn path(data_dir: &Path) -> PathBuf {
    data_dir.join("My games.pgn")
}

/// Adds the game, or updates the entry that it has.
pub fn file(data_dir: &Path, id: &str, game: &Game) -> Result<(), SaveError> {
    let path = path(data_dir);
    let unwritable = |error| SaveError::unwritable(&path, &error);
    let _lock = lock::wait_for(data_dir, ".my-games.lock").map_err(unwritable)?;
    remove_drafts(&path);
    let mut own_entry = None;
    let document = Document::read(&path, |index, entry| {
        if is_untouched_entry(&entry, id) {
            own_entry = Some(index);
        }
    })
    .map_err(unwritable)?;
    let consent = Consent {
        utf8: true,
        ..Consent::default()
    };
    let entry = tagged(game, &seal(game, id));
    game_file::put(&path, &document, own_entry, &entry, consent).map(drop)
}

fn is_untouched_entry(entry: &Game, id: &str) -> bool {
    let tag = entry.tags().get(TAG);
    tag.is_some_and(|tag| tag.starts_with(id) && tag == seal(entry, id))
}

/// The tag's value for this game.
fn seal(game: &Game, id: &str) -> String {
    let game = tagged(game, id);
    // Reading may tidy a game, and it is as read that the entry will be checked.
    let as_read = read_whole(&pgn::write(&game)).unwrap_or(game);
    format!("{id}-{}", Fingerprint::of_game(&as_read))
}

fn tagged(game: &Game, value: &str) -> Game {
    let mut game = game.snapshot();
    game.set_tag(TAG, value);
    game
}
