//! How a file turns text into bytes.

use std::collections::HashMap;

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
        let known = spellings(old, guess);
        let spell = |word: &str| match (known.get(word), guess.encode(word)) {
            (Some(bytes), _) => bytes.clone(),
            (None, (bytes, _, false)) => bytes.into_owned(),
            (None, _) => word.into(),
        };
        let encode = |part: &str| {
            let has_old_word = words(part).any(|word| known.contains_key(word));
            let bytes: Vec<u8> = words(&part.replace('\n', self.line_end))
                .flat_map(spell)
                .collect();
            let reads_back = pgn::decode(&bytes, guess).trim_end() == part.trim_end();
            if has_old_word {
                reads_back.then_some(bytes)
            } else {
                Some(self.encode(part))
            }
        };
        // A line has one encoding, so words of two go on lines of their own. A tag cannot.
        let encode_line = |line: &str| {
            encode(line).unwrap_or_else(|| {
                if line.starts_with('[') {
                    return self.encode(line);
                }
                let parts = line
                    .split(' ')
                    .map(|it| encode(it).unwrap_or_else(|| self.encode(it)));
                parts.collect::<Vec<_>>().join(&*self.encode("\n "))
            })
        };
        text.split_inclusive('\n').flat_map(encode_line).collect()
    }

    /// How many line ends, up to two, `bytes` lack to end in a blank line.
    pub fn line_ends_missing(&self, bytes: &[u8]) -> usize {
        let lacks = |text| usize::from(!bytes.ends_with(&self.encode(text)));
        lacks("\n") + lacks("\n\n")
    }
}

/// The bytes of each word of `old` that is not ASCII.
fn spellings(old: &[u8], guess: &'static Encoding) -> HashMap<String, Vec<u8>> {
    let mut letters = Vec::new();
    for part in pgn::lines(old) {
        let encoding = if str::from_utf8(part).is_ok() {
            UTF_8
        } else {
            guess
        };
        let text = encoding.decode_without_bom_handling(part).0;
        letters.extend(text.chars().map(|letter| (letter, encoding)));
    }
    let spelling = |word: &[(char, &'static Encoding)]| {
        let bytes = word
            .iter()
            .flat_map(|(letter, it)| it.encode(&letter.to_string()).0.into_owned());
        (
            word.iter().map(|it| it.0).collect::<String>(),
            bytes.collect(),
        )
    };
    let words = letters.split(|it| !is_letter(it.0));
    words
        .filter(|word| word.iter().any(|it| !it.0.is_ascii()))
        .map(spelling)
        .collect()
}

/// With what is between them, so that they add up to `text`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split_inclusive(|it| !is_letter(it));
    parts.flat_map(|part| {
        <[&str; 2]>::from(part.split_at(part.trim_end_matches(|it| !is_letter(it)).len()))
    })
}

fn is_letter(character: char) -> bool {
    !character.is_ascii() || character.is_ascii_alphabetic()
}

pub fn is_utf16(encoding: &'static Encoding) -> bool {
    encoding == UTF_16LE || encoding == UTF_16BE
}

/// The byte order mark that `file` starts with, which may be none.
pub fn bom(file: &[u8]) -> &[u8] {
    &file[..Encoding::for_bom(file).map_or(0, |(_, length)| length)]
}
