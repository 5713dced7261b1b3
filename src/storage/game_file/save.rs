//! Saving one game, and never at the cost of another.

use std::fs;
use std::io;
use std::path::{self, Path, PathBuf};

use thiserror::Error;

use super::Source;
use super::document::{Document, read_whole};
use super::rewrite::Rewrite;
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
    let unwritable = |error| SaveError::unwritable(path, &error);
    let document = Document::open(path).map_err(unwritable)?;
    let mut replaced = None;
    if let Some(source) = source.filter(|source| is_same_file(&source.path, path)) {
        let changed = || SaveError::ChangedOnDisk {
            path: path.to_owned(),
        };
        if document.file.as_ref() != Some(&source.file) && !consent.changed {
            return Err(changed());
        }
        replaced = find_original(&document, source).map_err(unwritable)?;
        if source.is_whole() && replaced.is_none() && !consent.changed {
            return Err(changed());
        }
    }
    put(document, replaced, game, consent)
}

/// The game that still reads as `source` remembers it, and of several the nearest to its old place.
pub fn find_original(document: &Document, source: &Source) -> io::Result<Option<usize>> {
    let Some(original) = &source.game else {
        return Ok(None);
    };
    let mut candidates: Vec<_> = (0..document.game_count()).collect();
    candidates.sort_by_key(|index| (index + 1).abs_diff(source.number));
    for index in candidates {
        if document
            .game(index)?
            .is_some_and(|game| Fingerprint::of_game(&game) == *original)
        {
            return Ok(Some(index));
        }
    }
    Ok(None)
}

/// Writes `document` back, with `game` in place of the one at `replaced` or at the end.
pub fn put(
    mut document: Document,
    replaced: Option<usize>,
    game: &Game,
    consent: Consent,
) -> Result<Source, SaveError> {
    let path = document.path.clone();
    let unwritable = |error| SaveError::unwritable(&path, &error);
    let pgn = pgn::write(game);
    let draft = match draft(&document, replaced, &pgn) {
        Err(SaveError::NeedsUtf8 { .. }) if consent.utf8 => {
            document = document.to_utf8().map_err(unwritable)?;
            draft(&document, replaced, &pgn)
        }
        draft => draft,
    }?;
    Ok(Source {
        path: path::absolute(&path).map_err(unwritable)?,
        number: replaced.unwrap_or(document.game_count()) + 1,
        file: document.replace_with(draft)?,
        game: read_whole(&pgn).as_ref().map(Fingerprint::of_game),
    })
}

fn draft(document: &Document, replaced: Option<usize>, pgn: &str) -> Result<Draft, SaveError> {
    if let Some(index) = replaced {
        return Rewrite::replacing(document, index, pgn)?.finish();
    }
    let mut rewrite = Rewrite::extending(document)?;
    rewrite.append(pgn)?;
    rewrite.finish()
}

/// False if either is gone, so a deleted file is made anew with no question asked.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((fs::canonicalize(a), fs::canonicalize(b)), (Ok(a), Ok(b)) if a == b)
}
