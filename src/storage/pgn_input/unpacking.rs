//! Reading from a decoder: how far its data may grow, and how it can fail.

use std::cell::Cell;
use std::io::{self, Cursor, ErrorKind, Read, Seek, SeekFrom};
use std::rc::Rc;

use thiserror::Error;

use super::compression::PIPED_ZIP_BYTES;

/// Real games shrink to about a tenth at best.
const MOST_GROWTH: u64 = 100;
/// On top of that, for a small file that repeats itself.
const FREE_BYTES: u64 = 64 << 20;
const READ_AHEAD_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Fault {
    #[error("the compressed data is cut short")]
    CutShort,
    #[error("the compressed data is damaged")]
    Damaged,
    #[error(
        "it unpacks to more than {MOST_GROWTH} times its size; if you trust it, unpack it first"
    )]
    Bomb,
    #[error("it needs too much memory to unpack; unpack it first")]
    Memory,
    #[error("the zip archive is cut short or damaged")]
    BrokenZip,
    #[error("the zip archive has a password; unpack it first")]
    Password,
    #[error("the zip archive is packed by a rare method; unpack it first")]
    RareMethod,
    #[error("the zip archive is over {} GiB; name the file instead", PIPED_ZIP_BYTES >> 30)]
    LongPipedZip,
}

impl From<Fault> for io::Error {
    /// After `UnexpectedEof`, readers keep the games so far.
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::CutShort | Fault::Damaged => Self::new(ErrorKind::UnexpectedEof, fault),
            _ => Self::new(ErrorKind::InvalidData, fault),
        }
    }
}

/// Counts the packed bytes that a decoder has taken.
#[derive(Clone, Default)]
pub struct Meter(Rc<Cell<u64>>);

pub struct Metered<R>(R, Meter);

impl Meter {
    pub fn on<R>(&self, input: R) -> Metered<R> {
        Metered(input, self.clone())
    }
}

impl<R: Read> Read for Metered<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Self(input, Meter(taken)) = self;
        let count = input.read(buffer)?;
        taken.set(taken.get() + count as u64);
        Ok(count)
    }
}

impl<R: Seek> Seek for Metered<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.seek(to)
    }
}

/// After a fault, every read gives that fault.
pub struct Unpacking {
    decoder: Box<dyn Read>,
    packed: Meter,
    unpacked: u64,
    fault: Option<Fault>,
}

impl Unpacking {
    /// Reads ahead for as long as the data grows too fast, so that a bomb is refused before any
    /// time goes on its games.
    pub fn start(decoder: Box<dyn Read>, packed: Meter) -> io::Result<impl Read> {
        let mut rest = Self {
            decoder,
            packed,
            unpacked: 0,
            fault: None,
        };
        let mut ahead = Vec::new();
        loop {
            match rest.by_ref().take(READ_AHEAD_BYTES).read_to_end(&mut ahead) {
                Ok(1..) if rest.excess() > 0 => {}
                Err(error) if error.kind() != ErrorKind::UnexpectedEof => return Err(error),
                _ => return Ok(Cursor::new(ahead).chain(rest)),
            }
        }
    }

    fn excess(&self) -> u64 {
        let earned = self.packed.0.get().saturating_mul(MOST_GROWTH);
        self.unpacked.saturating_sub(earned)
    }
}

impl Read for Unpacking {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let fault = match self.fault {
            Some(fault) => fault,
            None if self.excess() > FREE_BYTES => Fault::Bomb,
            None => match self.decoder.read(buffer) {
                Ok(count) => {
                    self.unpacked += count as u64;
                    return Ok(count);
                }
                Err(error) if error.raw_os_error().is_some() => return Err(error),
                Err(error) => match error.kind() {
                    ErrorKind::UnexpectedEof => Fault::CutShort,
                    ErrorKind::OutOfMemory => Fault::Memory,
                    _ => Fault::Damaged,
                },
            },
        };
        Err((*self.fault.insert(fault)).into())
    }
}
