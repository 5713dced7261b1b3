//! The games of an input, one at a time.

use std::io::{self, Read};
use std::ops::Range;

use encoding_rs::Encoding;
use xxhash_rust::xxh3::xxh3_64;

use super::decode::{Place, Window};
use super::error::{Fault, ReadError};
use super::lex::{Kind, Token, tag};
use super::limits::{GAME_BYTES, Limit};
use super::replay::{self, MainLine};
use super::split::{self, LOOK_AHEAD, Piece};
use crate::model::game::Game;

/// One game of an input.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Counted from 1.
    pub number: usize,
    /// After an error, the moves before it.
    pub game: Game,
    pub error: Option<ReadError>,
    /// As in [`GameBytes`].
    pub checksum: u64,
}

/// One game's share of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameBytes {
    /// From its first tag or move to its result, or to a comment right after that. For UTF-16,
    /// these are offsets in the input as UTF-8 with no byte order mark.
    pub span: Range<u64>,
    /// UTF-16, or else that of its lines which are not UTF-8, or else UTF-8.
    pub encoding: &'static Encoding,
    pub is_ascii: bool,
    /// XXH3 of the span.
    pub checksum: u64,
}

/// What an index keeps of a game: an [`Entry`] with no side lines or notes.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    pub main_line: MainLine,
    pub error: Option<ReadError>,
    pub span: Range<u64>,
    /// The line that the span starts on.
    pub line: u64,
    pub encoding: &'static Encoding,
    pub checksum: u64,
}

/// Holds one game at a time, however long the input. It ends after an I/O error.
pub struct Reader<R> {
    window: Window<R>,
    count: usize,
    has_failed: bool,
    checkpoint: Place,
    /// The text between games, if it is being kept.
    between: Option<String>,
}

/// A game that was found, with what was made of its tokens.
struct Found<T> {
    made: T,
    bytes: GameBytes,
    line: u64,
}

impl<R: Read> Reader<R> {
    /// Nothing is read before the first game is asked for.
    pub fn new(input: R) -> Self {
        Self::over(Window::new(input))
    }

    /// Reads the rest of an input, which starts at `place` and is not in UTF-16.
    pub fn resume(input: R, place: Place) -> Self {
        Self::over(Window::resume(input, place))
    }

    fn over(window: Window<R>) -> Self {
        Self {
            checkpoint: window.place(),
            window,
            count: 0,
            has_failed: false,
            between: None,
        }
    }

    /// The titles and comments outside any game that were passed since the last call. None are
    /// kept before the first call.
    pub fn take_text_between(&mut self) -> String {
        self.between.replace(String::new()).unwrap_or_default()
    }

    /// Where another reader can resume, to read again the game that was last asked for.
    pub(super) fn checkpoint(&self) -> Place {
        self.checkpoint
    }

    /// Until then, nothing that was read would change if the input were longer.
    pub(super) fn has_seen_the_end(&self) -> bool {
        self.window.holds_the_rest()
    }

    pub(super) fn next_outline(&mut self) -> Option<io::Result<Outline>> {
        let found = self.advance(|tokens, window| located(replay::main_line(tokens), window))?;
        Some(found.map(|found| Outline {
            main_line: found.made.0,
            error: found.made.1,
            span: found.bytes.span,
            line: found.line,
            encoding: found.bytes.encoding,
            checksum: found.bytes.checksum,
        }))
    }

    /// Moves past the next game without playing it.
    pub fn skip_game(&mut self) -> Option<io::Result<GameBytes>> {
        Some(self.advance(|_, _| ())?.map(|found| found.bytes))
    }

    /// Moves past the next game, after showing its tokens to `make`.
    fn advance<T>(
        &mut self,
        make: impl Fn(&[Token], &Window<R>) -> T,
    ) -> Option<io::Result<Found<T>>> {
        if self.has_failed {
            return None;
        }
        let found = self.find(make);
        self.has_failed = found.is_err();
        self.count += 1;
        found.transpose()
    }

