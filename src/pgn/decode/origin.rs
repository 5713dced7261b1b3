//! Which bytes of the input a stretch of text came from.

use encoding_rs::{Decoder, Encoding, UTF_8};

/// What is left of one passage.
pub struct Origin {
    text_left: usize,
    /// `None` for UTF-8, where text and bytes keep step.
    recoding: Option<Box<Recoding>>,
}

/// The passage's bytes, to be decoded again one by one: no decoder tells offsets otherwise.
struct Recoding {
    bytes: std::vec::IntoIter<u8>,
    decoder: Decoder,
}

impl Origin {
    pub fn new(bytes: &[u8], encoding: &'static Encoding, text_length: usize) -> Self {
        let recoding = (encoding != UTF_8).then(|| {
            Box::new(Recoding {
                bytes: Vec::from(bytes).into_iter(),
                decoder: encoding.new_decoder_without_bom_handling(),
            })
        });
        Self {
            text_left: text_length,
            recoding,
        }
    }

    pub fn text_left(&self) -> usize {
        self.text_left
    }

    pub fn encoding(&self) -> &'static Encoding {
        (self.recoding.as_ref()).map_or(UTF_8, |recoding| recoding.decoder.encoding())
    }

    /// Passes `length` bytes of text, and returns how many bytes of input they were.
    pub fn consume(&mut self, length: usize) -> usize {
        self.text_left -= length;
        match &mut self.recoding {
            None => length,
            Some(recoding) if self.text_left == 0 => std::mem::take(&mut recoding.bytes).len(),
            Some(recoding) => recoding.consume(length),
        }
    }
}

impl Recoding {
    fn consume(&mut self, length: usize) -> usize {
        let (before, mut decoded) = (self.bytes.len(), 0);
        while decoded < length
            && let Some(byte) = self.bytes.next()
        {
            let (_, _, written, _) = self.decoder.decode_to_utf8(&[byte], &mut [0; 16], false);
            decoded += written;
        }
        before - self.bytes.len()
    }
}
