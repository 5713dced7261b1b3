//! The input in passages of about one game, since files that were joined differ in encoding.
//!
//! A cut in the wrong place does no harm: games are told apart later, in the text.

use std::io::{self, BufReader, Chain, Cursor, ErrorKind, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

const LONGEST: usize = 64 << 10;
const UTF_8_BOM: &[u8] = "\u{feff}".as_bytes();

/// The input with its first bytes put back, and with UTF-16 turned into UTF-8.
type Transcoded<R> = BufReader<DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>>;

pub struct Passages<R> {
    /// The input, until it is first read.
    unopened: Option<R>,
    /// The input, from then until its end.
    open: Option<Transcoded<R>>,
    transcoded_from: Option<&'static Encoding>,
    bytes: Vec<u8>,
    taken: usize,
    /// Set when the input broke off, as a download may. What came before is still read.
    pub break_off: Option<io::Error>,
}

/// `input` as the bytes that a game's span counts: UTF-16 becomes UTF-8, and all else stays.
pub fn without_utf16<R: Read>(input: R) -> BufReader<DecodeReaderBytes<R, Vec<u8>>> {
    let decoder = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .build(input);
    // Asked for a byte or two at the end of a file that is cut short, the decoder gives half a
    // character, and the whole passage would no longer pass for UTF-8.
    BufReader::new(decoder)
}

impl<R: Read> Passages<R> {
    pub fn new(input: R) -> Self {
        Self {
            unopened: Some(input),
            open: None,
            transcoded_from: None,
            bytes: Vec::new(),
            taken: 0,
            break_off: None,
        }
    }

    /// For the middle of an input, where no bytes are a byte order mark.
    pub fn resume(input: R) -> Self {
        let mut passages = Self::new(input);
        let mut builder = DecodeReaderBytesBuilder::new();
        builder.bom_sniffing(false);
        let open = |input| BufReader::new(builder.build(Cursor::default().chain(input)));
        passages.open = passages.unopened.take().map(open);
        passages
    }

    /// The kind of UTF-16 that the input is in, if any.
    pub fn transcoded_from(&self) -> Option<&'static Encoding> {
        self.transcoded_from
    }

    /// The next passage. It is empty at the end of the input.
    pub fn take(&mut self) -> io::Result<&[u8]> {
        if let Some(input) = self.unopened.take() {
            self.open(input)?;
        }
        if self.bytes.len() - self.taken <= LONGEST {
            self.fill()?;
        }
        let rest = &self.bytes[self.taken..];
        let length = passage_length(rest);
        self.taken += length;
        Ok(&rest[..length])
    }

    fn open(&mut self, mut input: R) -> io::Result<()> {
        let mut first = Vec::new();
        input.by_ref().take(3).read_to_end(&mut first)?;
        let marked = Encoding::for_bom(&first).map(|(encoding, _)| encoding);
        self.transcoded_from = marked.filter(|&encoding| encoding != UTF_8);
        self.open = Some(without_utf16(Cursor::new(first).chain(input)));
        Ok(())
    }

    fn fill(&mut self) -> io::Result<()> {
        const BLOCK: usize = 2 * LONGEST;
        if let Some(input) = &mut self.open {
            self.bytes.drain(..self.taken);
            self.taken = 0;
            match input.take(BLOCK as u64).read_to_end(&mut self.bytes) {
                Ok(BLOCK) => return Ok(()),
                Ok(_) => {}
                Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
                    self.break_off = Some(error);
                }
                Err(error) => return Err(error),
            }
            self.open = None;
        }
        Ok(())
    }
}

fn passage_length(bytes: &[u8]) -> usize {
    let head = &bytes[..bytes.len().min(LONGEST)];
    match next_tags(head) {
        Some(start) => start,
        None if head.len() == bytes.len() => bytes.len(),
        None => character_start(head),
    }
}

/// The start of the first line that looks like the first tag of another game.
pub fn next_tags(bytes: &[u8]) -> Option<usize> {
    memchr::memchr_iter(b'[', bytes).find_map(|at| {
        let before = bytes[..at].strip_suffix(UTF_8_BOM).unwrap_or(&bytes[..at]);
        let is_first_tag = matches!(before.last(), Some(b'\n' | b'\r'))
            && bytes.get(at + 1).is_some_and(u8::is_ascii_alphabetic)
            && !before.trim_ascii_end().ends_with(b"]");
        is_first_tag.then_some(before.len())
    })
}

/// A late place to cut that is between characters: after white space in any encoding, and
/// failing that, in UTF-8.
fn character_start(bytes: &[u8]) -> usize {
    let after_space = || Some(bytes.iter().rposition(u8::is_ascii_whitespace)? + 1);
    let is_continuation = |byte: &u8| byte & 0b1100_0000 == 0b1000_0000;
    let before_character = || bytes.iter().rposition(|byte| !is_continuation(byte));
    let cut = after_space().or_else(before_character);
    cut.filter(|&at| at > 0).unwrap_or(bytes.len())
}
