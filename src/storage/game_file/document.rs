//! A whole file in memory, and where in it each game is.

use std::fs;
use std::io;
use std::ops::Range;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use super::text_format::{TextFormat, bom, is_utf16};
use crate::model::game::Game;
use crate::pgn::{Entry, Reader};
use crate::storage::atomic::regular_file;
use crate::storage::fingerprint::Fingerprint;

pub struct Document {
    pub(super) bytes: Vec<u8>,
    pub(super) places: Vec<Place>,
    /// `None` for a file that does not exist yet.
    pub(super) file: Option<Fingerprint>,
}

/// One game's share of the bytes.
pub(super) struct Place {
    pub span: Range<usize>,
    pub encoding: &'static Encoding,
}

impl Document {
    /// Reads the file, and shows `visit` each game that has no fault, with its index.
    pub fn read(path: &Path, mut visit: impl FnMut(usize, Game)) -> io::Result<Self> {
        let file = fingerprint_at(path)?;
        let bytes = match file {
            Some(_) => fs::read(path)?,
            None => Vec::new(),
        };
        Self::parse(bytes, file, |entry| {
            if entry.error.is_none() {
                visit(entry.number - 1, entry.game);
            }
        })
    }

    pub(super) fn parse(
        bytes: Vec<u8>,
        file: Option<Fingerprint>,
        mut visit: impl FnMut(Entry),
    ) -> io::Result<Self> {
        let mut places = Vec::new();
        for entry in Reader::new(bytes.as_slice()) {
            let entry = entry?;
            places.push(Place {
                span: entry.span.start as usize..entry.span.end as usize,
                encoding: entry.encoding,
            });
            visit(entry);
        }
        if let Some(encoding) = places.first().map(|place| place.encoding)
            && is_utf16(encoding)
        {
            locate_in_utf16(&mut places, &bytes, encoding);
        }
        Ok(Self {
            bytes,
            places,
            file,
        })
    }

    /// How to write the game at `index`, which may be one past the last.
    pub(super) fn format_at(&self, index: usize) -> TextFormat {
        // Files that were joined can be of several encodings, and ASCII says nothing of which.
        let own = self.places.get(index);
        let own = own.filter(|place| !self.bytes[place.span.clone()].is_ascii());
        let encoding = own.map_or_else(|| self.encoding(), |place| place.encoding);
        TextFormat::like(&self.bytes, encoding)
    }

    fn encoding(&self) -> &'static Encoding {
        let declared = Encoding::for_bom(&self.bytes).map(|(encoding, _)| encoding);
        let mut detected = self.places.iter().map(|place| place.encoding);
        declared
            .or_else(|| detected.find(|&encoding| encoding != UTF_8))
            .unwrap_or(UTF_8)
    }

    /// The same text in UTF-8. Each game is converted from its own encoding.
    pub(super) fn to_utf8(&self) -> io::Result<Self> {
        let usual = self.encoding();
        let between_games = |bytes| match str::from_utf8(bytes) {
            Ok(text) if !is_utf16(usual) => text.into(),
            _ => usual.decode_without_bom_handling(bytes).0,
        };
        let mut converted = Vec::with_capacity(self.bytes.len());
        let mut done = 0;
        for Place { span, encoding } in &self.places {
            converted.extend(between_games(&self.bytes[done..span.start]).bytes());
            let game = &self.bytes[span.clone()];
            if *encoding == UTF_8 {
                converted.extend(game);
            } else {
                converted.extend(encoding.decode_without_bom_handling(game).0.bytes());
            }
            done = span.end;
        }
        converted.extend(between_games(&self.bytes[done..]).bytes());
        Self::parse(converted, self.file.clone(), drop)
    }
}

/// `None` if there is no file.
pub(super) fn fingerprint_at(path: &Path) -> io::Result<Option<Fingerprint>> {
    Ok(regular_file(path)?.as_ref().map(Fingerprint::of_file))
}

/// The reader's offsets are in the UTF-8 form of such a file. This moves them to the file itself.
fn locate_in_utf16(places: &mut [Place], bytes: &[u8], encoding: &'static Encoding) {
    let mut in_file = bom(bytes).len();
    let (text, _) = encoding.decode_without_bom_handling(&bytes[in_file..]);
    let mut characters = text.char_indices().peekable();
    let mut advance_to = |offset| {
        while let Some((_, character)) = characters.next_if(|&(at, _)| at < offset) {
            in_file += 2 * character.len_utf16();
        }
        in_file.min(bytes.len())
    };
    for Place { span, .. } in places {
        *span = advance_to(span.start)..advance_to(span.end);
    }
}
