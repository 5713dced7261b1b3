//! Adding games to a file, none of them twice.

use std::fmt;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use super::duplicates::new_games;
use super::target::{GAMES_SAMPLED, Target, looks_like_a_game, unwritable};
use super::texts::for_each_text;
use crate::library::Index;
use crate::model::game::Game;
use crate::model::words::{counted, grouped};
use crate::pgn;
use crate::storage::collection::{self, Collection, OpenError};
use crate::storage::game_file::is_same_file;

const CANCELLED: &str = "the import was cancelled";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Added {
    pub added: usize,
    pub duplicates: usize,
    /// Of those that were added.
    pub faulty: usize,
}

impl fmt::Display for Added {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Added {}.", counted(self.added, "game"))?;
        if self.duplicates > 0 {
            write!(f, " Skipped {}.", counted(self.duplicates, "duplicate"))?;
        }
        if self.faulty > 0 {
            write!(f, " {} cannot be read whole.", grouped(self.faulty))?;
        }
        Ok(())
    }
}

/// Creates the file if need be.
pub fn add_game(data_dir: &Path, into: &Path, game: &Game) -> Result<Added, String> {
    let text = pgn::write(game);
    let new = Index::of(text.as_bytes()).map_err(unwritable(into))?;
    let target = Target::open(data_dir, into)?;
    let old = present(data_dir, &target, &AtomicBool::new(false))?;
    let is_duplicate = old.is_some_and(|Collection { index, .. }| {
        let is_copy = |at| !new.is_empty() && index.same_game_key(at) == new.same_game_key(0);
        (0..index.len()).any(|at| is_copy(at) && index.row(at).error.is_none())
    });
    if !is_duplicate {
        target.extend(|rewrite| Ok(rewrite.append(&text)?))?;
    }
    Ok(Added {
        added: usize::from(!is_duplicate),
        duplicates: usize::from(is_duplicate),
        faulty: 0,
    })
}

/// Copies the games' own text, faulty ones too. Stopping it leaves `into` as it was.
pub fn import(
    data_dir: &Path,
    into: &Path,
    from: &Path,
    stop: &AtomicBool,
) -> Result<Added, String> {
    if is_same_file(into, from) {
        return Err(format!("cannot import {} into itself", from.display()));
    }
    // It is read before the target is locked, and only once, so it gets no cache.
    let source = indexed(from, None, stop)?;
    check_source(&source)?;
    let target = Target::open(data_dir, into)?;
    let games = new_games(present(data_dir, &target, stop)?.as_ref(), &source)?;
    if !games.is_empty() {
        target.extend(|rewrite| {
            for_each_text(&source, &games, |_, text| {
                if stop.load(Ordering::Relaxed) {
                    return Err(CANCELLED.to_owned());
                }
                Ok(rewrite.append(text)?)
            })
        })?;
    }
    let is_faulty = |&&game: &&u32| source.index.row(game as usize).error.is_some();
    Ok(Added {
        added: games.len(),
        duplicates: source.index.len() - games.len(),
        faulty: games.iter().filter(is_faulty).count(),
    })
}

fn check_source(source: &Collection) -> Result<(), String> {
    let path = source.path.display();
    if let Some(reason) = &source.cut_short {
        return Err(format!("cannot import {path}: {reason}"));
    }
    let sample = Vec::from_iter(0..source.index.len().min(GAMES_SAMPLED) as u32);
    let mut has_games = false;
    for_each_text(source, &sample, |_, text| {
        has_games = has_games || looks_like_a_game(text);
        Ok(())
    })?;
    has_games
        .then_some(())
        .ok_or_else(|| format!("there is no game in {path}"))
}

/// The games that the target has. `None` if it has none.
fn present(
    data_dir: &Path,
    target: &Target,
    stop: &AtomicBool,
) -> Result<Option<Collection>, String> {
    let document = &target.document;
    (document.game_count() > 0)
        .then(|| indexed(&document.path, Some(data_dir), stop))
        .transpose()
}

fn indexed(path: &Path, data_dir: Option<&Path>, stop: &AtomicBool) -> Result<Collection, String> {
    collection::open(path, data_dir, stop, &mut |_, _| ()).map_err(|error| match error {
        OpenError::Cancelled(_) => CANCELLED.to_owned(),
        error => error.to_string(),
    })
}
