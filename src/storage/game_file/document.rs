//! A file that is about to be rewritten, and where in it each game is. Its bytes stay on disk.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};

use super::SaveError;
use super::places::{Place, places_in};
use super::text_format::{TextFormat, bom, is_utf16};
use crate::model::game::Game;
use crate::pgn;
use crate::storage::atomic::{Draft, regular_file};
use crate::storage::fingerprint::Fingerprint;
use crate::storage::pgn_input::is_compressed;

/// Enough to tell the line ends.
const HEAD_BYTES: u64 = 1 << 16;

#[derive(Debug)]
pub struct Document {
    pub path: PathBuf,
    /// This and `contents` are `None` for a file that does not exist yet.
    pub file: Option<Fingerprint>,
    contents: Option<File>,
    length: u64,
    head: Vec<u8>,
    pub(super) places: Vec<Place>,
}

impl Document {
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = fingerprint_at(path)?;
        let contents = file.as_ref().map(|_| File::open(path)).transpose()?;
        Self::of(path, file, contents)
    }

    fn of(path: &Path, file: Option<Fingerprint>, contents: Option<File>) -> io::Result<Self> {
        let metadata = contents.as_ref().map(File::metadata).transpose()?;
        let mut document = Self {
            path: path.to_owned(),
            file,
            contents,
            length: metadata.map_or(0, |metadata| metadata.len()),
            head: Vec::new(),
            places: Vec::new(),
        };
        document.head = document.bytes(0..document.length.min(HEAD_BYTES))?;
        if is_compressed(path, &document.head) {
            return Err(io::Error::other("a compressed file cannot be changed"));
        }
        if let Some(contents) = &document.contents {
            document.places = places_in(contents)?;
        }
        Ok(document)
    }

    pub fn game_count(&self) -> usize {
        self.places.len()
    }

    /// In bytes.
    pub fn length(&self) -> u64 {
        self.length
    }

    /// The file's first bytes.
    pub fn head(&self) -> &[u8] {
        &self.head
    }

    pub fn text(&self, index: usize) -> io::Result<String> {
        let Place { span, encoding } = &self.places[index];
        let bytes = self.bytes(span.clone())?;
        Ok(encoding.decode_without_bom_handling(&bytes).0.into_owned())
    }

    /// `None` if there is no such game, or it has a fault.
    pub fn game(&self, index: usize) -> io::Result<Option<Game>> {
        let text = (index < self.game_count()).then(|| self.text(index));
        Ok(text.transpose()?.as_deref().and_then(read_whole))
    }

    /// The bytes of a game, with the white space after it.
    pub fn extent(&self, index: usize) -> io::Result<Range<u64>> {
        let Place { span, encoding } = &self.places[index];
        let next = self.places.get(index + 1);
        let gap = self.bytes(span.end..next.map_or(self.length, |next| next.span.start))?;
        let (gap, _) = encoding.decode_without_bom_handling(&gap);
        let spaces = gap.bytes().take_while(u8::is_ascii_whitespace).count() as u64;
        let width = if is_utf16(encoding) { 2 } else { 1 };
        Ok(span.start..span.end + spaces * width)
    }

    pub(super) fn bytes(&self, range: Range<u64>) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.copy(range, &mut bytes)?;
        Ok(bytes)
    }

    pub fn copy(&self, range: Range<u64>, out: &mut impl Write) -> io::Result<()> {
        let Some(mut contents) = self.contents.as_ref() else {
            return Ok(());
        };
        contents.seek(SeekFrom::Start(range.start))?;
        let length = range.end - range.start;
        if io::copy(&mut contents.take(length), out)? < length {
            return Err(io::Error::new(
                ErrorKind::UnexpectedEof,
                "it has just been cut short",
            ));
        }
        Ok(())
    }

    /// A copy that later changes do not reach. It is a nameless file in `folder`, until dropped.
    pub fn snapshot(&self, folder: &Path) -> io::Result<Self> {
        let mut copy = tempfile::tempfile_in(folder)?;
        self.copy(0..self.length, &mut copy)?;
        Ok(Self {
            path: self.path.clone(),
            file: self.file.clone(),
            contents: Some(copy),
            length: self.length,
            head: self.head.clone(),
            places: self.places.clone(),
        })
    }

    /// Publishes `draft`, unless the file has changed. Returns the new file's fingerprint.
    pub fn replace_with(self, mut draft: Draft) -> Result<Fingerprint, SaveError> {
        // Windows does not replace a file that is open.
        drop(self.contents);
        let path = self.path;
        let unwritable = |error| SaveError::unwritable(&path, &error);
        draft.sync().map_err(unwritable)?;
        // A big file takes long enough for another program to write to it meanwhile.
        if fingerprint_at(&path).map_err(unwritable)? != self.file {
            return Err(SaveError::ChangedOnDisk { path });
        }
        draft.publish().map_err(unwritable)?;
        Ok(fingerprint_at(&path).ok().flatten().unwrap_or_default())
    }

    /// How to write a new game.
    pub(super) fn format(&self) -> TextFormat {
        TextFormat::like(&self.head, self.encoding())
    }

    /// How to write over the game at `index`.
    pub(super) fn format_at(&self, index: usize) -> io::Result<TextFormat> {
        // Files that were joined can be of several encodings, and ASCII says nothing of which.
        let Place { span, encoding } = &self.places[index];
        Ok(if self.bytes(span.clone())?.is_ascii() {
            self.format()
        } else {
            TextFormat::like(&self.head, encoding)
        })
    }

    pub(super) fn bom(&self) -> &[u8] {
        bom(&self.head)
    }

    fn encoding(&self) -> &'static Encoding {
        let declared = Encoding::for_bom(&self.head).map(|(encoding, _)| encoding);
        let mut detected = self.places.iter().map(|place| place.encoding);
        declared
            .or_else(|| detected.find(|&encoding| encoding != UTF_8))
            .unwrap_or(UTF_8)
    }

    /// The same text in UTF-8. Each game is converted from its own encoding.
    pub(super) fn to_utf8(&self) -> io::Result<Self> {
        let usual = self.encoding();
        let between_games = |range| {
            let bytes = self.bytes(range)?;
            io::Result::Ok(match str::from_utf8(&bytes) {
                Ok(text) if !is_utf16(usual) => text.to_owned(),
                _ => usual.decode_without_bom_handling(&bytes).0.into_owned(),
            })
        };
        let mut converted = BufWriter::new(tempfile::tempfile()?);
        let mut done = 0;
        for (index, Place { span, encoding }) in self.places.iter().enumerate() {
            converted.write_all(between_games(done..span.start)?.as_bytes())?;
            if *encoding == UTF_8 {
                converted.write_all(&self.bytes(span.clone())?)?;
            } else {
                converted.write_all(self.text(index)?.as_bytes())?;
            }
            done = span.end;
        }
        converted.write_all(between_games(done..self.length)?.as_bytes())?;
        Self::of(&self.path, self.file.clone(), Some(converted.into_inner()?))
    }
}

/// `None` if there is no file.
fn fingerprint_at(path: &Path) -> io::Result<Option<Fingerprint>> {
    Ok(regular_file(path)?.as_ref().map(Fingerprint::of_file))
}

/// `None` unless `text` is one game with no fault.
pub fn read_whole(text: &str) -> Option<Game> {
    let mut entries = pgn::Reader::new(text.as_bytes());
    let entry = entries.next()?.ok()?;
    (entry.error.is_none() && entries.next().is_none()).then_some(entry.game)
}
