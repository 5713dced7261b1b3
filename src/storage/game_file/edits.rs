//! The one function that changes a PGN file, and the edits that it takes.

use std::io::{self, Read, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use thiserror::Error;

use super::Home;
use super::document::{Document, is_guessed};
use crate::pgn::ReadError;
use crate::pgn::encode::places::places_in;
use crate::pgn::encode::seam::{Seam, Spacing};
use crate::pgn::encode::text_format::TextFormat;
use crate::storage::atomic::{Draft, regular_file};
use crate::storage::fingerprint::Fingerprint;
use crate::storage::is_my_games;
use crate::storage::reason::reason;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum SaveError {
    #[error("{0} has changed on disk since it was read")]
    ChangedOnDisk(PathBuf),
    #[error("{0} has been moved or deleted since it was read")]
    Gone(PathBuf),
    #[error("cannot save to {0}: the game would run together with the text beside it")]
    Inseparable(PathBuf),
    #[error("cannot save to {0}: the game could not be read again, since {1}")]
    PastLimit(PathBuf, Box<ReadError>),
    #[error("cannot save to {0}: {1}")]
    Unwritable(PathBuf, String),
}

impl SaveError {
    pub fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        |error| Self::Unwritable(path.to_owned(), reason(&error))
    }
}

/// Locks the file, shows it to `edit` as it is now, and swaps the result in, whole or not at all.
/// Bytes outside the edits stay as they were, and with no edit nothing is written.
///
/// Returns the home of the last game that was appended or replaced.
pub fn change<E: From<SaveError>>(
    path: &Path,
    edit: impl FnOnce(&Document, &mut Edits) -> Result<(), E>,
) -> Result<Option<Home>, E> {
    let unwritable = SaveError::at(path);
    // My games is the first file of a data folder that may not exist yet.
    let begin = if is_my_games(path) {
        Draft::begin_with_folder
    } else {
        Draft::begin
    };
    let mut draft = begin(path).map_err(&unwritable)?;
    let document = Document::open(path).map_err(&unwritable)?;
    let mut edits = Edits {
        format: document.format().map_err(&unwritable)?,
        document: &document,
        draft: &mut draft,
        done: None,
        length: 0,
        games: 0,
        tail: Vec::new(),
        latest: None,
        is_spliced: false,
        is_unicode: false,
    };
    edit(&document, &mut edits)?;
    if edits.done.is_none() {
        return Ok(None);
    }
    let home = edits.finish()?;
    let before = document.file.clone();
    // Windows does not replace a file that is open.
    drop(document);
    // Other programs know nothing of the lock, and a big file gives them time to write.
    let now = regular_file(path).map_err(&unwritable)?;
    if now.as_ref().map(Fingerprint::of_file) != before {
        return Err(SaveError::ChangedOnDisk(path.to_owned()).into());
    }
    draft.publish().map_err(&unwritable)?;
    Ok(home)
}

/// A file's next contents. Edits are given in the order of the file, and go to disk as they come.
pub struct Edits<'a> {
    document: &'a Document,
    draft: &'a mut Draft,
    format: TextFormat,
    /// How many of the old bytes are dealt with. `None` before the first edit.
    done: Option<u64>,
    /// Of what has been written.
    length: u64,
    games: usize,
    /// What has been written since the last game began.
    tail: Vec<u8>,
    /// Where the last new game starts.
    latest: Option<u64>,
    is_spliced: bool,
    is_unicode: bool,
}

