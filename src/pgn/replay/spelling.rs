//! What a word among the moves means, by itself or with the words after it.

use std::cell::OnceCell;

use shakmaty::{Chess, Move, Position, Role, Square};

use crate::model::notation::language::Language;
use crate::model::notation::{self, MoveError, dialect};
use crate::pgn::error::{Cause, Fault};
use crate::pgn::lex::mark::{self, Mark};
use crate::pgn::lex::shape::{self, is_link, is_square, unbracketed};
use crate::pgn::lex::typography::{is_dash, with_plain_dashes};
use crate::pgn::lex::{Gap, Kind, Token};

pub enum Meaning {
    Move(Move),
    Pass,
    /// Such as `!?`, `+` or `e.p.`, about the move before.
    OnlySigns,
}

pub struct Reading {
    pub meaning: Meaning,
    pub marks: Vec<Mark>,
    pub tokens: usize,
}

impl Reading {
    fn of_marks(marks: impl IntoIterator<Item = Mark>) -> Self {
        Self {
            meaning: Meaning::OnlySigns,
            marks: Vec::from_iter(marks),
            tokens: 1,
        }
    }
}

pub struct Speller<'a> {
    /// `None` is English.
    language: Option<&'static Language>,
    /// Those of the whole game.
    tokens: &'a [Token<'a>],
    /// Once a square alone has been a pawn's move, `e4 d5` is two moves and never one.
    has_seen_lone_square: bool,
    /// Once a piece's move has been one word, `N f6` is a novelty and a pawn's move.
    has_seen_piece_move: bool,
    /// Where pawn moves carry no letter, `P` is the Dutch knight.
    has_any_lone_square: OnceCell<bool>,
}

