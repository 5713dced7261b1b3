//! Bytes to text: a window that slides over the input, and knows where its text came from.

mod blocks;
mod origin;
pub mod recoded;
mod text;

use std::collections::VecDeque;
use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8};

use self::blocks::Blocks;
pub use self::blocks::without_utf16;
use self::origin::Origin;
use self::text::{Evidence, encoding_of_line};
pub use self::text::{decode, lines, text_of};

/// A point in an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub offset: u64,
    /// Counted from 1.
    pub line: u64,
}

impl Place {
    pub const START: Self = Self { offset: 0, line: 1 };

    /// The place `length` bytes into `bytes`, which start here.
    pub(super) fn advanced(self, bytes: &[u8], length: usize) -> Self {
        let ends_line = |&at: &usize| bytes[at] == b'\n' || bytes.get(at + 1) != Some(&b'\n');
        let line_ends = memchr::memchr2_iter(b'\n', b'\r', &bytes[..length]).filter(ends_line);
        Self {
            offset: self.offset + length as u64,
            line: self.line.saturating_add(line_ends.count() as u64),
        }
    }
}

pub struct Window<R> {
    blocks: Blocks<R>,
    evidence: Evidence,
    text: String,
    /// What `text` was made from.
    bytes: Vec<u8>,
    /// How much of `text`, and of `bytes`, is behind us.
    consumed: (usize, usize),
    /// One for each stretch that is still ahead, in whole or in part.
    origins: VecDeque<Origin>,
    place: Place,
    holds_the_rest: bool,
}

impl<R: Read> Window<R> {
    pub fn new(input: R) -> Self {
        Self::over(Blocks::new(input), Place::START)
    }

    /// Over the rest of an input, which starts at `place`.
    pub fn resume(input: R, place: Place) -> Self {
        Self::over(Blocks::resume(input), place)
    }

    fn over(blocks: Blocks<R>, place: Place) -> Self {
        Self {
            blocks,
            evidence: Evidence::default(),
            text: String::new(),
            bytes: Vec::new(),
            consumed: (0, 0),
            origins: VecDeque::new(),
            place,
            holds_the_rest: false,
        }
    }

    pub fn text(&self) -> &str {
        &self.text[self.consumed.0..]
    }

    /// Whether the input ends where the text does.
    pub fn holds_the_rest(&self) -> bool {
        self.holds_the_rest
    }

    /// Where the text starts in the input.
    pub fn place(&self) -> Place {
        self.place
    }

    /// Why the input ended early, if it did. It is told once.
    pub fn take_break_off(&mut self) -> Option<io::Error> {
        self.blocks.break_off.take()
    }

    /// The line of the input that holds byte `index` of the text.
    pub fn line_at(&self, index: usize) -> u64 {
        self.place.advanced(self.text().as_bytes(), index).line
    }

    /// Reads on until the text is `length` bytes long, or the input ends.
    pub fn grow_to(&mut self, length: usize) -> io::Result<()> {
        self.text.drain(..self.consumed.0);
        self.bytes.drain(..self.consumed.1);
        self.consumed = (0, 0);
        while self.text.len() < length && !self.holds_the_rest {
            let block = self.blocks.read_onto(&mut self.bytes)?;
            self.holds_the_rest = block.is_empty();
            let mut add = |bytes: &[u8], encoding: &'static Encoding| {
                let (text, _) = encoding.decode_without_bom_handling(bytes);
                self.text.push_str(&text);
                self.origins
                    .push_back(Origin::new(encoding, bytes.len(), text.len()));
            };
            match self.evidence.encoding_of(block) {
                encoding if encoding == UTF_8 => add(block, UTF_8),
                encoding => {
                    lines(block).for_each(|line| add(line, encoding_of_line(line, encoding)))
                }
            }
        }
        Ok(())
    }

    /// Leaves the first `length` bytes of the text behind. Returns the input's bytes for them,
    /// and the encoding of those that are not UTF-8.
    pub fn consume(&mut self, mut length: usize) -> (&[u8], &'static Encoding) {
        self.place.line = self.line_at(length);
        self.consumed.0 += length;
        let (start, mut encoding) = (self.consumed.1, UTF_8);
        while let Some(origin) = self.origins.front_mut() {
            let (part, bytes) = (length.min(origin.text_left), &self.bytes[self.consumed.1..]);
            let count = origin.consume(part, bytes);
            if origin.encoding != UTF_8 && !bytes[..count].is_ascii() {
                encoding = origin.encoding;
            }
            self.consumed.1 += count;
            length -= part;
            if origin.text_left > 0 {
                break;
            }
            self.origins.pop_front();
        }
        let bytes = &self.bytes[start..self.consumed.1];
        self.place.offset += bytes.len() as u64;
        (bytes, self.blocks.transcoded_from.unwrap_or(encoding))
    }
}
