//! The input in blocks that cut no line in two, with UTF-16 turned into UTF-8.

use std::io::{self, BufReader, Chain, Cursor, ErrorKind, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

const BLOCK_BYTES: usize = 128 << 10;

/// The input with its first bytes put back.
type Transcoded<R> = BufReader<DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>>;

pub struct Blocks<R> {
    /// The input, until it is first read.
    unopened: Option<R>,
    /// The input, from then until its end.
    open: Option<Transcoded<R>>,
    /// What was read past the last block.
    rest: Vec<u8>,
    /// The kind of UTF-16 that the input is in, if any.
    pub transcoded_from: Option<&'static Encoding>,
    /// Set when the input broke off, as a download may. What came before is still read.
    pub break_off: Option<io::Error>,
}

/// `input` as the bytes that a game's span counts: UTF-16 becomes UTF-8, and all else stays.
pub fn without_utf16<R: Read>(input: R) -> BufReader<DecodeReaderBytes<R, Vec<u8>>> {
    let decoder = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .build(input);
    // Asked for a byte or two at the end of a file that is cut short, the decoder gives half a
    // character, and the line would no longer pass for UTF-8.
    BufReader::new(decoder)
}

impl<R: Read> Blocks<R> {
    pub fn new(input: R) -> Self {
        Self {
            unopened: Some(input),
            open: None,
            rest: Vec::new(),
            transcoded_from: None,
            break_off: None,
        }
    }

    /// For the middle of an input, where no bytes are a byte order mark.
    pub fn resume(input: R) -> Self {
        let mut blocks = Self::new(input);
        let mut builder = DecodeReaderBytesBuilder::new();
        builder.bom_sniffing(false);
        let open = |input| BufReader::new(builder.build(Cursor::default().chain(input)));
        blocks.open = blocks.unopened.take().map(open);
        blocks
    }

    /// Adds the next block to `bytes`, and returns it. It is empty at the end of the input.
    pub fn read_onto<'a>(&mut self, bytes: &'a mut Vec<u8>) -> io::Result<&'a [u8]> {
        if let Some(input) = self.unopened.take() {
            self.open(input)?;
        }
        let start = bytes.len();
        bytes.append(&mut self.rest);
        if let Some(mut input) = self.open.take() {
            match (&mut input).take(BLOCK_BYTES as u64).read_to_end(bytes) {
                Ok(BLOCK_BYTES) => {
                    self.rest = bytes.split_off(start + block_length(&bytes[start..]));
                    self.open = Some(input);
                }
                Ok(_) => {}
                Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
                    self.break_off = Some(error)
                }
                Err(error) => return Err(error),
            }
        }
        Ok(&bytes[start..])
    }

    fn open(&mut self, mut input: R) -> io::Result<()> {
        let mut first = Vec::new();
        input.by_ref().take(3).read_to_end(&mut first)?;
        let marked = Encoding::for_bom(&first).map(|(encoding, _)| encoding);
        self.transcoded_from = marked.filter(|&encoding| encoding != UTF_8);
        self.open = Some(without_utf16(Cursor::new(first).chain(input)));
        Ok(())
    }
}

/// The best late place to cut: before a tag, so that no comment is open; else between lines,
/// words or UTF-8 characters.
fn block_length(bytes: &[u8]) -> usize {
    let is_continuation = |byte: &u8| byte & 0b1100_0000 == 0b1000_0000;
    let separator = memchr::memmem::rfind(bytes, b"\n[")
        .or_else(|| memchr::memrchr2(b'\n', b'\r', bytes))
        .or_else(|| memchr::memrchr(b' ', bytes));
    let before_character = || bytes.iter().rposition(|byte| !is_continuation(byte));
    let cut = separator.map(|at| at + 1).or_else(before_character);
    cut.filter(|&at| at > 0).unwrap_or(bytes.len())
}
