//! Bytes to text: a window that slides over the input, and knows where its text came from.

mod origin;
mod passages;

use std::collections::VecDeque;
use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use self::origin::Origin;
use self::passages::Passages;
pub use self::passages::{next_tags, without_utf16};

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
    passages: Passages<R>,
    text: String,
    /// How much of `text` is behind us.
    consumed: usize,
    /// One for each passage that is still ahead, in whole or in part.
    origins: VecDeque<Origin>,
    place: Place,
    holds_the_rest: bool,
}

impl<R: Read> Window<R> {
    pub fn new(input: R) -> Self {
        Self::over(Passages::new(input), Place::START)
    }

    /// Over the rest of an input, which starts at `place`.
    pub fn resume(input: R, place: Place) -> Self {
        Self::over(Passages::resume(input), place)
    }

    fn over(passages: Passages<R>, place: Place) -> Self {
        Self {
            passages,
            text: String::new(),
            consumed: 0,
            origins: VecDeque::new(),
            place,
            holds_the_rest: false,
        }
    }

    pub fn text(&self) -> &str {
        &self.text[self.consumed..]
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
        self.passages.break_off.take()
    }

    /// The line of the input that holds byte `index` of the text.
    pub fn line_at(&self, index: usize) -> u64 {
        self.place.advanced(self.text().as_bytes(), index).line
    }

    /// The encoding that the first `length` bytes of the text were in.
    pub fn encoding(&self, length: usize) -> &'static Encoding {
        let mut ascii = Encoding::ascii_valid_up_to(&self.text().as_bytes()[..length]);
        if let Some(encoding) = self.passages.transcoded_from() {
            return encoding;
        } else if ascii == length {
            return UTF_8;
        }
        for origin in &self.origins {
            match ascii.checked_sub(origin.text_left()) {
                Some(rest) => ascii = rest,
                None => return origin.encoding(),
            }
        }
        UTF_8
    }

    /// Reads on until the text is `length` bytes long, or the input ends.
    pub fn grow_to(&mut self, length: usize) -> io::Result<()> {
        self.text.drain(..self.consumed);
        self.consumed = 0;
        while self.text.len() < length && !self.holds_the_rest {
            let bytes = self.passages.take()?;
            let encoding = detect(bytes);
            let (text, _) = encoding.decode_without_bom_handling(bytes);
            self.text.push_str(&text);
            self.origins
                .push_back(Origin::new(bytes, encoding, text.len()));
            self.holds_the_rest = bytes.is_empty();
        }
        Ok(())
    }

    /// Leaves the first `length` bytes of the text behind.
    pub fn consume(&mut self, mut length: usize) {
        self.place.line = self.line_at(length);
        self.consumed += length;
        while let Some(origin) = self.origins.front_mut() {
            let part = length.min(origin.text_left());
            self.place.offset += origin.consume(part) as u64;
            length -= part;
            if origin.text_left() > 0 {
                break;
            }
            self.origins.pop_front();
        }
    }
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}
