//! A PGN file as it is now, and where in it each game is. Its bytes stay on disk.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{self, Path, PathBuf};

use encoding_rs::UTF_8;

use super::Home;
use crate::model::game::Game;
use crate::pgn::encode::places::places_in;
use crate::pgn::encode::text_format::{TextFormat, bom, is_utf16};
use crate::pgn::{self, GameBytes};
use crate::storage::atomic::regular_file;
use crate::storage::fingerprint::Fingerprint;
use crate::storage::pgn_input::foreign_kind;

/// Enough to tell the kind of file and its line ends.
const HEAD_BYTES: u64 = 1 << 16;
/// How far into a file to look for a sign that it is PGN.
const GAMES_SAMPLED: usize = 100;

#[derive(Debug)]
pub struct Document {
    /// Absolute.
    pub path: PathBuf,
    /// This and `contents` are `None` for a file that does not exist.
    pub(in crate::storage) file: Option<Fingerprint>,
    contents: Option<File>,
    length: u64,
    head: Vec<u8>,
    pub(super) places: Vec<GameBytes>,
}

impl Document {
    /// Refuses a file that is compressed, or is not PGN.
    pub fn open(path: &Path) -> io::Result<Self> {
        let contents = regular_file(path)?.map(|_| File::open(path)).transpose()?;
        let metadata = contents.as_ref().map(File::metadata).transpose()?;
        let mut document = Self {
            path: path::absolute(path)?,
            file: metadata.as_ref().map(Fingerprint::of_file),
            contents,
            length: metadata.map_or(0, |metadata| metadata.len()),
            head: Vec::new(),
            places: Vec::new(),
        };
        document.head = document.bytes(0..document.length.min(HEAD_BYTES))?;
        if let Some(kind) = foreign_kind(path, &document.head) {
            return Err(io::Error::other(format!("it is {kind}, not a PGN file")));
        } else if let Some(contents) = &document.contents {
            document.places = places_in(contents)?;
        }
        if document.may_be_pgn()? {
            Ok(document)
        } else {
            Err(io::Error::other("it is not a PGN file"))
        }
    }

    pub fn game_count(&self) -> usize {
        self.places.len()
    }

    /// In bytes.
    pub fn length(&self) -> u64 {
        self.length
    }

    pub fn text(&self, index: usize) -> io::Result<String> {
        let GameBytes { span, encoding, .. } = &self.places[index];
        let bytes = self.bytes(span.clone())?;
        Ok(if is_utf16(encoding) {
            encoding.decode_without_bom_handling(&bytes).0.into_owned()
        } else {
            pgn::decode(&bytes, encoding).into_owned()
        })
    }

    /// `None` if it cannot be read whole.
    pub fn game(&self, index: usize) -> io::Result<Option<Game>> {
        Ok(read_whole(&self.text(index)?))
    }

    /// Of each game's bytes.
    pub fn checksums(&self) -> impl Iterator<Item = u64> {
        self.places.iter().map(|place| place.checksum)
    }

    /// The entry that is still as `home` knew it, and of several the nearest to its old place.
    pub fn find(&self, home: &Home) -> Option<usize> {
        let wanted = home.entry.checksum()?;
        let copies = self.checksums().enumerate().filter(|&(_, it)| it == wanted);
        copies
            .map(|(index, _)| index)
            .min_by_key(|index| (index + 1).abs_diff(home.number))
    }

    pub fn home(&self, index: usize) -> Home {
        Home {
            path: self.path.clone(),
            number: index + 1,
            is_whole: true,
            entry: self.places[index].checksum.into(),
            file: self.file.clone().unwrap_or_default(),
        }
    }

    /// The bytes of a game, with the white space after it.
    pub fn extent(&self, index: usize) -> io::Result<Range<u64>> {
        let GameBytes { span, encoding, .. } = &self.places[index];
        let next = self.places.get(index + 1);
        let gap = self.bytes(span.end..next.map_or(self.length, |next| next.span.start))?;
        let (gap, _) = encoding.decode_without_bom_handling(&gap);
        let spaces = gap.bytes().take_while(u8::is_ascii_whitespace).count() as u64;
        let width = if is_utf16(encoding) { 2 } else { 1 };
        Ok(span.start..span.end + spaces * width)
    }

    pub fn bytes(&self, range: Range<u64>) -> io::Result<Vec<u8>> {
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

    /// Whether the encoding of any game had to be guessed.
    pub fn has_guesses(&self) -> bool {
        self.places.iter().any(is_guessed)
    }

    /// How to write a new game: as the byte order mark says, or else as most games are written.
    pub(super) fn format(&self) -> io::Result<TextFormat> {
        let telling = self.places.iter().filter(|place| !place.is_ascii);
        let (guessed, certain): (Vec<_>, Vec<_>) = telling.partition(|place| is_guessed(place));
        let format = TextFormat::like(&self.head);
        Ok(match guessed.last() {
            Some(last) if guessed.len() > certain.len() && self.bom().is_empty() => {
                format.in_legacy(last.encoding, self.bytes(last.span.clone())?)
            }
            _ => format,
        })
    }

    pub(super) fn bom(&self) -> &[u8] {
        bom(&self.head)
    }

    /// A file with no game in it gets the benefit of the doubt if it is blank, or is named `.pgn`.
    fn may_be_pgn(&self) -> io::Result<bool> {
        for index in 0..self.game_count().min(GAMES_SAMPLED) {
            if looks_like_a_game(&self.text(index)?) {
                return Ok(true);
            }
        }
        let (head, ..) = UTF_8.decode(&self.head);
        let is_named_so = (self.path.extension()).is_some_and(|it| it.eq_ignore_ascii_case("pgn"));
        Ok(head.trim().is_empty() || (is_named_so && !head.contains('\0')))
    }
}

pub(super) fn is_guessed(place: &GameBytes) -> bool {
    place.encoding != UTF_8 && !is_utf16(place.encoding)
}

/// Whether the text of a game is more than something else that was taken for one.
pub fn looks_like_a_game(text: &str) -> bool {
    let has_tags = [
        "[Event \"",
        "[White \"",
        "[Black \"",
        "[Result \"",
        "[FEN \"",
    ]
    .iter()
    .any(|tag| text.contains(tag));
    has_tags || read_whole(text).is_some_and(|game| game.tree().walk().next().is_some())
}

/// `None` unless `text` is one game, and all of it is read.
pub fn read_whole(text: &str) -> Option<Game> {
    let mut entries = pgn::Reader::new(text.as_bytes());
    let entry = entries.next()?.ok()?;
    let is_whole = !entry.error.is_some_and(|error| error.cuts_game_short());
    (is_whole && entries.next().is_none()).then_some(entry.game)
}
