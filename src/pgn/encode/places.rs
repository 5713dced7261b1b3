//! Where in a file's bytes each game is, found without playing any.

use std::io::{self, BufReader, ErrorKind, Read, Seek, SeekFrom};
use std::iter;

use encoding_rs::{Encoding, UTF_16LE};

use super::text_format::is_utf16;
use crate::pgn::{GameBytes, Reader};

/// Their spans are in the file's own bytes, also for UTF-16.
pub fn places_in(mut file: impl Read + Seek) -> io::Result<Vec<GameBytes>> {
    file.rewind()?;
    let mut reader = Reader::new(&mut file);
    let mut places = iter::from_fn(|| reader.skip_game()).collect::<io::Result<Vec<_>>>()?;
    if let Some(encoding) = places.first().map(|place| place.encoding)
        && is_utf16(encoding)
    {
        let mut walk = Utf16Walk::new(file, encoding)?;
        for GameBytes { span, .. } in &mut places {
            *span = walk.advance_to(span.start)?..walk.advance_to(span.end)?;
        }
    }
    Ok(places)
}

/// The reader's offsets are in the UTF-8 form of such a file. This moves them to the file itself.
struct Utf16Walk<R> {
    file: BufReader<R>,
    to_unit: fn([u8; 2]) -> u16,
    in_file: u64,
    in_text: u64,
    is_inside_pair: bool,
}

impl<R: Read + Seek> Utf16Walk<R> {
    fn new(mut file: R, encoding: &'static Encoding) -> io::Result<Self> {
        const BOM_BYTES: u64 = 2;
        Ok(Self {
            in_file: file.seek(SeekFrom::Start(BOM_BYTES))?,
            file: BufReader::new(file),
            to_unit: if encoding == UTF_16LE {
                u16::from_le_bytes
            } else {
                u16::from_be_bytes
            },
            in_text: 0,
            is_inside_pair: false,
        })
    }

    fn advance_to(&mut self, offset: u64) -> io::Result<u64> {
        while self.in_text < offset {
            let mut bytes = [0; 2];
            match self.file.read_exact(&mut bytes) {
                Err(error) if error.kind() == ErrorKind::UnexpectedEof => break,
                result => result?,
            }
            let unit = (self.to_unit)(bytes);
            // Half a pair reads as a replacement character, of three bytes, and a whole one has four.
            self.in_text += match unit {
                ..0x80 => 1,
                0x80..0x800 => 2,
                0xdc00..0xe000 if self.is_inside_pair => 1,
                _ => 3,
            };
            self.is_inside_pair = matches!(unit, 0xd800..0xdc00);
            self.in_file += 2;
        }
        Ok(self.in_file)
    }
}