impl Edits<'_> {
    /// Adds the text of one game, which may be faulty and have any line ends.
    pub fn append(&mut self, text: &str) -> Result<(), SaveError> {
        self.append_below("", text)
    }

    /// `title` is whole lines that are no part of any game.
    pub fn append_below(&mut self, title: &str, text: &str) -> Result<(), SaveError> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let game = self.format.encode(&[text.trim_ascii_end(), "\n"].concat());
        self.pass(self.document.length()..self.document.length())?;
        self.write_game(&self.format.encode(title), game, Spacing::BlankLine)
    }

    /// For lines that are no part of any game, after a game that was appended.
    pub fn append_text(&mut self, lines: &str) -> Result<(), SaveError> {
        self.write(&self.format.encode(lines))
    }

    pub fn replace(&mut self, index: usize, text: &str) -> Result<(), SaveError> {
        let (place, text) = (&self.document.places[index], text.trim_end());
        let game = if is_guessed(place) && !self.is_unicode {
            let old = self.checked(self.document.bytes(place.span.clone()))?;
            self.format.encode_over(text, &old, place.encoding)
        } else if place.is_ascii {
            self.format.encode(text)
        } else {
            self.format.in_unicode().encode(text)
        };
        self.pass(place.span.clone())?;
        self.write_game(&[], game, Spacing::AsItIs)
    }

    /// The white space after the game goes with it.
    pub fn delete(&mut self, index: usize) -> Result<(), SaveError> {
        self.pass(self.checked(self.document.extent(index))?)
    }

    /// Puts `bytes` in place of `range` just as they are. The caller answers for the games' seams.
    pub fn splice(&mut self, range: Range<u64>, mut bytes: impl Read) -> Result<(), SaveError> {
        self.is_spliced = true;
        self.pass(range)?;
        let copied = io::copy(&mut bytes, self.draft);
        self.length += self.checked(copied)?;
        Ok(())
    }

    /// From here on, new text does not follow an older encoding that the file may have.
    pub fn use_unicode(&mut self) {
        (self.format, self.is_unicode) = (self.format.in_unicode(), true);
    }

    /// Keeps the old bytes up to `dropped`, and leaves those out. It cuts no game in two.
    fn pass(&mut self, dropped: Range<u64>) -> Result<(), SaveError> {
        let document = self.document;
        let follows_edit = self.done.is_some();
        let kept = self.done.replace(dropped.end).unwrap_or(0)..dropped.start;
        assert!(
            kept.start <= kept.end,
            "edits come in the order of the file"
        );
        let index_at = |offset| document.places.partition_point(|it| it.span.start < offset);
        let games = &document.places[index_at(kept.start)..index_at(kept.end)];
        let mut tail_start = kept.start.max(document.bom().len() as u64).min(kept.end);
        if let (Some(first), Some(last)) = (games.first(), games.last()) {
            if follows_edit && !self.is_spliced {
                let opening = self.checked(document.bytes(kept.start..first.span.end))?;
                self.join(&opening, first.span.start - kept.start, Spacing::AsItIs)?;
            }
            tail_start = last.span.start;
            self.tail.clear();
            self.games += games.len();
        }
        self.length += kept.end - kept.start;
        let copied = (document.copy(kept.clone(), self.draft))
            .and_then(|()| document.copy(tail_start..kept.end, &mut self.tail));
        self.checked(copied)
    }

    fn write_game(
        &mut self,
        title: &[u8],
        game: Vec<u8>,
        spacing: Spacing,
    ) -> Result<(), SaveError> {
        self.join(&[title, &game].concat(), title.len() as u64, spacing)?;
        self.write(title)?;
        self.latest = Some(self.length);
        self.write(&game)?;
        self.tail = game;
        self.games += 1;
        Ok(())
    }

    /// Writes what has to come before `after`.
    fn join(&mut self, after: &[u8], game_start: u64, spacing: Spacing) -> Result<(), SaveError> {
        let seam = Seam {
            format: &self.format,
            bom: self.document.bom(),
            before: &self.tail,
            has_previous: self.games > 0,
            after,
            game_start,
        };
        let joint = seam.joint(spacing).ok_or_else(|| self.inseparable())?;
        self.write(&joint)
    }

    fn write(&mut self, bytes: &[u8]) -> Result<(), SaveError> {
        self.length += bytes.len() as u64;
        let written = self.draft.write_all(bytes);
        self.checked(written)
    }

    fn finish(mut self) -> Result<Option<Home>, SaveError> {
        let path = &self.document.path;
        self.pass(self.document.length()..self.document.length())?;
        let written = self.draft.sync().map_err(SaveError::at(path))?;
        let file = Fingerprint::of_file(&written.metadata().map_err(SaveError::at(path))?);
        // A seam shows only two games, and a stray brace can close a comment far above it.
        let places = places_in(written).map_err(SaveError::at(path))?;
        if places.len() < self.games {
            return Err(self.inseparable());
        }
        let home = |start| {
            let index = places.binary_search_by_key(&start, |it| it.span.start);
            let index = index.map_err(|_| self.inseparable())?;
            let entry = places[index].checksum.into();
            Ok(Home {
                path: path.clone(),
                number: index + 1,
                is_whole: true,
                entry,
                file,
            })
        };
        self.latest.map(home).transpose()
    }

    fn checked<T>(&self, result: io::Result<T>) -> Result<T, SaveError> {
        result.map_err(SaveError::at(&self.document.path))
    }

    fn inseparable(&self) -> SaveError {
        SaveError::Inseparable(self.document.path.clone())
    }
}
