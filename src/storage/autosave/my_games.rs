//! "My games": one plain PGN file, shared by every window.
//!
//! Each entry has a tag with its game's id and a fingerprint. The id finds the entry again, and the
//! fingerprint shows whether someone has edited it, in which case it is no longer ours to replace.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use crate::model::game::Game;
use crate::pgn;
use crate::storage::atomic::remove_drafts;
use crate::storage::fingerprint::Fingerprint;
use crate::storage::game_file::{
    self, Consent, Document, SaveError, Source, find_original, is_same_file, read_whole,
};
use crate::storage::lock;

const TAG: &str = "TabiyaId";

pub fn path(data_dir: &Path) -> PathBuf {
    data_dir.join("My games.pgn")
}

/// Keeps other writers out, until the file is dropped.
pub fn lock(data_dir: &Path) -> io::Result<File> {
    let lock = lock::wait_for(data_dir, ".my-games.lock")?;
    remove_drafts(&path(data_dir));
    Ok(lock)
}

/// Adds the game, or updates the entry that it has.
pub fn file(data_dir: &Path, id: &str, game: &Game) -> Result<(), SaveError> {
    let path = path(data_dir);
    let unwritable = |error| SaveError::unwritable(&path, &error);
    let _lock = lock(data_dir).map_err(unwritable)?;
    let document = Document::open(&path).map_err(unwritable)?;
    let own_entry = own_entry(&document, id).map_err(unwritable)?;
    let consent = Consent {
        utf8: true,
        ..Consent::default()
    };
    let entry = tagged(game, &seal(game, id));
    game_file::put(document, own_entry, &entry, consent).map(drop)
}

/// As [`game_file::save`], but Tabiya adds to this file unasked, so only a change to the game's own
/// entry needs consent.
pub fn save(
    path: &Path,
    game: &Game,
    source: Option<&Source>,
    consent: Consent,
) -> Result<Source, SaveError> {
    let unwritable = |error| SaveError::unwritable(path, &error);
    let _lock = path.parent().map(lock).transpose().map_err(unwritable)?;
    let document = Document::open(path).map_err(unwritable)?;
    let mut entry = None;
    if let Some(source) = source.filter(|it| it.is_whole() && is_same_file(&it.path, path)) {
        entry = find_original(&document, source).map_err(unwritable)?;
        if entry.is_none() && !consent.changed {
            return Err(SaveError::ChangedOnDisk { path: path.into() });
        }
    }
    game_file::put(document, entry, game, consent)
}

/// `game` as it is to be written over `entry`, which stays ours to replace if it was.
pub fn successor(entry: &Game, game: &Game) -> Game {
    let id = entry
        .tags()
        .get(TAG)
        .and_then(|tag| Some(tag.rsplit_once('-')?.0));
    match id.filter(|id| is_untouched_entry(entry, id)) {
        Some(id) => tagged(game, &seal(game, id)),
        None => game.snapshot(),
    }
}

fn own_entry(document: &Document, id: &str) -> io::Result<Option<usize>> {
    for index in (0..document.game_count()).rev() {
        let text = document.text(index)?;
        // Playing a game takes far longer than searching its text.
        if text.contains(id) && read_whole(&text).is_some_and(|it| is_untouched_entry(&it, id)) {
            return Ok(Some(index));
        }
    }
    Ok(None)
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
