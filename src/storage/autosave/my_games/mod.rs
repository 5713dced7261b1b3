//! "My games": one plain PGN file, shared by every window, in which a game has one entry.
//!
//! Each entry has a tag with its game's id, which finds the entry again. A fingerprint beside the id
//! seals an entry that holds only what its own window filed, and that window may replace it freely.
//! Unasked, any other entry gives way only to a game that has all of it.

mod growth;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io;
use std::path::{self, Path, PathBuf};

use self::growth::has_all_of;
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
    let source = source.filter(|it| is_at(data_dir, &it.path));
    let (place, tag) = filing_place(&document, id, game, source).map_err(unwritable)?;
    let consent = Consent {
        utf8: true,
        ..Consent::default()
    };
    game_file::put(document, place, &tagged(game, &tag), consent).map(drop)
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
    let place = saving_place(&document, game, source).map_err(unwritable)?;
    if place.is_none() && source.is_some() && !consent.changed {
        return Err(SaveError::ChangedOnDisk { path });
    }
    game_file::put(document, place, game, consent)
}

/// `game` as it is to be written over `entry`, which stays sealed if it was.
pub fn successor(entry: &Game, game: &Game) -> Game {
    match sealed_id(entry) {
        Some(id) => tagged(game, &seal(game, id)),
        None => game.snapshot(),
    }
}

/// The entry to write over, if any, and the tag that the game is to have.
fn filing_place(
    document: &Document,
    id: &str,
    game: &Game,
    source: Option<&Source>,
) -> io::Result<(Option<usize>, String)> {
    let sealed = entry_with_id(document, id, |entry| sealed_id(entry) == Some(id))?;
    if sealed.is_some() {
        return Ok((sealed, seal(game, id)));
    }
    let lasting_id = id_in(game).unwrap_or(id);
    let mut outgrown = entry_with_id(document, lasting_id, |entry| has_all_of(game, entry))?;
    if let (None, Some(source)) = (outgrown, source)
        && let Some(index) = find_original(document, source)?
        && document
            .game(index)?
            .is_some_and(|it| has_all_of(game, &it))
    {
        outgrown = Some(index);
    }
    Ok(match outgrown {
        Some(_) => (outgrown, lasting_id.to_owned()),
        None => (None, seal(game, id)),
    })
}

/// The entry that `game` was opened from, or else the one that filing has made of it.
fn saving_place(
    document: &Document,
    game: &Game,
    source: Option<&Source>,
) -> io::Result<Option<usize>> {
    let mut place = source.map_or(Ok(None), |source| find_original(document, source))?;
    if let (None, Some(id)) = (place, id_in(game)) {
        place = entry_with_id(document, id, |entry| has_all_of(game, entry))?;
    }
    // A game is filed as soon as it is over, under an id that it does not know.
    if place.is_none() && game.outcome().is_some() {
        let written = pgn::write(game);
        place = last_entry(document, |text| untagged(text).eq(untagged(&written)))?;
    }
    Ok(place)
}

fn entry_with_id(
    document: &Document,
    id: &str,
    is_it: impl Fn(&Game) -> bool,
) -> io::Result<Option<usize>> {
    // Playing a game takes far longer than searching its text.
    last_entry(document, |text| {
        text.contains(id) && read_whole(text).is_some_and(|it| id_in(&it) == Some(id) && is_it(&it))
    })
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

fn id_in(game: &Game) -> Option<&str> {
    game.tags().known(TAG)?.split('-').next()
}

/// The entry's id, unless it has no fingerprint or has been edited since it got one.
fn sealed_id(entry: &Game) -> Option<&str> {
    id_in(entry).filter(|id| entry.tags().get(TAG) == Some(&seal(entry, id)))
}

/// The tag's value for a sealed entry of this game.
fn seal(game: &Game, id: &str) -> String {
    let entry = as_read(&tagged(game, id));
    format!("{id}-{}", Fingerprint::of_game(&entry))
}

/// Writing adds tags and reading may tidy a game, and it is as read that an entry is known.
fn as_read(game: &Game) -> Game {
    read_whole(&pgn::write(game)).unwrap_or_else(|| game.snapshot())
}

fn tagged(game: &Game, value: &str) -> Game {
    let mut game = game.snapshot();
    game.set_tag(TAG, value);
    game
}
