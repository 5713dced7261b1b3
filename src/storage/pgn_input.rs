//! The one way to open a file of games for reading: plain, gzip or Zstandard.

use std::fs::{File, Metadata};
use std::io::{self, Cursor, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8};
use flate2::read::MultiGzDecoder;

use super::atomic::regular_file;
use crate::pgn;

const MAGIC_BYTES: u64 = 4;

#[derive(Clone, Copy)]
enum Compression {
    Gzip,
    Zstandard,
}

impl Compression {
    fn of(first_bytes: &[u8]) -> Option<Self> {
        match first_bytes {
            [0x1f, 0x8b, ..] => Some(Self::Gzip),
            // `pzstd`, which Lichess uses, starts with a frame that is to be skipped.
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
                Some(Self::Zstandard)
            }
            _ => None,
        }
    }
}

/// By the file's first bytes, or by its name if it has none yet.
pub(super) fn is_compressed(path: &Path, first_bytes: &[u8]) -> bool {
    let extension = path.extension().unwrap_or_default();
    let is_named_so = ["gz", "zst"]
        .iter()
        .any(|it| extension.eq_ignore_ascii_case(it));
    Compression::of(first_bytes).is_some() || (first_bytes.is_empty() && is_named_so)
}

/// `input`, unpacked if its first bytes say that it is compressed.
pub fn unpacked(mut input: impl Read + 'static) -> io::Result<Box<dyn Read>> {
    let first = first_bytes(&mut input)?;
    let compression = Compression::of(&first);
    let input = Cursor::new(first).chain(input);
    Ok(match compression {
        None => Box::new(input),
        Some(Compression::Gzip) => Box::new(Unpacking(MultiGzDecoder::new(input))),
        Some(Compression::Zstandard) => Box::new(Unpacking(zstd::Decoder::new(input)?)),
    })
}

fn first_bytes(input: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut first = Vec::new();
    input.take(MAGIC_BYTES).read_to_end(&mut first)?;
    Ok(first)
}

/// Turns a decoder's complaint into `UnexpectedEof`, after which readers keep the games so far.
struct Unpacking<R>(R);

impl<R: Read> Read for Unpacking<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| {
            let message = match error.kind() {
                _ if error.raw_os_error().is_some() => return error,
                ErrorKind::UnexpectedEof => "the compressed data is cut short",
                _ => "the compressed data is damaged",
            };
            io::Error::new(ErrorKind::UnexpectedEof, message)
        })
    }
}

/// An open file of games. Reading gives its unpacked bytes.
pub struct PgnInput {
    file: Arc<File>,
    metadata: Metadata,
    first: Vec<u8>,
    unpacked: Box<dyn Read>,
}

impl PgnInput {
    /// A pipe or a device is refused, since opening one can wait for ever.
    pub fn open(path: &Path) -> io::Result<Self> {
        regular_file(path)?;
        let mut file = Arc::new(File::open(path)?);
        let first = first_bytes(&mut file)?;
        file.rewind()?;
        Ok(Self {
            metadata: file.metadata()?,
            first,
            unpacked: unpacked(Arc::clone(&file))?,
            file,
        })
    }

    /// From when it was opened.
    pub fn metadata(&self) -> &Metadata {
        &self.metadata
    }

    pub fn is_compressed(&self) -> bool {
        Compression::of(&self.first).is_some()
    }

    /// For how far the reading has come, in the file's own bytes.
    pub(super) fn file(&self) -> Arc<File> {
        Arc::clone(&self.file)
    }

    /// The bytes that spans count, from the start. Nothing may have been read yet.
    pub(super) fn into_text(mut self) -> io::Result<Text> {
        let is_utf16 = Encoding::for_bom(&self.first).is_some_and(|(it, _)| it != UTF_8);
        if self.is_compressed() || is_utf16 {
            return Ok(Text::Stream(Box::new(pgn::without_utf16(self.unpacked))));
        }
        self.file.rewind()?;
        Ok(Text::Plain(self.file))
    }
}

impl Read for PgnInput {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.unpacked.read(buffer)
    }
}

/// A file's text, as the spans of its games count it.
pub(super) enum Text {
    Plain(Arc<File>),
    /// Compressed or UTF-16: the way to a game is through all that comes before it.
    Stream(Box<dyn Read>),
}

impl Text {
    pub fn skip(&mut self, bytes: u64) -> io::Result<()> {
        match self {
            Self::Plain(file) => {
                let bytes = bytes.try_into().map_err(io::Error::other)?;
                file.seek(SeekFrom::Current(bytes))?
            }
            Self::Stream(stream) => io::copy(&mut stream.take(bytes), &mut io::sink())?,
        };
        Ok(())
    }
}

impl Read for Text {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Plain(file) => file.read(buffer),
            Self::Stream(stream) => stream.read(buffer),
        }
    }
}
