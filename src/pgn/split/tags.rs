//! Telling apart games that have tags and no moves.

use crate::pgn::lex::{Gap, Kind, Token, tag};
use crate::pgn::limits::TAGS;
use crate::pgn::tag_names;

#[derive(Default)]
pub struct TagSection<'a> {
    /// Each name with the index of its token.
    names: Vec<(&'a str, usize)>,
    /// The index of the last tag that had a blank line before it.
    paragraph: usize,
}

impl<'a> TagSection<'a> {
    /// Notes the tag that is token `index`. If its name shows that the next game has begun,
    /// returns the index of that game's first token.
    pub fn add(&mut self, token: &Token<'a>, index: usize) -> Option<usize> {
        if token.gap == Gap::BlankLine {
            self.paragraph = index;
        }
        let name = match token.kind {
            Kind::Tag => tag::name(token.text),
            Kind::Fen => "FEN",
            _ => return None,
        };
        // Past the limit the game is refused, and all that matters is to find the next one fast.
        if index > TAGS && tag_names::standard(name).is_none() {
            return None;
        }
        match self.names.iter().find(|seen| seen.0 == name) {
            Some(&(_, first)) if first < self.paragraph => Some(self.paragraph),
            // Some programs repeat a tag of their own within one game.
            Some(_) => tag_names::standard(name).map(|_| index),
            None => {
                self.names.push((name, index));
                None
            }
        }
    }
}
