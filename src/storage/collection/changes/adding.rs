//! Adding games to a file.

use std::borrow::Cow;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use super::ChangeError;
use super::duplicates::Known;
use crate::index::Index;
use crate::model::fen;
use crate::model::game::Game;
use crate::pgn;
use crate::storage::collection::{self, Collection, OpenError};
use crate::storage::game_file::{
    Document, Home, Kept, OpenGame, SaveError, change, keep_in, looks_like_a_game, read_whole,
};
use crate::storage::is_same_file;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Added {
    pub added: usize,
    pub duplicates: usize,
    /// Of those that were added.
    pub faulty: usize,
}

/// Creates the file if need be. `cache` is the data folder, if there is one.
pub fn add_game(
    cache: Option<&Path>,
    into: &Path,
    open: &OpenGame,
) -> Result<(Kept, Home), SaveError> {
    keep_in(into, open, |document| {
        Ok((None, alike(document, cache, &open.game)))
    })
}

/// The entries with the game's players, date and main line.
pub(super) fn alike(document: &Document, cache: Option<&Path>, game: &Game) -> Vec<usize> {
    // Without an index a copy goes unnoticed, which loses nothing.
    let old = index_of(document, cache, &AtomicBool::new(false)).unwrap_or_default();
    let new = Index::of(pgn::write(game).as_bytes()).unwrap_or_default();
    let is_alike = |&at: &usize| !new.is_empty() && old.same_game_key(at) == new.same_game_key(0);
    (0..old.len()).filter(is_alike).collect()
}

/// Copies the games' own text, faulty ones too, but none that adds nothing.
pub fn import(
    cache: Option<&Path>,
    into: &Path,
    from: &Path,
    stop: &AtomicBool,
) -> Result<Added, ChangeError> {
    if is_same_file(into, from) {
        return Err(ChangeError::IntoItself(from.to_owned()));
    }
    // It is read before the target is locked, and only once, so it gets no cache.
    let source = collection::open(from, None, stop, &mut |_, _| ())?;
    if let Some(reason) = source.cut_short {
        return Err(OpenError::Unreadable(source.path, reason).into());
    }
    let mut added = Added::default();
    change(into, |document, edits| {
        let present = index_of(document, cache, stop)?;
        let mut known = Known::new(document, &present, &source.index);
        let mut has_games = false;
        let all = Vec::from_iter(0..source.index.len() as u32);
        source.read_games(&all, |game, text| {
            if stop.load(Ordering::Relaxed) {
                return Err(OpenError::Cancelled(from.to_owned()).into());
            }
            let text = &*as_pgn(text);
            has_games = has_games || looks_like_a_game(text);
            if known
                .learn(game as usize, text)
                .map_err(SaveError::at(into))?
            {
                edits.append(text)?;
                added.added += 1;
                added.faulty += usize::from(source.index.row(game as usize).error.is_some());
            }
            Ok::<_, ChangeError>(())
        })?;
        if has_games {
            Ok(())
        } else {
            Err(ChangeError::NoGames(from.to_owned()))
        }
    })?;
    added.duplicates = source.index.len() - added.added;
    Ok(added)
}

/// Creates `to` in UTF-8, or appends to it.
pub fn export(from: &Collection, games: &[u32], to: &Path) -> Result<(), ChangeError> {
    if is_same_file(&from.path, to) {
        return Err(ChangeError::IntoItself(to.to_owned()));
    }
    change(to, |_, edits| {
        from.read_games(games, |_, text| Ok(edits.append(&as_pgn(text))?))
    })
    .map(drop)
}

/// A game is copied as it is written, but no other program reads a line of EPD as one.
fn as_pgn(text: &str) -> Cow<'_, str> {
    let position = fen::is_shaped_like_fen(text)
        .then(|| read_whole(text))
        .flatten();
    position.map_or(text.into(), |game| pgn::write(&game).into())
}

/// Its numbers are those of `document`.
fn index_of(
    document: &Document,
    cache: Option<&Path>,
    stop: &AtomicBool,
) -> Result<Index, ChangeError> {
    if document.game_count() == 0 {
        return Ok(Index::default());
    }
    let index = collection::open(&document.path, cache, stop, &mut |_, _| ())?.index;
    if index.len() != document.game_count() {
        return Err(SaveError::ChangedOnDisk(document.path.clone()).into());
    }
    Ok(index)
}