impl<'a> Speller<'a> {
    pub fn new(language: Option<&'static Language>, tokens: &'a [Token<'a>]) -> Self {
        Self {
            language,
            tokens,
            has_seen_lone_square: false,
            has_seen_piece_move: false,
            has_any_lone_square: OnceCell::new(),
        }
    }

    /// Reads the word that is token `index`.
    pub fn read(&mut self, position: &Chess, index: usize) -> Result<Reading, Fault> {
        let word = &self.tokens[index];
        if word.text == mark::DRAW_OFFER {
            return Ok(Reading::of_marks([Mark::DrawOffer]));
        }
        let is_last_line = index + 1 == self.tokens.len() && word.gap != Gap::Spaces;
        if is_last_line && shape::is_rule(word.text) {
            return Ok(Reading::of_marks([]));
        }
        match self.read_word(position, unbracketed(word.text)) {
            Ok(reading) => {
                self.has_seen_lone_square = self.has_seen_lone_square || is_square(word.text);
                self.has_seen_piece_move |=
                    matches!(reading.meaning, Meaning::Move(m) if m.role() != Role::Pawn);
                Ok(reading)
            }
            Err(cause) => {
                let fault = Fault::new(word.start, word.text, cause);
                self.read_spaced(position, &self.tokens[index..], fault)
                    .or_else(|fault| self.read_letter_mark(position, index).ok_or(fault))
            }
        }
    }

    /// A word such as `N` or `TN!`, unless it may be a piece letter that has come loose.
    fn read_letter_mark(&self, position: &Chess, index: usize) -> Option<Reading> {
        let word = self.tokens[index].text;
        let (letters, signs) = mark::split_signs(unbracketed(word));
        let ("", mark) = mark::split_letters(letters)? else {
            return None;
        };
        let follows_number = self.tokens[..index].last()?.kind == Kind::Number;
        let is_other_half = |next: &Token| {
            let joined = [word, next.text].concat();
            next.kind == Kind::Word && self.read_word(position, &joined).is_ok()
        };
        let may_start_move =
            || !self.has_seen_piece_move && self.tokens.get(index + 1).is_some_and(is_other_half);
        let is_loose = word.len() == 1 && (follows_number || may_start_move());
        (!is_loose).then(|| Reading::of_marks([mark].into_iter().chain(signs)))
    }

    /// A move with spaces in it, such as `E2 E4`, `N x e5` or `e8 = Q`.
    fn read_spaced(
        &self,
        position: &Chess,
        tokens: &[Token],
        mut fault: Fault,
    ) -> Result<Reading, Fault> {
        const MOST_WORDS: usize = 5;
        let mut text = String::from_iter(tokens.first().map(|token| token.text));
        // `e4 - e5` is a move of each side, but `x e5` is half a capture.
        if is_link(&text) && !text.starts_with(is_dash) {
            return Err(fault);
        }
        for (index, pair) in tokens.windows(2).take(MOST_WORDS - 1).enumerate() {
            let (last, next) = (&pair[0], &pair[1]);
            if next.kind != Kind::Word
                || next.gap != Gap::Spaces
                || !self.joins(position, last.text, next.text)
            {
                break;
            }
            text.push_str(next.text);
            match self.read_word(position, &text) {
                Ok(
                    reading @ Reading {
                        meaning: Meaning::Move(_) | Meaning::OnlySigns,
                        ..
                    },
                ) => {
                    return Ok(Reading {
                        tokens: index + 2,
                        ..reading
                    });
                }
                Ok(_) | Err(Cause::Move(MoveError::Unreadable)) => {}
                Err(_) if is_link(next.text) => {}
                Err(cause) => {
                    let words: Vec<_> = tokens[..index + 2].iter().map(|it| it.text).collect();
                    fault = Fault::new(fault.offset, &words.join(" "), cause);
                }
            }
        }
        Err(fault)
    }

    fn joins(&self, position: &Chess, last: &str, next: &str) -> bool {
        let is_promotion = || {
            let letter = unbracketed(next)
                .trim_start_matches('=')
                .trim_end_matches(['+', '#', '!', '?']);
            letter.chars().count() <= 1 && last.ends_with(['1', '8', '='])
        };
        let is_start_square = || {
            let square = last
                .get(last.len().saturating_sub(2)..)
                .map(str::to_ascii_lowercase);
            let square = square.and_then(|name| name.parse::<Square>().ok());
            !self.has_seen_lone_square && square.is_some_and(|it| position.us().contains(it))
        };
        let is_en_passant = last == "e." && next == "p.";
        is_en_passant || is_link(last) || is_link(next) || is_promotion() || is_start_square()
    }

    fn read_word(&self, position: &Chess, word: &str) -> Result<Reading, Cause> {
        let word = with_plain_dashes(word);
        let (text, mut marks) = mark::split_signs(&word);
        let meaning = match self.read_move(position, text) {
            Ok(m) => Meaning::Move(m),
            Err(_) if shape::is_null_move(text) || shape::is_rule(text) => Meaning::Pass,
            Err(_) if notation::is_only_an_ending(text) => Meaning::OnlySigns,
            Err(cause) => {
                let (m, first) = self.read_lettered(position, text).ok_or(cause)?;
                marks.splice(..0, first);
                Meaning::Move(m)
            }
        };
        Ok(Reading {
            meaning,
            marks,
            tokens: 1,
        })
    }

    /// A move that ends with a letter which is no promotion, such as `a3!N`.
    fn read_lettered(&self, position: &Chess, text: &str) -> Option<(Move, Vec<Mark>)> {
        let (rest, last) = mark::split_letters(text)?;
        let (rest, mut marks) = mark::split_signs(rest);
        marks.push(last);
        Some((self.read_move(position, rest).ok()?, marks))
    }

    /// Another notation is named even where the text could pass for English in the wrong case:
    /// `Dxe5` may be a German queen, and `P-B4` an old book's pawn.
    fn read_move(&self, position: &Chess, text: &str) -> Result<Move, Cause> {
        if let Some(language) = self.language {
            return Ok(language.read_move(position, text)?);
        }
        let read = notation::read_move(position, text);
        if read.is_ok() && !dialect::may_mislead(text) && !self.may_be_dutch(text) {
            return Ok(read?);
        }
        if dialect::is_descriptive(text) {
            return Err(Cause::Descriptive);
        }
        let is_unreadable = read == Err(MoveError::Unreadable);
        let language = dialect::language_if_legal(position, text)
            .or_else(|| dialect::language(text).filter(|_| is_unreadable));
        match language {
            Some(language) => Err(Cause::ForeignLetters(language)),
            None => Ok(read?),
        }
    }

    fn may_be_dutch(&self, text: &str) -> bool {
        let is_lone_square =
            |token: &Token| token.kind == Kind::Word && is_square(mark::split_signs(token.text).0);
        let has_any = || self.tokens.iter().any(is_lone_square);
        matches!(text.as_bytes(), [b'P' | b'p', ..])
            && *self.has_any_lone_square.get_or_init(has_any)
    }
}
