//! Where one game ends and the next begins.

mod tags;
mod title;

use self::tags::TagSection;
use super::lex::{Gap, Kind, Lexer, Token};
use super::limits::{Limit, TOKENS};

/// A decision never depends on text further than this past [`Piece::reach`].
pub const LOOK_AHEAD: usize = 2 * title::LOOK_AHEAD;

/// A game, or text between games.
pub struct Piece<'a> {
    /// Empty for text between games.
    pub tokens: Vec<Token<'a>>,
    pub end: usize,
    /// How far the text was looked at.
    pub reach: usize,
}

/// The piece that `text` starts with.
pub fn first_piece(text: &str) -> Piece<'_> {
    let mut lexer = Lexer::new(text);
    let mut splitter = Splitter {
        text,
        next: lexer.next(),
        lexer,
        tokens: Vec::with_capacity(256),
        end: 0,
    };
    if splitter.take_tags() {
        splitter.take_introduction();
        splitter.take_moves();
    } else if splitter.tokens.is_empty() {
        splitter.take_game_without_tags();
    }
    Piece {
        tokens: splitter.tokens,
        end: splitter.end,
        reach: splitter.lexer.reach(),
    }
}

struct Splitter<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    next: Option<Token<'a>>,
    tokens: Vec<Token<'a>>,
    end: usize,
}

impl<'a> Splitter<'a> {
    fn take(&mut self, token: Token<'a>) {
        match self.tokens.len() {
            ..TOKENS => self.tokens.push(token),
            TOKENS => self.tokens.push(Token {
                kind: Kind::PastLimit(Limit::Tokens),
                ..token
            }),
            _ => {}
        }
        self.end = token.end();
        self.next = self.lexer.next();
    }

    fn take_while(&mut self, is_wanted: impl Fn(&Token) -> bool) {
        while let Some(token) = self.next.filter(&is_wanted) {
            self.take(token);
        }
    }

    /// Gives back all but the first `count` tokens. Nothing more can be taken after that.
    fn keep(&mut self, count: usize) {
        if count < self.tokens.len() {
            self.tokens.truncate(count);
            self.end = self.tokens.last().map_or(0, Token::end);
        }
    }

    /// Whether there were tags, and moves may follow them.
    fn take_tags(&mut self) -> bool {
        let mut section = TagSection::default();
        let mut count = 0;
        while let Some(token) = self.next {
            if token.is_tag() {
                if let Some(start) = section.add(&token, self.tokens.len()) {
                    self.keep(start.min(count));
                    return false;
                }
                count = self.tokens.len() + 1;
            } else if count == 0 || token.kind != Kind::Comment {
                break;
            }
            self.take(token);
        }
        count > 0
    }

    /// Comments between the tags and the moves. A line of prose there counts as one.
    fn take_introduction(&mut self) {
        let mut count = self.tokens.len();
        while let Some(token) = self.next {
            if token.kind == Kind::Comment {
                self.take(token);
                count = self.tokens.len();
            } else if let Some(end) = title::heading_end(self.text, &token) {
                self.lexer.jump_to(end);
                match &self.text[token.start..end] {
                    text if title::names_columns(text) => self.next = self.lexer.next(),
                    text => self.take(Token {
                        kind: Kind::Comment,
                        text,
                        ..token
                    }),
                }
            } else {
                break;
            }
        }
        // With no moves below it, it is the title of the next game.
        if self
            .next
            .is_none_or(|next| self.starts_next_game(&next, false))
        {
            self.keep(count);
        }
    }

    /// Comments belong to the moves that follow them. Above tags or a title they are no game's.
    fn take_game_without_tags(&mut self) {
        self.take_while(|token| token.kind == Kind::Comment);
        let end = match self.next {
            None => Some(self.text.len()),
            Some(token) if token.is_tag() => Some(self.end),
            Some(token) => title::end(self.text, &token),
        };
        match end {
            Some(end) => (self.tokens, self.end) = (Vec::new(), end),
            None => self.take_moves(),
        }
    }

    fn take_moves(&mut self) {
        let (mut depth, mut words, mut has_prose) = (0_usize, 0_usize, false);
        while let Some(token) = self.next {
            if !self.tokens.is_empty() && self.starts_next_game(&token, depth == 0 && words > 1) {
                return;
            }
            // Prose that is no title is a fault, and after that titles are not worth the search.
            if !has_prose && !self.tokens.is_empty() && title::may_start_at(&token) {
                if title::starts_next_game(self.text, &token, words > 1) {
                    return;
                }
                has_prose = true;
            }
            self.take_escaped_lines(&token);
            self.take(token);
            match token.kind {
                Kind::Open => depth += 1,
                Kind::Close => depth = depth.saturating_sub(1),
                Kind::Word => words += 1,
                Kind::Result(_) if depth == 0 || !self.side_line_may_go_on() => {
                    return self.take_afterword();
                }
                _ => {}
            }
        }
    }

    /// The `%` lines before `token`. Inside a game they are comments, so that a save keeps them.
    fn take_escaped_lines(&mut self, token: &Token) {
        let gap = &self.text[self.end..token.start];
        if token.gap == Gap::Spaces || self.tokens.is_empty() || !gap.contains('%') {
            return;
        }
        let mut start = self.end;
        for line in gap.split_inclusive(['\n', '\r']) {
            if line.starts_with('%') && self.tokens.len() < TOKENS {
                self.tokens.push(Token {
                    kind: Kind::Comment,
                    text: line.trim_end(),
                    start,
                    gap: Gap::LineEnd,
                });
            }
            start += line.len();
        }
    }

    fn starts_next_game(&self, token: &Token, is_past_first_move: bool) -> bool {
        if token.gap == Gap::Spaces {
            token.kind == Kind::Tag
        } else {
            token.is_tag() || (is_past_first_move && title::is_first_move(self.text, token))
        }
    }

    /// Annotators end a side line with a result too.
    fn side_line_may_go_on(&self) -> bool {
        (self.next).is_some_and(|next| matches!(next.kind, Kind::Close | Kind::Comment))
    }

    /// What still belongs to a game after its result, as in `resigns 1-0 {A fine game}`.
    fn take_afterword(&mut self) {
        let is_afterword = |token: &Token| matches!(token.kind, Kind::Comment | Kind::Result(_));
        self.take_while(|token| is_afterword(token) && token.gap == Gap::Spaces);
        let count = self.tokens.len();
        self.take_while(|token| is_afterword(token) && token.gap < Gap::BlankLine);
        if (self.next).is_some_and(|next| next.gap < Gap::BlankLine && !next.is_tag()) {
            self.keep(count);
        }
    }
}
