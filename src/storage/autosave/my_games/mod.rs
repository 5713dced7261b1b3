//! "My games": one plain PGN file, shared by every window, in which a game has one entry.
//!
//! Each entry has a tag with its game's id and a fingerprint. The id finds the entry again, and the
//! fingerprint shows whether someone has edited it, in which case it is no longer ours to replace.

#[cfg(test)]
mod tests;

use std::fs::File;
use std::io;
use std::path::{self, Path, PathBuf};

use crate::model::game::Game;
use crate::model::tree::Tree;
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

/// Whether `other` names it, by any spelling or link.
pub fn is_at(data_dir: &Path, other: &Path) -> bool {
    let mine = path(data_dir);
    // The second test is for a file that is yet to be made.
    is_same_file(&mine, other) || path::absolute(mine).ok() == path::absolute(other).ok()
}

/// Keeps other writers out, until the file is dropped.
pub fn lock(data_dir: &Path) -> io::Result<File> {
    let lock = lock::wait_for(data_dir, ".my-games.lock")?;
    remove_drafts(&path(data_dir));
    Ok(lock)
}

/// Adds the game, or updates the entry that it has or that it was opened from.
pub fn file(
    data_dir: &Path,
    id: &str,
    game: &Game,
    source: Option<&Source>,
) -> Result<(), SaveError> {
    let path = path(data_dir);
    let unwritable = |error| SaveError::unwritable(&path, &error);
    let _lock = lock(data_dir).map_err(unwritable)?;
    let document = Document::open(&path).map_err(unwritable)?;
    let mut place = own_entry(&document, id).map_err(unwritable)?;
    if let (None, Some(source)) = (place, source.filter(|it| is_at(data_dir, &it.path))) {
        place = outgrown_entry(&document, source, game).map_err(unwritable)?;
    }
    let consent = Consent {
        utf8: true,
        ..Consent::default()
    };
    let entry = tagged(game, &seal(game, id));
    game_file::put(document, place, &entry, consent).map(drop)
}

/// As [`game_file::save`], but Tabiya writes to this file unasked. So the game may be there
/// already, and only a change to its own entry needs consent.
pub fn save(
    data_dir: &Path,
    game: &Game,
    source: Option<&Source>,
    consent: Consent,
) -> Result<Source, SaveError> {
    let path = path(data_dir);
    let unwritable = |error| SaveError::unwritable(&path, &error);
    let _lock = lock(data_dir).map_err(unwritable)?;
    let document = Document::open(&path).map_err(unwritable)?;
    let source = source.filter(|it| it.is_whole() && is_same_file(&it.path, &path));
    match entry_of(&document, source, game).map_err(unwritable)? {
        Some((index, entry)) => {
            game_file::put(document, Some(index), &successor(&entry, game), consent)
        }
        None if source.is_some() && !consent.changed => Err(SaveError::ChangedOnDisk { path }),
        None => game_file::put(document, None, game, consent),
    }
}

/// `game` as it is to be written over `entry`, which stays ours to replace if it was.
pub fn successor(entry: &Game, game: &Game) -> Game {
    match untouched_id(entry) {
        Some(id) => tagged(game, &seal(game, id)),
        None => game.snapshot(),
    }
}

fn own_entry(document: &Document, id: &str) -> io::Result<Option<usize>> {
    // Playing a game takes far longer than searching its text.
    last_entry(document, |text| {
        text.contains(id) && read_whole(text).is_some_and(|it| untouched_id(&it) == Some(id))
    })
}

/// The entry that `game` was opened from, or else one that says just what it says.
fn entry_of(
    document: &Document,
    source: Option<&Source>,
    game: &Game,
) -> io::Result<Option<(usize, Game)>> {
    let mut place = source.map_or(Ok(None), |source| find_original(document, source))?;
    if place.is_none() {
        let written = pgn::write(game);
        place = last_entry(document, |text| untagged(text).eq(untagged(&written)))?;
    }
    let Some(index) = place else { return Ok(None) };
    Ok(document.game(index)?.map(|entry| (index, entry)))
}

/// That entry, if it is ours to replace and `game` still has its moves and any result.
fn outgrown_entry(document: &Document, source: &Source, game: &Game) -> io::Result<Option<usize>> {
    let moves = |game: &Game| {
        let tree = game.tree();
        Vec::from_iter(tree.line_after(Tree::ROOT).map(|node| tree[node].played()))
    };
    let outgrown = entry_of(document, Some(source), game)?.filter(|(_, entry)| {
        untouched_id(entry).is_some()
            && moves(game).starts_with(&moves(entry))
            && (entry.outcome().is_none() || entry.result() == game.result())
    });
    Ok(outgrown.map(|(index, _)| index))
}

fn last_entry(document: &Document, is_it: impl Fn(&str) -> bool) -> io::Result<Option<usize>> {
    for index in (0..document.game_count()).rev() {
        if is_it(&document.text(index)?) {
            return Ok(Some(index));
        }
    }
    Ok(None)
}

fn untagged(text: &str) -> impl Iterator<Item = &str> {
    let is_our_tag = |line: &str| line.strip_prefix('[').is_some_and(|it| it.starts_with(TAG));
    text.trim().lines().filter(move |line| !is_our_tag(line))
}

/// The entry's id, unless it has been edited.
fn untouched_id(entry: &Game) -> Option<&str> {
    let tag = entry.tags().get(TAG)?;
    let (id, _) = tag.rsplit_once('-')?;
    (tag == seal(entry, id)).then_some(id)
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
