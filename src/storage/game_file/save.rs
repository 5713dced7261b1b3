//! Saving one game, and never at the cost of another.

use std::fs;
use std::io;
use std::path::{self, Path, PathBuf};

use thiserror::Error;

use super::Source;
use super::document::{Document, fingerprint_at};
use super::splice::{Misfit, reading, splice};
use crate::model::game::Game;
use crate::pgn;
use crate::storage::atomic::Draft;
use crate::storage::fingerprint::Fingerprint;
use crate::storage::reason::reason;

/// What the user has agreed to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Consent {
    /// To save although the file has changed on disk.
    pub changed: bool,
    /// To convert the file to UTF-8, if its own encoding will not do.
    pub utf8: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum SaveError {
    #[error("{path} has changed on disk since it was read")]
    ChangedOnDisk { path: PathBuf },
    #[error("{path} is in {encoding}, which cannot hold this game's text")]
    NeedsUtf8 { path: PathBuf, encoding: String },
    #[error("cannot save to {path}: the game would run together with the text beside it")]
    Inseparable { path: PathBuf },
    #[error("cannot save to {path}: {reason}")]
    Unwritable { path: PathBuf, reason: String },
}

impl SaveError {
    pub(in crate::storage) fn unwritable(path: &Path, error: &io::Error) -> Self {
        Self::Unwritable {
            path: path.to_owned(),
            reason: reason(error),
        }
    }
}

/// Replaces the game that `source` names if that is in this file, and otherwise appends.
pub fn save(
    path: &Path,
    game: &Game,
    source: Option<&Source>,
    consent: Consent,
) -> Result<Source, SaveError> {
    let source = source.filter(|source| is_same_file(&source.path, path));
    let original = source.and_then(|source| source.game.as_ref());
    let old_index = source.map_or(0, |source| source.number.saturating_sub(1));
    let mut copies = Vec::new();
    let document = Document::read(path, |index, game| {
        let may_be_it = original.is_some() && (index == old_index || consent.changed);
        if may_be_it && original == Some(&Fingerprint::of_game(&game)) {
            copies.push(index);
        }
    })
    .map_err(|error| SaveError::unwritable(path, &error))?;

    let mut replaced = None;
    if let Some(source) = source {
        let has_moved = original.is_some() && !copies.contains(&old_index);
        let has_changed = has_moved || document.file.as_ref() != Some(&source.file);
        if has_changed && !consent.changed {
            let path = path.to_owned();
            return Err(SaveError::ChangedOnDisk { path });
        }
        replaced = copies.into_iter().min_by_key(|at| at.abs_diff(old_index));
    }
    put(path, &document, replaced, game, consent)
}

/// Writes `document` back to `path`, with `game` in place of the one at `replaced` or at the end.
pub fn put(
    path: &Path,
    document: &Document,
    replaced: Option<usize>,
    game: &Game,
    consent: Consent,
) -> Result<Source, SaveError> {
    let unwritable = |error| SaveError::unwritable(path, &error);
    let index = replaced.unwrap_or(document.places.len());
    let pgn = pgn::write(game);
    let spliced = match splice(document, index, &pgn) {
        Err(Misfit::Encoding) if consent.utf8 => {
            splice(&document.to_utf8().map_err(unwritable)?, index, &pgn)
        }
        spliced => spliced,
    };
    let bytes = spliced.map_err(|misfit| {
        let path = path.to_owned();
        let encoding = document.format_at(index).encoding.name().to_lowercase();
        match misfit {
            Misfit::Encoding => SaveError::NeedsUtf8 { path, encoding },
            Misfit::Neighbours => SaveError::Inseparable { path },
        }
    })?;

    let draft = Draft::write(path, &bytes).map_err(unwritable)?;
    // A big file takes long enough for another program to write to it meanwhile.
    if fingerprint_at(path).map_err(unwritable)? != document.file {
        let path = path.to_owned();
        return Err(SaveError::ChangedOnDisk { path });
    }
    draft.publish().map_err(unwritable)?;
    Ok(Source {
        path: path::absolute(path).map_err(unwritable)?,
        number: index + 1,
        file: fingerprint_at(path).ok().flatten().unwrap_or_default(),
        game: reading(pgn.as_bytes()).pop(),
    })
}

/// False if either is gone, so a deleted file is made anew with no question asked.
fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((fs::canonicalize(a), fs::canonicalize(b)), (Ok(a), Ok(b)) if a == b)
}
