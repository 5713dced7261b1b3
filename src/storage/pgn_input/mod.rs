//! The one way to open a file of games for reading, plain or compressed. What is not PGN is
//! refused here, by its kind.

mod compression;
#[cfg(test)]
pub(super) mod tests;
mod unpacking;
mod zip_members;

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8};

use self::compression::{Compression, Packed};
use super::atomic::regular_file;
use crate::pgn;
use crate::pgn::foreign::{Foreign, has_extension};

/// Enough to tell what a file is.
const HEAD_BYTES: u64 = 8 << 10;

/// The files of a zip that are read.
const GAME_EXTENSIONS: &[&str] = &["pgn", "epd"];

/// By the file's first bytes, or by its name if it has none yet.
pub fn is_compressed(path: &Path, first_bytes: &[u8]) -> bool {
    Compression::of(first_bytes).is_some()
        || (first_bytes.is_empty() && has_extension(path, &compression::EXTENSIONS))
}

/// What the file at `path`, which starts with `head`, is if it is not plain PGN.
pub fn foreign_kind(path: &Path, head: &[u8]) -> Option<Foreign> {
    if is_compressed(path, head) {
        return Some(Foreign::Packed);
    }
    Foreign::of(path, &head[..head.len().min(HEAD_BYTES as usize)])
}

/// The games of a stream, unpacked if its first bytes say that it is compressed.
pub fn unpacked(mut input: impl Read + 'static) -> io::Result<Box<dyn Read>> {
    let head = head_of(&mut input)?;
    let whole = io::Cursor::new(head.clone()).chain(input);
    games_in(Path::new(""), &head, Packed::Stream(Box::new(whole)))
}

/// A file of some other text than PGN, unpacked. Of a zip, the files with these `extensions`.
pub(super) fn open_unpacked(
    path: &Path,
    extensions: &'static [&'static str],
) -> io::Result<Box<dyn Read>> {
    let (file, head) = open_file(path)?;
    Packed::File(file).unpack(&head, extensions)
}

fn games_in(path: &Path, head: &[u8], input: Packed) -> io::Result<Box<dyn Read>> {
    let refuse = |kind: Foreign| Err(kind.refusal(GAME_EXTENSIONS));
    if Compression::of(head).is_none() {
        return foreign_kind(path, head)
            .filter(|_| !head.is_empty())
            .map_or_else(|| Ok(input.into_stream()), refuse);
    }
    let mut text = input.unpack(head, GAME_EXTENSIONS)?;
    let inner_head = head_of(&mut text)?;
    let inner_name = Path::new(path.file_stem().unwrap_or_default());
    match Foreign::of(inner_name, &inner_head) {
        Some(kind) => refuse(Foreign::Compressed(Box::new(kind))),
        None => Ok(Box::new(io::Cursor::new(inner_head).chain(text))),
    }
}

/// A pipe or a device is refused, since opening one can wait for ever.
fn open_file(path: &Path) -> io::Result<(Arc<File>, Vec<u8>)> {
    regular_file(path)?;
    let mut file = Arc::new(File::open(path)?);
    let head = head_of(&mut file)?;
    file.rewind()?;
    Ok((file, head))
}

fn head_of(input: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    match input.take(HEAD_BYTES).read_to_end(&mut head) {
        // Data that breaks off says so again, after the games that it has.
        Err(error) if error.kind() != ErrorKind::UnexpectedEof => Err(error),
        _ => Ok(head),
    }
}

/// An open file of games. Reading gives its unpacked bytes.
pub struct PgnInput {
    file: Arc<File>,
    metadata: Metadata,
    head: Vec<u8>,
    unpacked: Box<dyn Read>,
}

impl PgnInput {
    pub fn open(path: &Path) -> io::Result<Self> {
        let (file, head) = open_file(path)?;
        Ok(Self {
            metadata: file.metadata()?,
            unpacked: games_in(path, &head, Packed::File(Arc::clone(&file)))?,
            head,
            file,
        })
    }

    /// From when it was opened.
    pub fn metadata(&self) -> &Metadata {
        &self.metadata
    }

    pub fn is_compressed(&self) -> bool {
        Compression::of(&self.head).is_some()
    }

    /// For how far the reading has come, in the file's own bytes.
    pub(super) fn file(&self) -> Arc<File> {
        Arc::clone(&self.file)
    }

    /// The bytes that spans count, from the start. Nothing may have been read yet.
    pub(super) fn into_text(mut self) -> io::Result<Text> {
        let is_utf16 = Encoding::for_bom(&self.head).is_some_and(|(it, _)| it != UTF_8);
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
