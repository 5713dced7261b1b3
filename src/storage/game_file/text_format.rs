//! How a file turns text into bytes.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

#[derive(Clone, Copy, Debug)]
pub struct TextFormat {
    pub encoding: &'static Encoding,
    line_end: &'static str,
}

impl TextFormat {
    /// With the line end that `head`, the start of a file, has first.
    pub fn like(head: &[u8], encoding: &'static Encoding) -> Self {
        let (text, _) = encoding.decode_without_bom_handling(head);
        let line_end = match text.find(['\r', '\n']).map(|at| &text[at..]) {
            Some(rest) if rest.starts_with("\r\n") => "\r\n",
            Some(rest) if rest.starts_with('\r') => "\r",
            _ => "\n",
        };
        Self { encoding, line_end }
    }

    /// `text` has LF line ends. `None` if the encoding lacks one of its characters.
    pub fn encode(self, text: &str) -> Option<Vec<u8>> {
        let text = text.replace('\n', self.line_end);
        // encoding_rs reads UTF-16, but does not write it.
        if self.encoding == UTF_16LE {
            Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect())
        } else if self.encoding == UTF_16BE {
            Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect())
        } else {
            let (bytes, _, has_gaps) = self.encoding.encode(&text);
            (!has_gaps).then(|| bytes.into_owned())
        }
    }

    /// How many line ends, up to two, `bytes` lack to end in a blank line.
    pub fn line_ends_missing(self, bytes: &[u8]) -> usize {
        let ends_in = |text| self.encode(text).is_some_and(|end| bytes.ends_with(&end));
        usize::from(!ends_in("\n")) + usize::from(!ends_in("\n\n"))
    }
}

pub fn is_utf16(encoding: &'static Encoding) -> bool {
    encoding == UTF_16LE || encoding == UTF_16BE
}

/// The byte order mark that `file` starts with, which may be none.
pub fn bom(file: &[u8]) -> &[u8] {
    &file[..Encoding::for_bom(file).map_or(0, |(_, length)| length)]
}
