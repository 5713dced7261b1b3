//! Growing a tree from moves, side lines, comments and marks.

use shakmaty::{Chess, Position};

use super::spelling::{Meaning, Speller};
use crate::model::notation::MoveError;
use crate::model::notes::Notes;
use crate::model::tree::{NodeId, Tree};
use crate::pgn::error::{Cause, Fault};
use crate::pgn::lex::result::Verdict;
use crate::pgn::lex::{Gap, Kind, Token, comment};
use crate::pgn::limits::{Limit, MOVES, NESTING};

pub struct Moves {
    tree: Tree,
    /// The last move read, or at the start of a side line, the move before the one replaced.
    node: NodeId,
    place: Place,
    /// For each open side line: the move that it replaces, and where its bracket is.
    side_lines: Vec<(NodeId, usize)>,
    /// Comments and marks that wait for the next move.
    waiting: Notes,
    count: usize,
    speller: Speller,
    verdict: Option<Verdict>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    GameStart,
    SideLineStart,
    AfterMove,
    AfterSideLine,
}

impl Moves {
    pub fn new(start: Chess, tokens: usize) -> Self {
        Self {
            tree: Tree::with_capacity(start, tokens.min(1024)),
            node: Tree::ROOT,
            place: Place::GameStart,
            side_lines: Vec::new(),
            waiting: Notes::default(),
            count: 0,
            speller: Speller::default(),
            verdict: None,
        }
    }

    /// Stops at the first fault.
    pub fn read(&mut self, mut tokens: &[Token]) -> Result<(), Fault> {
        while let Some(token) = tokens.first() {
            let used = self
                .read_first(token, tokens)
                .map_err(|it| self.numbered(it))?;
            tokens = &tokens[used..];
        }
        let Some(&(replaced, offset)) = self.side_lines.last() else {
            return Ok(());
        };
        self.release_waiting(self.node);
        self.node = self.tree[replaced].parent().unwrap_or(replaced);
        Err(self.numbered(Fault::new(offset, "(", Cause::UnclosedSideLine)))
    }

    pub fn finish(mut self) -> (Tree, Option<Verdict>) {
        self.release_waiting(self.node);
        (self.tree, self.verdict)
    }

    /// Reads `token`, the first of `tokens`, and returns how many of them that took.
    fn read_first(&mut self, token: &Token, tokens: &[Token]) -> Result<usize, Fault> {
        let done = match token.kind {
            Kind::Word => return self.read_word(token, tokens),
            Kind::Fen if self.place != Place::GameStart => Err(MoveError::Unreadable.into()),
            Kind::Number if self.is_stray_number(token) => Err(MoveError::Unreadable.into()),
            Kind::Number | Kind::Tag | Kind::Fen => Ok(()),
            Kind::Open => self.open(token.start),
            Kind::Close => self.close(),
            Kind::Result(verdict) if self.side_lines.is_empty() => {
                self.verdict = Some(verdict);
                Ok(())
            }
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

    fn read_word(&mut self, token: &Token, tokens: &[Token]) -> Result<usize, Fault> {
        let reading = self
            .speller
            .read(self.tree[self.node].position(), token, tokens)?;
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
        if !reading.glyphs.is_empty() {
            self.add_glyphs(reading.glyphs);
        }
        Ok(reading.tokens)
    }

    fn arrive_at(&mut self, node: NodeId) {
        if self.place != Place::AfterMove {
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

    fn add_glyphs(&mut self, glyphs: Vec<u8>) {
        let notes = match self.place {
            Place::GameStart | Place::SideLineStart => &mut self.waiting,
            Place::AfterMove | Place::AfterSideLine => self.tree.notes_mut(self.node),
        };
        notes.glyphs.extend(glyphs);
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
