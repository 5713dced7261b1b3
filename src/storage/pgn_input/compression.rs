//! The formats of compression, each known by its first bytes, and their decoders.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::sync::Arc;

use bzip2::bufread::MultiBzDecoder;
use flate2::bufread::MultiGzDecoder;
use lzma_rust2::XzReader;

use super::unpacking::{Fault, Meter, Unpacking};
use super::zip_members::ZipMembers;

pub const EXTENSIONS: [&str; 5] = ["zip", "gz", "zst", "xz", "bz2"];

/// Four times what `xz -9` asks for.
const XZ_MEMORY_KIB: u32 = 256 << 10;
/// A zip's list of files is at its end, so one from a pipe goes to a temporary file.
pub const PIPED_ZIP_BYTES: u64 = 1 << 30;

#[derive(Clone, Copy)]
pub enum Compression {
    Gzip,
    Zstandard,
    Xz,
    Bzip2,
    Zip,
}

impl Compression {
    pub fn of(head: &[u8]) -> Option<Self> {
        Some(match head {
            [0x1f, 0x8b, ..] => Self::Gzip,
            // `pzstd`, which Lichess uses, starts with a frame that is to be skipped.
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => Self::Zstandard,
            [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => Self::Xz,
            [b'B', b'Z', b'h', b'1'..=b'9', ..] => Self::Bzip2,
            // A first file, or the end of an empty archive.
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Self::Zip,
            _ => return None,
        })
    }
}

/// Bytes that may be compressed, from their start.
pub enum Packed {
    File(Arc<File>),
    Stream(Box<dyn Read>),
}

impl Packed {
    /// `head` is its first bytes. Of a zip, the files with these `extensions` are read.
    pub fn unpack(
        self,
        head: &[u8],
        extensions: &'static [&'static str],
    ) -> io::Result<Box<dyn Read>> {
        let meter = Meter::default();
        let metered = |packed: Self| BufReader::new(meter.on(packed.into_stream()));
        let decoder: Box<dyn Read> = match Compression::of(head) {
            None => return Ok(self.into_stream()),
            Some(Compression::Gzip) => Box::new(MultiGzDecoder::new(metered(self))),
            Some(Compression::Zstandard) => Box::new(zstd::Decoder::with_buffer(metered(self))?),
            Some(Compression::Xz) => {
                Box::new(XzReader::new_mem_limit(metered(self), true, XZ_MEMORY_KIB))
            }
            Some(Compression::Bzip2) => Box::new(MultiBzDecoder::new(metered(self))),
            Some(Compression::Zip) => {
                Box::new(ZipMembers::open(meter.on(self.into_file()?), extensions)?)
            }
        };
        Ok(Box::new(Unpacking::start(decoder, meter)?))
    }

    pub fn into_stream(self) -> Box<dyn Read> {
        match self {
            Self::File(file) => Box::new(file),
            Self::Stream(stream) => stream,
        }
    }

    fn into_file(self) -> io::Result<Arc<File>> {
        match self {
            Self::File(file) => Ok(file),
            Self::Stream(stream) => {
                let mut file = tempfile::tempfile()?;
                if io::copy(&mut stream.take(PIPED_ZIP_BYTES + 1), &mut file)? > PIPED_ZIP_BYTES {
                    return Err(Fault::LongPipedZip.into());
                }
                file.rewind()?;
                Ok(Arc::new(file))
            }
        }
    }
}
