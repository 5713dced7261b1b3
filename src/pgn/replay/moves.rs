//! Growing a tree from moves, side lines, comments and marks.

use shakmaty::{Chess, Position};

use super::spelling::{Meaning, Speller};
use super::unread;
use crate::model::notation::MoveError;
use crate::model::notation::language::Language;
use crate::model::notes::Notes;
use crate::model::tree::{NodeId, Tree};
use crate::pgn::error::{Cause, Fault, Loss};
use crate::pgn::lex::mark::{self, Mark};
use crate::pgn::lex::{Gap, Kind, Token, comment};
use crate::pgn::limits::{Limit, MOVES, NESTING};

pub struct Played {
    pub tree: Tree,
    /// The one that ended the game, or else the first.
    pub fault: Option<Fault>,
    /// How many side lines a fault ended.
    pub broken_lines: usize,
}

impl Played {
    pub fn is_cut_short(&self) -> bool {
        (self.fault.as_ref()).is_some_and(|fault| fault.loss == Loss::Rest)
    }
}

pub struct Moves<'a> {
    tokens: &'a [Token<'a>],
    tree: Tree,
    /// The last move read, or at the start of a side line, the move before the one replaced.
    node: NodeId,
    place: Place,
    /// For each open side line: the move that it replaces, and where its bracket is.
    side_lines: Vec<(NodeId, usize)>,
    /// Comments and marks that wait for the next move.
    waiting: Notes,
    count: usize,
    speller: Speller<'a>,
    first_fault: Option<Fault>,
    broken_lines: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    GameStart,
    SideLineStart,
    AfterMove,
    AfterSideLine,
}

