//! Which bytes of the input a stretch of text came from.

use encoding_rs::{Decoder, Encoding, UTF_8};

/// What is left of a stretch that has one encoding.
pub struct Origin {
    pub encoding: &'static Encoding,
    pub text_left: usize,
    bytes_left: usize,
    /// Decodes the bytes again, one by one: no decoder tells offsets otherwise.
    decoder: Option<Decoder>,
}

impl Origin {
    pub fn new(encoding: &'static Encoding, bytes: usize, text: usize) -> Self {
        Self {
            encoding,
            text_left: text,
            bytes_left: bytes,
            decoder: None,
        }
    }

    /// Passes `length` bytes of text, and returns how many of `bytes` they were.
    pub fn consume(&mut self, length: usize, bytes: &[u8]) -> usize {
        self.text_left -= length;
        let count = match self.text_left {
            0 => self.bytes_left,
            _ if self.encoding == UTF_8 => length,
            _ => self.bytes_for(length, &bytes[..self.bytes_left]),
        };
        self.bytes_left -= count;
        count
    }

    fn bytes_for(&mut self, length: usize, bytes: &[u8]) -> usize {
        let new = || self.encoding.new_decoder_without_bom_handling();
        let decoder = self.decoder.get_or_insert_with(new);
        let (mut count, mut decoded) = (0, 0);
        while decoded < length && count < bytes.len() {
            let (_, _, written, _) =
                decoder.decode_to_utf8(&bytes[count..=count], &mut [0; 16], false);
            (count, decoded) = (count + 1, decoded + written);
        }
        count
    }
}
