//! A file that the library is about to change.

use std::fs::File;
use std::io;
use std::path::Path;

use crate::storage::atomic::Draft;
use crate::storage::autosave::my_games;
use crate::storage::fingerprint::Fingerprint;
use crate::storage::game_file::{Document, Rewrite, SaveError, read_whole};

/// How far into a file to look for a sign that it is PGN.
pub const GAMES_SAMPLED: usize = 100;

pub struct Target {
    pub document: Document,
    _lock: Option<File>,
}

impl Target {
    /// Holds the lock, if it is My games.
    pub fn open(data_dir: &Path, path: &Path) -> Result<Self, String> {
        let lock = my_games::is_at(data_dir, path).then(|| my_games::lock(data_dir));
        Self::holding(lock.transpose().map_err(unwritable(path))?, path)
    }

    pub fn holding(lock: Option<File>, path: &Path) -> Result<Self, String> {
        let document = Document::open(path).map_err(unwritable(path))?;
        if !may_be_pgn(&document).map_err(unwritable(path))? {
            return Err(format!(
                "cannot save to {}: it is not a PGN file",
                path.display()
            ));
        }
        Ok(Self {
            document,
            _lock: lock,
        })
    }

    /// Adds what `add` appends, after all that the file has.
    pub fn extend(
        self,
        add: impl FnOnce(&mut Rewrite) -> Result<(), String>,
    ) -> Result<(), String> {
        let mut rewrite = Rewrite::extending(&self.document)?;
        add(&mut rewrite)?;
        let draft = rewrite.finish()?;
        self.publish(draft).map(drop)
    }

    pub fn publish(self, draft: Draft) -> Result<Fingerprint, String> {
        Ok(self.document.replace_with(draft)?)
    }
}

impl From<SaveError> for String {
    fn from(error: SaveError) -> Self {
        error.to_string()
    }
}

pub fn unwritable(path: &Path) -> impl Fn(io::Error) -> String {
    |error| SaveError::unwritable(path, &error).into()
}

/// Whether the text of a game is more than something else that was taken for one.
pub fn looks_like_a_game(text: &str) -> bool {
    let tag = text
        .strip_prefix('[')
        .and_then(|rest| rest.split_once(" \""));
    let has_tags =
        tag.is_some_and(|(name, _)| !name.is_empty() && name.chars().all(char::is_alphanumeric));
    has_tags || read_whole(text).is_some_and(|game| game.tree().walk().next().is_some())
}

/// A file with no game in it gets the benefit of the doubt if it is blank, or is text named `.pgn`.
fn may_be_pgn(document: &Document) -> io::Result<bool> {
    for index in 0..document.game_count().min(GAMES_SAMPLED) {
        if looks_like_a_game(&document.text(index)?) {
            return Ok(true);
        }
    }
    let (head, ..) = encoding_rs::UTF_8.decode(document.head());
    let is_named_so = (document.path.extension()).is_some_and(|it| it.eq_ignore_ascii_case("pgn"));
    Ok(head.trim().is_empty() || (is_named_so && !head.contains('\0')))
}