impl<'a> Moves<'a> {
    /// With no `language`, the piece letters are English.
    pub fn play(
        start: Chess,
        language: Option<&'static Language>,
        tokens: &'a [Token<'a>],
    ) -> Played {
        let mut moves = Self {
            tokens,
            tree: Tree::with_capacity(start, tokens.len().min(1024)),
            node: Tree::ROOT,
            place: Place::GameStart,
            side_lines: Vec::new(),
            waiting: Notes::default(),
            count: 0,
            speller: Speller::new(language, tokens),
            first_fault: None,
            broken_lines: 0,
        };
        let last_fault = moves.read().err();
        moves.release_waiting(moves.node);
        Played {
            tree: moves.tree,
            fault: last_fault.or(moves.first_fault),
            broken_lines: moves.broken_lines,
        }
    }

    fn read(&mut self) -> Result<(), Fault> {
        let mut index = 0;
        while index < self.tokens.len() {
            index += match self.read_token(index) {
                Ok(used) => used,
                Err(fault) => self.end_side_line(index, self.numbered(fault))?,
            };
        }
        let Some(&(replaced, offset)) = self.side_lines.last() else {
            return Ok(());
        };
        self.release_waiting(self.node);
        self.node = self.tree[replaced].parent().unwrap_or(replaced);
        Err(self.numbered(Fault::new(offset, "(", Cause::UnclosedSideLine)))
    }

    /// Keeps the rest of the side line as a comment, and returns how many tokens that is.
    fn end_side_line(&mut self, index: usize, fault: Fault) -> Result<usize, Fault> {
        let can_go_on = !self.side_lines.is_empty() && !matches!(fault.cause, Cause::Limit(_));
        let length = can_go_on.then(|| unread::rest_of_side_line(&self.tokens[index..]));
        let Some(length) = length.flatten() else {
            return Err(fault);
        };
        let before = self.tokens[..index].iter().rev();
        let numbers = before.take_while(|it| it.kind == Kind::Number).count();
        let words = &self.tokens[index - numbers..index + length];
        self.add_comment(unread::as_comment(words));
        self.first_fault.get_or_insert(fault.losing(Loss::Nothing));
        self.broken_lines += 1;
        Ok(length)
    }

    /// Returns how many tokens that took.
    fn read_token(&mut self, index: usize) -> Result<usize, Fault> {
        let token = &self.tokens[index];
        let done = match token.kind {
            Kind::Word => return self.read_word(index),
            Kind::Fen if self.place != Place::GameStart => Err(MoveError::Unreadable.into()),
            Kind::Number if self.is_stray_number(token) => Err(MoveError::Unreadable.into()),
            Kind::Number | Kind::Tag | Kind::Fen => Ok(()),
            Kind::Open => self.open(token.start),
            Kind::Close => self.close(),
            Kind::Result(_) if self.side_lines.is_empty() => Ok(()),
            Kind::Result(_) | Kind::Comment => {
                self.add_comment(comment::content(token.text));
                Ok(())
            }
            Kind::UnreadableTag => Err(Cause::UnreadableTag),
            Kind::UnclosedComment => Err(Cause::UnclosedComment),
            Kind::PastLimit(limit) => Err(limit.into()),
        };
        done.map(|()| 1).map_err(|cause| {
            let first_word = token.text.split_whitespace().next();
            Fault::new(token.start, first_word.unwrap_or_default(), cause)
        })
    }

    /// Move numbers are often wrong, so they are not checked. But digits alone, in the middle
    /// of a line, may as well be what is left of a move.
    fn is_stray_number(&self, token: &Token) -> bool {
        let due = self.tree[self.node].position().fullmoves().get();
        self.place == Place::AfterMove
            && token.gap == Gap::Spaces
            && token.text.ends_with(|last: char| last.is_ascii_digit())
            && token.text.parse() != Ok(due)
    }

    fn read_word(&mut self, index: usize) -> Result<usize, Fault> {
        let token = &self.tokens[index];
        let reading = self.speller.read(self.tree[self.node].position(), index)?;
        let fault = |cause| Fault::new(token.start, token.text, cause);
        match reading.meaning {
            Meaning::OnlySigns => {}
            _ if self.count == MOVES => return Err(fault(Limit::Moves.into())),
            Meaning::Move(m) => {
                let node = self.tree.add(self.node, m);
                self.arrive_at(node);
            }
            Meaning::Pass => {
                let node = self.tree.add_null(self.node);
                self.arrive_at(node.ok_or_else(|| fault(Cause::PassInCheck))?);
            }
        }
        for mark in reading.marks {
            match mark {
                Mark::Glyph(glyph) => self.add_glyph(glyph, token),
                Mark::Symbol(symbol) => self.add_comment(symbol.into()),
                Mark::DrawOffer => self.add_comment("Draw offered".into()),
            }
        }
        Ok(reading.tokens)
    }

    fn arrive_at(&mut self, node: NodeId) {
        if self.place != Place::AfterMove || !self.waiting.glyphs.is_empty() {
            *self.tree.notes_mut(node) = std::mem::take(&mut self.waiting);
        }
        (self.node, self.place) = (node, Place::AfterMove);
        self.count += 1;
    }

    fn add_comment(&mut self, text: String) {
        match self.place {
            _ if text.is_empty() => {}
            Place::GameStart | Place::AfterMove => self.tree.notes_mut(self.node).after.push(text),
            Place::SideLineStart | Place::AfterSideLine => self.waiting.before.push(text),
        }
    }

    fn add_glyph(&mut self, glyph: u8, word: &Token) {
        let notes = match self.place {
            _ if mark::leading_length(word.text).is_some() => &mut self.waiting,
            Place::GameStart | Place::SideLineStart => &mut self.waiting,
            Place::AfterMove | Place::AfterSideLine => self.tree.notes_mut(self.node),
        };
        notes.glyphs.push(glyph);
    }

    fn open(&mut self, offset: usize) -> Result<(), Cause> {
        let parent = self.tree[self.node].parent();
        let parent = parent.filter(|_| self.place != Place::SideLineStart);
        let parent = parent.ok_or(Cause::EarlySideLine)?;
        if self.side_lines.len() == NESTING {
            return Err(Limit::Nesting.into());
        }
        self.side_lines.push((self.node, offset));
        (self.node, self.place) = (parent, Place::SideLineStart);
        Ok(())
    }

    fn close(&mut self) -> Result<(), Cause> {
        let (replaced, _) = self.side_lines.pop().ok_or(Cause::UnopenedSideLine)?;
        let is_empty = self.place == Place::SideLineStart;
        self.release_waiting(if is_empty { replaced } else { self.node });
        (self.node, self.place) = (replaced, Place::AfterSideLine);
        Ok(())
    }

    /// No move came for the waiting notes, so they go after `node`.
    fn release_waiting(&mut self, node: NodeId) {
        let notes = self.tree.notes_mut(node);
        notes.after.append(&mut self.waiting.before);
        notes.glyphs.append(&mut self.waiting.glyphs);
    }

    fn numbered(&self, mut fault: Fault) -> Fault {
        let position = self.tree[self.node].position();
        let dots = position.turn().fold_wb(".", "...");
        fault.move_number = Some(format!("{}{dots}", position.fullmoves()));
        fault
    }
}
