//! How bytes become text.
//!
//! A byte order mark decides for UTF-16. Else a line that is valid UTF-8 is that, and chardetng
//! names the encoding of the others, from all of them so far.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

/// What the lines that were not UTF-8 have shown of their encoding.
#[derive(Default)]
pub struct Evidence(Option<Box<EncodingDetector>>);

impl Evidence {
    /// The encoding of those lines of `bytes` that are not UTF-8.
    pub fn encoding_of(&mut self, bytes: &[u8]) -> &'static Encoding {
        if is_utf8(bytes) {
            return UTF_8;
        }
        let new = || EncodingDetector::new(Iso2022JpDetection::Deny).into();
        let detector = self.0.get_or_insert_with(new);
        for line in lines(bytes).filter(|line| !is_utf8(line)) {
            detector.feed(line, false);
        }
        let guess = detector.guess(None, Utf8Detection::Deny);
        // In an East Asian encoding `½}` is one letter, and a comment left open costs moves.
        let opens_comments =
            unpaired_braces(decode(bytes, guess).as_bytes()) > unpaired_braces(bytes);
        if opens_comments { WINDOWS_1252 } else { guess }
    }
}

/// `encoding` is for the lines that are not UTF-8.
pub fn decode<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Cow<'a, str> {
    let line = |line| {
        encoding_of_line(line, encoding)
            .decode_without_bom_handling(line)
            .0
    };
    UTF_8
        .decode_without_bom_handling_and_without_replacement(bytes)
        .unwrap_or_else(|| lines(bytes).map(line).collect::<String>().into())
}

/// The text of a whole file.
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    match Encoding::for_bom(bytes) {
        Some((utf16, _)) if utf16 != UTF_8 => utf16.decode(bytes).0,
        mark => decode(
            &bytes[mark.map_or(0, |(_, length)| length)..],
            Evidence::default().encoding_of(bytes),
        ),
    }
}

pub fn encoding_of_line(line: &[u8], others: &'static Encoding) -> &'static Encoding {
    if is_utf8(line) { UTF_8 } else { others }
}

/// Lines, each with its end. One that has as many letters of UTF-8 as bytes that are not is UTF-8
/// all the same, so those strays come apart from it.
pub fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes
        .split_inclusive(|byte| matches!(byte, b'\n' | b'\r'))
        .flat_map(|line| {
            let parts = || line.utf8_chunks();
            let letters = parts()
                .flat_map(|it| it.valid().chars())
                .filter(|it| !it.is_ascii());
            let is_whole =
                is_utf8(line) || letters.count() < parts().map(|it| it.invalid().len()).sum();
            let apart = parts()
                .take_while(move |_| !is_whole)
                .flat_map(|it| [it.valid().as_bytes(), it.invalid()]);
            is_whole
                .then_some(line)
                .into_iter()
                .chain(apart)
                .filter(|it| !it.is_empty())
        })
}

fn is_utf8(bytes: &[u8]) -> bool {
    Encoding::utf8_valid_up_to(bytes) == bytes.len()
}

fn unpaired_braces(bytes: &[u8]) -> usize {
    let count = |brace| memchr::memchr_iter(brace, bytes).count();
    count(b'{').abs_diff(count(b'}'))
}
