//! What a word among the moves means, by itself or with the words after it.

use shakmaty::{Chess, Move, Position, Square};

use crate::model::notation::{self, MoveError, dialect};
use crate::pgn::error::{Cause, Fault};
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
    pub glyphs: Vec<u8>,
    pub tokens: usize,
}

#[derive(Default)]
pub struct Speller {
    /// Once a square alone has been a pawn's move, `e4 d5` is two moves and never one.
    has_seen_lone_square: bool,
}

impl Speller {
    /// Reads `word`, the first of `tokens`.
    pub fn read(
        &mut self,
        position: &Chess,
        word: &Token,
        tokens: &[Token],
    ) -> Result<Reading, Fault> {
        match read_word(position, unbracketed(word.text)) {
            Ok(reading) => {
                self.has_seen_lone_square = self.has_seen_lone_square || is_square(word.text);
                Ok(reading)
            }
            Err(cause) => {
                self.read_spaced(position, tokens, Fault::new(word.start, word.text, cause))
            }
        }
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
            match read_word(position, &text) {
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
}

fn read_word(position: &Chess, word: &str) -> Result<Reading, Cause> {
    let word = with_plain_dashes(word);
    let (text, glyphs) = shape::split_glyphs(&word);
    let meaning = match read_move(position, text) {
        Ok(m) => Meaning::Move(m),
        Err(_) if shape::is_null_move(text) => Meaning::Pass,
        Err(_) if notation::is_only_an_ending(text) => Meaning::OnlySigns,
        Err(cause) => return Err(cause),
    };
    Ok(Reading {
        meaning,
        glyphs,
        tokens: 1,
    })
}

/// Another notation is named even where the text could pass for English in the wrong case:
/// `Dxe5` may be a German queen, and `P-B4` an old book's pawn.
fn read_move(position: &Chess, text: &str) -> Result<Move, Cause> {
    let read = notation::read_move(position, text);
    if read.is_ok() && !dialect::may_mislead(text) {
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
