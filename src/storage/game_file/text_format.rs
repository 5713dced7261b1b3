//! How a file turns text into bytes.

use std::collections::HashSet;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::pgn;

/// Enough for the encoding to be guessed, and quickly.
const SAMPLE_BYTES: usize = 2 << 10;

#[derive(Clone, Debug)]
pub struct TextFormat {
    encoding: &'static Encoding,
    line_end: &'static str,
    /// Some of the file, if its encoding has to be guessed.
    sample: Vec<u8>,
}

impl TextFormat {
    /// Unicode, with the byte order mark and the first line end of `head`, the start of a file.
    pub fn like(head: &[u8]) -> Self {
        let (text, encoding, _) = UTF_8.decode(head);
        let line_end = match text.find(['\r', '\n']).map(|at| &text[at..]) {
            Some(rest) if rest.starts_with("\r\n") => "\r\n",
            Some(rest) if rest.starts_with('\r') => "\r",
            _ => "\n",
        };
        Self {
            encoding,
            line_end,
            sample: Vec::new(),
        }
    }

    pub fn in_legacy(self, encoding: &'static Encoding, game: Vec<u8>) -> Self {
        let telling = pgn::lines(&game).filter(|line| !line.is_ascii());
        let mut sample = Vec::new();
        for line in telling {
            if sample.len() < SAMPLE_BYTES {
                sample.extend([line, b"\n"].concat());
            }
        }
        Self {
            encoding,
            sample,
            ..self
        }
    }

    pub fn in_unicode(&self) -> Self {
        let encoding = if is_utf16(self.encoding) {
            self.encoding
        } else {
            UTF_8
        };
        Self {
            encoding,
            line_end: self.line_end,
            sample: Vec::new(),
        }
    }

    /// `text` has LF line ends. It goes into UTF-8 if an older encoding cannot hold it or would be
    /// taken for another, since a reader tells the two apart line by line.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        let text = text.replace('\n', self.line_end);
        // encoding_rs reads UTF-16, but does not write it.
        if self.encoding == UTF_16LE {
            return text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        } else if self.encoding == UTF_16BE {
            return text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        } else if self.encoding == UTF_8 || text.is_ascii() {
            return text.into_bytes();
        }
        let bytes = self.encoding.encode(&text).0;
        let reads_back = pgn::text_of(&[&self.sample, &*bytes].concat()).ends_with(&text);
        if reads_back {
            bytes.into_owned()
        } else {
            text.into_bytes()
        }
    }

    /// For `text` that takes the place of `old`, whose encoding was a `guess`. Its words go back as
    /// the bytes that they were, so that a wrong guess never reaches the disk.
    pub fn encode_over(&self, text: &str, old: &[u8], guess: &'static Encoding) -> Vec<u8> {
        let is_guessed = |line: &&[u8]| str::from_utf8(line).is_err();
        let guessed: String = pgn::lines(old)
            .filter(is_guessed)
            .map(|line| pgn::decode(line, guess))
            .collect();
        let guessed: HashSet<&str> = words(&guessed).filter(|word| !word.is_ascii()).collect();
        let encode = |line: &str| {
            let ended = line.replace('\n', self.line_end);
            match guess.encode(&ended) {
                (bytes, _, false) if words(line).any(|it| guessed.contains(it)) => {
                    bytes.into_owned()
                }
                _ => self.encode(line),
            }
        };
        text.split_inclusive('\n').flat_map(encode).collect()
    }

    /// How many line ends, up to two, `bytes` lack to end in a blank line.
    pub fn line_ends_missing(&self, bytes: &[u8]) -> usize {
        let lacks = |text| usize::from(!bytes.ends_with(&self.encode(text)));
        lacks("\n") + lacks("\n\n")
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| it.is_ascii() && !it.is_ascii_alphabetic())
}

pub fn is_utf16(encoding: &'static Encoding) -> bool {
    encoding == UTF_16LE || encoding == UTF_16BE
}

/// The byte order mark that `file` starts with, which may be none.
pub fn bom(file: &[u8]) -> &[u8] {
    &file[..Encoding::for_bom(file).map_or(0, |(_, length)| length)]
}
