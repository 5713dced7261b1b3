//! Text to tokens. Every character but white space and separators ends up in one.

pub mod comment;
pub mod mark;
pub mod result;
pub mod shape;
pub mod tag;
pub mod typography;
mod word;

use self::result::Verdict;
use super::limits::{COMMENT_BYTES, Limit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Tag,
    /// A FEN that stands by itself, with no tag around it.
    Fen,
    Comment,
    Open,
    Close,
    /// A move number, or only its dots.
    Number,
    Result(Verdict),
    /// A move, a mark, or something unreadable.
    Word,
    UnreadableTag,
    UnclosedComment,
    PastLimit(Limit),
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
    pub gap: Gap,
}

/// The white space before a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// Any number of them, even none.
    Spaces,
    LineEnd,
    BlankLine,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// Whether this belongs among a game's tags.
    pub fn is_tag(&self) -> bool {
        matches!(
            self.kind,
            Kind::Tag | Kind::Fen | Kind::UnreadableTag | Kind::PastLimit(Limit::TagValueBytes)
        )
    }
}

#[derive(Clone)]
pub struct Lexer<'a> {
    text: &'a str,
    at: usize,
    reach: usize,
    follows_tag: bool,
    /// Up to here, `;` separates moves and starts no comment.
    listed_until: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            at: 0,
            reach: 0,
            follows_tag: false,
            listed_until: 0,
        }
    }

    /// How far the text has been looked at, beyond a short look ahead.
    pub fn reach(&self) -> usize {
        self.reach.max(self.at)
    }

    /// Goes on from `offset`, in place of the last token.
    pub fn jump_to(&mut self, offset: usize) {
        self.at = offset;
    }

    fn skip_gap(&mut self) -> Gap {
        let bytes = self.text.as_bytes();
        let mut line_ends = 0_usize;
        while let Some(&byte) = bytes.get(self.at) {
            self.at += match byte {
                b' ' | b'\t' | b',' | b'|' => 1,
                b'\r' if bytes.get(self.at + 1) == Some(&b'\n') => 1,
                b'\n' | b'\r' => {
                    line_ends += 1;
                    1
                }
                b'%' if self.is_at_line_start() => line_length(&self.text[self.at..]),
                b';' if self.is_in_list() => 1,
                b'!'..=b'~' => break,
                _ => match self.text[self.at..].chars().next() {
                    Some(character) if typography::is_space(character) => character.len_utf8(),
                    _ => break,
                },
            };
        }
        match line_ends {
            0 => Gap::Spaces,
            1 => Gap::LineEnd,
            _ => Gap::BlankLine,
        }
    }

    fn is_at_line_start(&self) -> bool {
        let before = &self.text[..self.at];
        before.is_empty() || before.ends_with(['\n', '\r', '\u{feff}'])
    }

    /// Whether the `;` here is as in `1;e4;e5`, where a comment would swallow the moves.
    fn is_in_list(&mut self) -> bool {
        const SAMPLE_BYTES: usize = 1024;
        const SAMPLE_TOKENS: usize = 32;
        let (before, rest) = self.text.split_at(self.at);
        if self.at >= self.listed_until && before.ends_with(|last| !typography::is_space(last)) {
            let line = &rest[..line_length(head(rest, SAMPLE_BYTES))];
            let tokens = Lexer {
                listed_until: line.len(),
                ..Lexer::new(line)
            };
            if tokens
                .take(SAMPLE_TOKENS)
                .all(|token| shape::belongs_in_move_list(&token))
            {
                self.listed_until = self.at + line.len();
            }
        }
        self.at < self.listed_until
    }

    fn measure(&mut self, rest: &str) -> Option<(Kind, usize)> {
        Some(match rest.as_bytes().first()? {
            b'{' => {
                let extent = comment::measure(rest);
                self.reach = self.reach.max(self.at + extent.reach);
                (extent.kind, extent.length)
            }
            b';' => match line_length(rest) {
                length if length > COMMENT_BYTES => (Kind::PastLimit(Limit::CommentBytes), length),
                length => (Kind::Comment, length),
            },
            b'[' => tag::measure(rest, self.follows_tag).unwrap_or_else(|| word::measure(rest)),
            b'(' => word::measure_in_brackets(rest).unwrap_or((Kind::Open, 1)),
            b')' => (Kind::Close, 1),
            _ => word::measure(rest),
        })
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let gap = self.skip_gap();
        let (start, rest) = (self.at, &self.text[self.at..]);
        let (kind, length) = self.measure(rest)?;
        self.at += length;
        self.follows_tag = kind == Kind::Tag;
        Some(Token {
            kind,
            text: &rest[..length],
            start,
            gap,
        })
    }
}

/// The length of the first line of `text`, without its end.
pub fn line_length(text: &str) -> usize {
    memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())
}

/// As much of `text` as fits in `bytes`.
pub fn head(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}