    fn find<T>(
        &mut self,
        make: impl Fn(&[Token], &Window<R>) -> T,
    ) -> io::Result<Option<Found<T>>> {
        while !(self.window.text().is_empty() && self.window.holds_the_rest()) {
            self.checkpoint = self.window.place();
            let text = self.window.text();
            let mut piece = split::first_piece(text);
            let is_whole = self.window.holds_the_rest() || piece.reach + LOOK_AHEAD < text.len();
            if !is_whole && text.len() < GAME_BYTES + 2 * LOOK_AHEAD {
                // Doubling keeps the work of splitting again and again linear.
                let length = (2 * text.len()).clamp(4 * LOOK_AHEAD, GAME_BYTES + 2 * LOOK_AHEAD);
                self.window.grow_to(length)?;
                continue;
            }
            let end = piece.end;
            let Some(start) = piece.tokens.first().map(|token| token.start) else {
                self.pass_between(end);
                continue;
            };
            let is_cut_off = !is_whole && end + 2 * LOOK_AHEAD >= text.len();
            if is_cut_off {
                mark_as_too_long(&mut piece);
            }
            let made = make(&piece.tokens, &self.window);
            return self.pass_game(start..end, is_cut_off, made).map(Some);
        }
        self.window.take_break_off().map_or(Ok(None), Err)
    }

    fn pass_game<T>(
        &mut self,
        game: Range<usize>,
        is_cut_off: bool,
        made: T,
    ) -> io::Result<Found<T>> {
        self.pass_between(game.start);
        let start = self.window.place();
        let (bytes, encoding) = self.window.consume(game.len());
        let (is_ascii, checksum) = (bytes.is_ascii(), xxh3_64(bytes));
        if is_cut_off {
            self.skip_to_next_tags()?;
        }
        let span = start.offset..self.window.place().offset;
        Ok(Found {
            made,
            bytes: GameBytes {
                span,
                encoding,
                is_ascii,
                checksum,
            },
            line: start.line,
        })
    }

    fn pass_between(&mut self, length: usize) {
        let text = &self.window.text()[..length];
        if let Some(between) = self.between.as_mut().filter(|_| !text.trim().is_empty()) {
            between.push_str(text);
        }
        self.window.consume(length);
    }

    fn skip_to_next_tags(&mut self) -> io::Result<()> {
        loop {
            self.window.grow_to(4 * LOOK_AHEAD)?;
            let text = self.window.text();
            let end = self.window.holds_the_rest().then_some(text.len());
            if let Some(end) = tag::next_line_with_tag(text).or(end) {
                self.window.consume(text[..end].trim_end().len());
                return Ok(());
            }
            self.window
                .consume(text.floor_char_boundary(text.len() - LOOK_AHEAD));
        }
    }
}

fn located<T>(
    (made, fault): (T, Option<Fault>),
    window: &Window<impl Read>,
) -> (T, Option<ReadError>) {
    let locate = |fault: Fault| {
        let line = window.line_at(fault.offset);
        fault.on_line(line)
    };
    (made, fault.map(locate))
}

fn mark_as_too_long(piece: &mut Piece) {
    if let Some(last) = piece.tokens.last_mut()
        && !matches!(last.kind, Kind::PastLimit(_))
    {
        last.kind = Kind::PastLimit(Limit::GameBytes);
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        let found = self.advance(|tokens, window| located(replay::game(tokens), window))?;
        Some(found.map(|found| Entry {
            number: self.count,
            game: found.made.0,
            error: found.made.1,
            checksum: found.bytes.checksum,
        }))
    }

    /// Plays none of the games that it skips.
    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        for _ in 0..skipped {
            if let Err(error) = self.advance(|_, _| ())? {
                return Some(Err(error));
            }
        }
        self.next()
    }
}
