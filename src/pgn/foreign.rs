//! What a file is, when it is not PGN.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};
use infer::MatcherType;
use thiserror::Error;

const CHESSBASE: &[&str] = &[
    "cbh", "cbg", "cba", "cbp", "cbt", "cbv", "cbz", "cbf", "cbone", "2cbh", "2cbg", "2cbv",
];
const SCID: &[&str] = &[
    "si3", "sg3", "sn3", "si4", "sg4", "sn4", "si5", "sg5", "sn5",
];

/// Completes "it is …".
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Foreign {
    #[error("a ChessBase database")]
    ChessBase,
    #[error("a Scid database")]
    Scid,
    #[error("a PDF document")]
    Pdf,
    #[error("a Word document")]
    Word,
    #[error("an office document")]
    Office,
    #[error("an RTF document")]
    RichText,
    #[error("an e-book")]
    Book,
    #[error("a web page")]
    WebPage,
    #[error("an XML document")]
    Xml,
    #[error("a picture")]
    Picture,
    #[error("a recording")]
    Recording,
    #[error("a program")]
    Program,
    /// With its usual extension.
    #[error("a {0} archive")]
    Archive(&'static str),
    #[error("a compressed file")]
    Packed,
    #[error("a zip archive of other files")]
    OtherZip,
    #[error("{0} in a compressed file")]
    Compressed(Box<Foreign>),
    #[error("binary data")]
    Binary,
}

#[derive(Debug, Error)]
enum Refusal {
    #[error("it is {0}, not {1}{advice}", advice = .0.advice())]
    Kind(Foreign, String),
    #[error("it is a zip archive with no {0} file in it")]
    NoMember(String),
}

impl Foreign {
    pub fn of(path: &Path, head: &[u8]) -> Option<Self> {
        let bom = Encoding::for_bom(head);
        let text = head[bom.map_or(0, |(_, length)| length)..].trim_ascii_start();
        let is_utf16 = bom.is_some_and(|(encoding, _)| encoding != UTF_8);
        if is_utf16 || starts_with_tag(text) {
            return None;
        }
        Self::named(path)
            .or_else(|| Self::of_text(text))
            .or_else(|| Self::of_binary(path, head))
    }

    /// Of a zip that has these files, and none that is wanted.
    pub fn of_zip(names: &[PathBuf]) -> Self {
        let kind = names.iter().find_map(|name| match name.to_str()? {
            "word/document.xml" => Some(Self::Word),
            "xl/workbook.xml" | "ppt/presentation.xml" | "content.xml" => Some(Self::Office),
            "META-INF/container.xml" => Some(Self::Book),
            _ => Some(Self::Compressed(Self::named(name)?.into())),
        });
        kind.unwrap_or(Self::OtherZip)
    }

    /// Most files of these databases have no signature.
    fn named(path: &Path) -> Option<Self> {
        [(CHESSBASE, Self::ChessBase), (SCID, Self::Scid)]
            .into_iter()
            .find_map(|(extensions, kind)| has_extension(path, extensions).then_some(kind))
    }

    fn of_text(text: &[u8]) -> Option<Self> {
        match text {
            _ if text.starts_with(b"%PDF-") => Some(Self::Pdf),
            _ if text.starts_with(b"<svg") => Some(Self::Picture),
            _ if infer::archive::is_rtf(text) => Some(Self::RichText),
            _ if infer::text::is_html(text) => Some(Self::WebPage),
            _ if infer::text::is_xml(text) => Some(Self::Xml),
            _ => None,
        }
    }

    fn of_binary(path: &Path, head: &[u8]) -> Option<Self> {
        // A crash can leave a run of zeros in a text, so a run counts once.
        let marks = || head.chunk_by(|a, b| (*a, *b) == (0, 0)).map(|run| run[0]);
        let controls = marks().filter(|&byte| is_control(byte)).count();
        // A title may start with the letters of a signature, such as "BM".
        if controls == 0 {
            return None;
        }
        let known = infer::get(head).map(|it| (it.matcher_type(), it.extension()));
        Some(match known {
            _ if head.starts_with(b"Scid.s") => Self::Scid,
            _ if matches!(head, [0, 0, 0x24 | 0x2c, 0, 0x2e, 1, ..]) => Self::ChessBase,
            Some((_, "pdf")) => Self::Pdf,
            Some((_, "doc")) if has_extension(path, &["doc"]) => Self::Word,
            Some((_, kind @ ("7z" | "rar" | "tar" | "zip" | "gz" | "zst" | "xz" | "bz2"))) => {
                Self::Archive(kind)
            }
            Some((MatcherType::Doc, _)) => Self::Office,
            Some((MatcherType::Book, _)) => Self::Book,
            Some((MatcherType::Image, _)) => Self::Picture,
            Some((MatcherType::Audio | MatcherType::Video, _)) => Self::Recording,
            Some((MatcherType::App, _)) => Self::Program,
            // One random byte in ten is a control character.
            _ if controls > 2 + marks().count() / 32 || marks().all(is_control) => Self::Binary,
            _ => return None,
        })
    }

    /// The first of `wanted` is the extension of the format that it should have been.
    pub fn refusal(self, wanted: &[&str]) -> io::Error {
        let format = wanted[0].to_uppercase();
        let refusal = match self {
            Self::OtherZip => Refusal::NoMember(format),
            kind => Refusal::Kind(kind, format),
        };
        io::Error::new(ErrorKind::InvalidData, refusal)
    }

    fn advice(&self) -> &'static str {
        match self {
            Self::ChessBase | Self::Scid => "; export its games as PGN from that program",
            Self::Word | Self::RichText => "; save it as plain text",
            Self::Archive(_) => "; unpack it first",
            Self::Compressed(inner) => inner.advice(),
            _ => "",
        }
    }
}

fn starts_with_tag(text: &[u8]) -> bool {
    let Some(tag) = text.strip_prefix(b"[") else {
        return false;
    };
    let name = tag.iter().take_while(|it| it.is_ascii_alphanumeric());
    tag[name.count()..].starts_with(b" \"")
}

/// DOS ends a text with Ctrl+Z, and ISO 2022 shifts with Escape.
fn is_control(byte: u8) -> bool {
    byte < b' ' && !byte.is_ascii_whitespace() && !matches!(byte, 0x1a | 0x1b)
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions.iter().any(|it| own.eq_ignore_ascii_case(it))
}
