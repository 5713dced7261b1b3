//! Telling a title or a column heading from moves. In doubt a line is moves, so that it is
//! refused aloud and not skipped.

use crate::pgn::lex::shape::{self, Shape};
use crate::pgn::lex::typography::{is_dot, is_space};
use crate::pgn::lex::{Gap, Kind, Lexer, Token, head, line_length};

/// How far a title may be above its game.
pub const LOOK_AHEAD: usize = 16 << 10;
const MOST_LINES_ABOVE: usize = 12;
const MOST_MOVES_AND_RESULTS: usize = 20;

/// Where the title ends that starts with `token`, outside any game.
pub fn end(text: &str, token: &Token) -> Option<usize> {
    let line = Line::at(text, token.start)?;
    let is_numbered_as_moves = line.prose > 0 && token.text == "1.";
    let is_title = if line.moves == 0 && !is_numbered_as_moves {
        !line.is_lone_number()
    } else {
        line.heads_a_game(text)
    };
    is_title.then_some(line.end)
}

/// Where the heading ends that starts with `token`, between a game's tags and its moves.
pub fn heading_end(text: &str, token: &Token) -> Option<usize> {
    if token.kind != Kind::Word || token.gap == Gap::Spaces {
        return None;
    }
    let line = Line::at(text, token.start)?;
    let is_heading = line.moves == 0 && line.prose > 0 && !line.ends_with_result;
    (is_heading && !line.has_comment).then_some(line.end)
}

/// As above the moves of a scoresheet.
pub fn names_columns(heading: &str) -> bool {
    const NAMES: [&str; 6] = ["white", "black", "move", "no", "nr", ""];
    let mut words = heading.split(|it: char| !it.is_alphanumeric());
    words.all(|word| NAMES.iter().any(|name| word.eq_ignore_ascii_case(name)))
}

/// Among the moves, only prose after a blank line can be a title.
pub fn may_start_at(token: &Token) -> bool {
    token.gap == Gap::BlankLine && token.kind == Kind::Word && shape::of(token.text) == Shape::Prose
}

/// Whether `token` starts a title above the next game, although this one has had no result.
pub fn starts_next_game(text: &str, token: &Token, is_past_first_move: bool) -> bool {
    Line::at(text, token.start)
        .filter(|line| !line.ends_with_result)
        .is_some_and(|line| {
            if is_past_first_move {
                line.moves <= line.prose && line.heads_a_game(text)
            } else {
                line.is_above_tags(text)
            }
        })
}

/// Whether `token` is the number of White's first move.
pub fn is_first_move(text: &str, token: &Token) -> bool {
    token.text.starts_with('1') && starts_with_first_move(&text[token.start..])
}

fn starts_with_first_move(text: &str) -> bool {
    let mut tokens = Lexer::new(head(text, 64));
    let is_one = |token: Token| {
        let ending = token
            .text
            .strip_prefix('1')
            .filter(|_| token.kind == Kind::Number);
        ending.is_some_and(|it| matches!(it, "" | "." | ")" | ":" | "-" | ".-" | ".)"))
    };
    let is_move = |token: Token| token.kind == Kind::Word && shape::of(token.text) == Shape::Move;
    tokens.next().is_some_and(is_one) && tokens.next().is_some_and(is_move)
}

/// What one line is made of, up to any tag on it.
#[derive(Default)]
struct Line {
    end: usize,
    moves: usize,
    results: usize,
    prose: usize,
    dotted_numbers: usize,
    starts_with_prose: bool,
    ends_with_result: bool,
    has_comment: bool,
}

impl Line {
    /// `None` if it holds too much for a title, or starts with a tag or a brace.
    fn at(text: &str, start: usize) -> Option<Self> {
        let length = line_length(head(&text[start..], LOOK_AHEAD));
        if length > LOOK_AHEAD / 2 {
            return None;
        }
        let mut line = Self::default();
        for token in Lexer::new(&text[start..start + length]).take_while(|it| !it.is_tag()) {
            line.count(&token);
            line.end = start + token.end();
            if line.moves + line.results > MOST_MOVES_AND_RESULTS {
                return None;
            }
        }
        (line.end > start && !text[start..].starts_with('{')).then_some(line)
    }

    fn count(&mut self, token: &Token) {
        self.ends_with_result = matches!(token.kind, Kind::Result(_));
        match token.kind {
            Kind::Number => self.dotted_numbers += usize::from(token.text.ends_with(is_dot)),
            Kind::Comment | Kind::UnclosedComment => {
                self.has_comment |= token.text.starts_with('{')
            }
            Kind::Result(_) => self.results += 1,
            Kind::Word => match shape::of(token.text) {
                Shape::Move => self.moves += 1,
                Shape::Sign => {}
                Shape::Prose => {
                    self.starts_with_prose |= self.moves == 0;
                    self.prose += 1;
                }
            },
            _ => {}
        }
    }

    /// A move number whose move is on the next line.
    fn is_lone_number(&self) -> bool {
        self.prose == 0 && self.dotted_numbers == 1
    }

    fn is_mostly_prose(&self) -> bool {
        let has_few_moves = self.moves <= self.prose;
        if self.ends_with_result && self.moves > 0 {
            self.starts_with_prose && has_few_moves
        } else {
            self.starts_with_prose || has_few_moves
        }
    }

    fn heads_a_game(&self, text: &str) -> bool {
        let is_above_moves = || self.below(text).is_some_and(starts_with_first_move);
        self.is_above_tags(text)
            || (self.starts_with_prose && self.moves <= self.prose && is_above_moves())
    }

    fn is_above_tags(&self, text: &str) -> bool {
        let starts_with_tag = |text| Lexer::new(text).next().is_some_and(|it| it.is_tag());
        self.below(text).is_some_and(starts_with_tag)
    }

    /// The text after this line and those that follow it, if all of them are mostly prose.
    fn below<'a>(&self, text: &'a str) -> Option<&'a str> {
        let mut rest = head(&text[self.end..], LOOK_AHEAD);
        for _ in (0..MOST_LINES_ABOVE).filter(|_| self.is_mostly_prose()) {
            rest = rest.trim_start_matches(is_space);
            match Self::at(rest, 0) {
                Some(line) if line.is_mostly_prose() && !starts_with_first_move(rest) => {
                    rest = &rest[line.end..];
                }
                _ => return Some(rest),
            }
        }
        None
    }
}
