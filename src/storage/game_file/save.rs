//! Storing an open game, and never at the cost of anything that a file holds.
//!
//! [`save`] is the user's word, and may replace the game's own entry by anything. [`keep`] only
//! adds to what is stored.

use std::fs;
use std::io;
use std::path::Path;

use super::document::{Document, read_whole};
use super::{Edits, Home, OpenGame, SaveError, change};
use crate::coach::review::Review;
use crate::model::game::{Game, ID_TAG, Wording};
use crate::pgn::{self, Cause, Reader};
use crate::storage::fingerprint::Fingerprint;
use crate::storage::is_my_games;

/// What the user has said about a save.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Consent {
    /// To add the game although its own entry has changed or gone.
    pub changed: bool,
    /// To write it in UTF-8, even in a file of an older encoding.
    pub utf8: bool,
}

/// What became of a game that was to be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    /// It has an entry that holds nothing else.
    Added,
    /// It took the place of an earlier version, of which it has all.
    Grown,
    WasThere,
}

/// Replaces the game's entry if that is in this file, and otherwise appends.
pub fn save(path: &Path, open: &OpenGame, consent: Consent) -> Result<Home, SaveError> {
    let version = Version::of(open, path)?;
    let home = open.home_in(path).filter(|home| home.is_whole);
    let saved = change(path, |document, edits| {
        if consent.utf8 {
            edits.use_unicode();
        }
        let mut entry = home.and_then(|home| document.find(home));
        if entry.is_none() {
            let relatives = relatives(document, open).map_err(SaveError::at(path))?;
            entry = version.outgrown(&relatives);
        }
        match entry {
            Some(index) => edits.replace(index, &version.text),
            None if home.is_none() || consent.changed => edits.append(&version.text),
            None if document.file.is_none() => Err(SaveError::Gone(path.to_owned())),
            None => Err(SaveError::ChangedOnDisk(path.to_owned())),
        }
    });
    Ok(saved?.expect("a game was written"))
}

/// Makes sure that the file has all of the game. `own` is an entry that an earlier call added for
/// this game, and which follows it for as long as nobody else has touched it.
pub fn keep(path: &Path, open: &OpenGame, own: Option<&Home>) -> Result<(Kept, Home), SaveError> {
    keep_in(path, open, |document| {
        Ok((own.and_then(|it| document.find(it)), Vec::new()))
    })
}

/// `known` names the game's own entry, if any, and other entries that may be copies of it.
pub fn keep_in(
    path: &Path,
    open: &OpenGame,
    known: impl FnOnce(&Document) -> Result<(Option<usize>, Vec<usize>), SaveError>,
) -> Result<(Kept, Home), SaveError> {
    let version = Version::of(open, path)?;
    let (mut kept, mut found) = (Kept::Added, None);
    let written = change(path, |document, edits: &mut Edits| {
        let (own, alike) = known(document)?;
        if let Some(index) = own {
            if document
                .text(index)
                .is_ok_and(|it| it == version.text.trim_end())
            {
                found = Some(document.home(index));
                return Ok(());
            }
            return edits.replace(index, &version.text);
        }
        let relatives = relatives(document, open).map_err(SaveError::at(path))?;
        let alike = games_at(document, alike).map_err(SaveError::at(path))?;
        let mut entries = relatives.iter().chain(&alike);
        if let Some(&(index, _)) = entries.find(|(_, it)| version.is_in(it, Wording::Same)) {
            (kept, found) = (Kept::WasThere, Some(document.home(index)));
            Ok(())
        } else if let Some(index) = version.outgrown(&relatives) {
            kept = Kept::Grown;
            edits.replace(index, &version.text)
        } else {
            edits.append(&version.text)
        }
    })?;
    Ok((
        kept,
        written.or(found).expect("a game was written or found"),
    ))
}

/// Whether a game that has no unsaved change is still stored where it came from.
pub fn is_at_home(open: &OpenGame) -> bool {
    let Some(home) = &open.home else {
        return false;
    };
    let is_untouched =
        fs::metadata(&home.path).is_ok_and(|it| Fingerprint::of_file(&it) == home.file);
    let is_there = |document: Document| {
        let is_in_relative = || {
            let version = Version::of(open, &home.path).ok()?;
            let relatives = relatives(&document, open).ok()?;
            Some(
                relatives
                    .iter()
                    .any(|(_, it)| version.is_in(it, Wording::Extended)),
            )
        };
        document.find(home).is_some() || is_in_relative() == Some(true)
    };
    is_untouched || Document::open(&home.path).is_ok_and(is_there)
}

/// A game as a file would have it.
struct Version {
    text: String,
    /// Writing adds tags and reading may tidy a game, and it is as read that entries are known.
    game: Game,
}

impl Version {
    fn of(open: &OpenGame, path: &Path) -> Result<Self, SaveError> {
        let mut game = open.game.snapshot();
        // Tabiya writes there unasked, so it must know its entries again, even after being killed.
        if is_my_games(path) {
            game.set_tag(ID_TAG, &open.entry_id());
        }
        let text = pgn::write(&game);
        let Some(Ok(read)) = Reader::new(text.as_bytes()).next() else {
            return Ok(Self { text, game });
        };
        match read
            .error
            .filter(|error| matches!(error.cause, Cause::Limit(_)))
        {
            Some(error) => Err(SaveError::PastLimit(path.to_owned(), error.into())),
            None => Ok(Self {
                text,
                game: read.game,
            }),
        }
    }

    /// Whether `entry` lacks nothing of it. One review is as good as another.
    fn is_in(&self, entry: &Game, wording: Wording) -> bool {
        let is_reviewed = || Review::stored_in(entry).is_some_and(|it| it.is_complete());
        entry.has_all_of(&self.game, wording)
            || is_reviewed() && entry.has_all_of(&Review::erased_from(&self.game), wording)
    }

    fn outgrown(&self, entries: &[(usize, Game)]) -> Option<usize> {
        let mut entries = entries.iter();
        let found = entries.find(|(_, entry)| self.game.has_all_of(entry, Wording::Extended));
        found.map(|&(index, _)| index)
    }
}

/// The entries that may be versions of the game: its home or what is now in that place, and those
/// that bear its id.
fn relatives(document: &Document, open: &OpenGame) -> io::Result<Vec<(usize, Game)>> {
    let (count, home) = (document.game_count(), open.home_in(&document.path));
    let at_home = home.and_then(|home| document.find(home));
    let mut indexes = Vec::from_iter(at_home);
    // Another game may have moved into its place, and be no more than a start of this one.
    if let Some(index) = home
        .and_then(|it| it.number.checked_sub(1))
        .filter(|&it| it < count && at_home.is_none())
        && document
            .game(index)?
            .is_some_and(|it| it.main_line() == open.game.main_line())
    {
        indexes.push(index);
    }
    let tag = format!("[{ID_TAG} \"{}", open.entry_id());
    for index in (0..count).rev().take_while(|_| is_my_games(&document.path)) {
        if document.text(index)?.contains(&tag) {
            indexes.push(index);
        }
    }
    games_at(document, indexes)
}

/// Without those that have a fault, of which not all is known.
fn games_at(document: &Document, indexes: Vec<usize>) -> io::Result<Vec<(usize, Game)>> {
    let game = |index| Ok(read_whole(&document.text(index)?).map(|game| (index, game)));
    indexes
        .into_iter()
        .map(game)
        .filter_map(Result::transpose)
        .collect()
}
