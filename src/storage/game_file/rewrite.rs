//! A file's next contents, put together from stretches of the old and from new games.

use std::io::{self, Cursor, Write};
use std::ops::Range;

use super::SaveError;
use super::document::Document;
use super::places::places_in;
use super::seam::{Seam, Spacing};
use super::text_format::TextFormat;
use crate::storage::atomic::Draft;

/// Dropping it leaves the file as it was.
pub struct Rewrite<'a> {
    document: &'a Document,
    format: TextFormat,
    draft: Draft,
    games: usize,
    /// What has been written since the last game began.
    tail: Vec<u8>,
}

impl<'a> Rewrite<'a> {
    /// With nothing in it but the byte order mark.
    pub fn empty(document: &'a Document) -> Result<Self, SaveError> {
        let draft = Draft::starting_with(&document.path, document.bom());
        Ok(Self {
            document,
            format: document.format(),
            draft: draft.map_err(|error| SaveError::unwritable(&document.path, &error))?,
            games: 0,
            tail: Vec::new(),
        })
    }

    /// With all that the file has now.
    pub fn extending(document: &'a Document) -> Result<Self, SaveError> {
        let mut rewrite = Self::empty(document)?;
        rewrite.keep(0..document.length())?;
        Ok(rewrite)
    }

    /// With `pgn` in place of the game at `index`.
    pub(super) fn replacing(
        document: &'a Document,
        index: usize,
        pgn: &str,
    ) -> Result<Self, SaveError> {
        let span = &document.places[index].span;
        let mut rewrite = Self::empty(document)?;
        rewrite.format = rewrite.checked(document.format_at(index))?;
        rewrite.keep(0..span.start)?;
        let game = rewrite.encode(pgn.trim_end())?;
        rewrite.join(&game, 0, Spacing::AsItIs)?;
        rewrite.write_game(game)?;
        rewrite.keep(span.end..document.length())?;
        Ok(rewrite)
    }

    /// Copies old bytes. `range` cuts no game in two.
    pub fn keep(&mut self, range: Range<u64>) -> Result<(), SaveError> {
        let document = self.document;
        let start = range.start.max(document.bom().len() as u64);
        let index_at = |offset| document.places.partition_point(|it| it.span.start < offset);
        let games = &document.places[index_at(start)..index_at(range.end)];
        let mut tail_start = start;
        if let (Some(first), Some(last)) = (games.first(), games.last()) {
            if range.start > 0 {
                let opening = self.checked(document.bytes(start..first.span.end))?;
                self.join(&opening, first.span.start - start, Spacing::AsItIs)?;
            }
            tail_start = last.span.start;
            self.tail.clear();
            self.games += games.len();
        }
        let copied = (document.copy(start..range.end, &mut self.draft))
            .and_then(|()| document.copy(tail_start..range.end, &mut self.tail));
        self.checked(copied)
    }

    /// Adds the text of one game, which may be faulty and have any line ends.
    pub fn append(&mut self, text: &str) -> Result<(), SaveError> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let game = self.encode(&[text.trim_ascii_end(), "\n"].concat())?;
        self.join(&game, 0, Spacing::BlankLine)?;
        self.write_game(game)
    }

    /// The draft is for [`Document::replace_with`].
    pub fn finish(mut self) -> Result<Draft, SaveError> {
        // A seam shows only two games, and a stray brace can close a comment far above it.
        let places = self.draft.read_back().and_then(places_in);
        if self.checked(places)?.len() < self.games {
            return Err(self.inseparable());
        }
        Ok(self.draft)
    }

    fn encode(&self, text: &str) -> Result<Vec<u8>, SaveError> {
        let encoding = self.format.encoding;
        // A few bytes of an old encoding can look like those of another.
        let reads_back = |bytes: &Vec<u8>| {
            let alone = Cursor::new([self.document.bom(), bytes].concat());
            let meant = encoding.decode_without_bom_handling(bytes);
            let places = places_in(alone).unwrap_or_default();
            (places.iter()).all(|it| it.encoding.decode_without_bom_handling(bytes) == meant)
        };
        let bytes = self.format.encode(text);
        bytes
            .filter(|bytes| text.is_ascii() || reads_back(bytes))
            .ok_or_else(|| SaveError::NeedsUtf8 {
                path: self.document.path.clone(),
                encoding: encoding.name().to_lowercase(),
            })
    }

    /// Writes what has to come before `after`.
    fn join(&mut self, after: &[u8], game_start: u64, spacing: Spacing) -> Result<(), SaveError> {
        let seam = Seam {
            format: self.format,
            bom: self.document.bom(),
            before: &self.tail,
            has_previous: self.games > 0,
            after,
            game_start,
        };
        let joint = seam.joint(spacing).ok_or_else(|| self.inseparable())?;
        let written = self.draft.write_all(&joint);
        self.checked(written)
    }

    fn write_game(&mut self, game: Vec<u8>) -> Result<(), SaveError> {
        let written = self.draft.write_all(&game);
        self.tail = game;
        self.games += 1;
        self.checked(written)
    }

    fn checked<T>(&self, result: io::Result<T>) -> Result<T, SaveError> {
        result.map_err(|error| SaveError::unwritable(&self.document.path, &error))
    }

    fn inseparable(&self) -> SaveError {
        let path = self.document.path.clone();
        SaveError::Inseparable { path }
    }
}
