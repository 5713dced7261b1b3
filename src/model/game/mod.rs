//! A game: its tree of moves, its tags, the position being looked at, and their history.

mod annotate;
mod annotator;
mod change;
mod covering;
mod history;
mod id;
mod replace;
#[cfg(test)]
pub mod tests;

use shakmaty::KnownOutcome;
use shakmaty::{Chess, Color, Move, Position};
use thiserror::Error;

pub use self::annotator::Annotator;
pub use self::covering::Wording;
use self::history::History;
pub use self::id::{GameId, ID_TAG};
use super::outcome::{Outcome, Reason, Status};
use super::tags::Tags;
use super::termination;
use super::tree::{NodeId, Tree};

#[derive(Clone, Debug)]
pub struct Game {
    tree: Tree,
    tags: Tags,
    cursor: NodeId,
    history: History,
    origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Played here: a different move replaces the main line until the game is over.
    Played,
    /// Read from a text: the main line stays, and the game may go on past an automatic draw.
    Opened,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("the game is over")]
pub struct GameOver;

impl Default for Game {
    fn default() -> Self {
        Self::new(Chess::new())
    }
}

impl Game {
    pub fn new(start: Chess) -> Self {
        Self::from_parts(Tree::new(start), Tags::default(), Origin::Played)
    }

    /// A game with no history, and the cursor at the end of its main line.
    pub fn from_parts(tree: Tree, tags: Tags, origin: Origin) -> Self {
        let cursor = tree.line_end(Tree::ROOT);
        Self {
            tree,
            tags,
            cursor,
            history: History::default(),
            origin,
        }
    }

    /// The same moves and cursor, without the history, which only this run of the program needs.
    pub fn snapshot(&self) -> Self {
        Self {
            cursor: self.cursor,
            ..Self::from_parts(self.tree.clone(), self.tags.clone(), self.origin)
        }
    }

    /// Whether there is no move and no comment: nothing that anyone would miss.
    pub fn is_blank(&self) -> bool {
        self.end() == Tree::ROOT && self.tree[Tree::ROOT].notes().after.is_empty()
    }

    /// Whether it is being played here, and is not over.
    pub fn is_live(&self) -> bool {
        !self.is_opened() && self.outcome().is_none()
    }

    pub fn is_opened(&self) -> bool {
        self.origin == Origin::Opened
    }

    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The node being looked at.
    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    /// Looks at `node`. This changes nothing, so it is not part of the history.
    pub fn go_to(&mut self, node: NodeId) {
        self.cursor = node;
    }

    /// The position at the cursor.
    pub fn position(&self) -> &Chess {
        self.tree[self.cursor].position()
    }

    /// What the rules say of the position at the cursor.
    pub fn status(&self) -> Status {
        Status::of(&self.tree, self.cursor)
    }

    /// The last node of the main line: where the game stands.
    pub fn end(&self) -> NodeId {
        self.tree.line_end(Tree::ROOT)
    }

    /// Whose move it is where the game stands, wherever the cursor is.
    pub fn side_to_play(&self) -> Color {
        self.tree[self.end()].position().turn()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::of(&self.tree, &self.tags)
    }

    /// `1-0`, `0-1`, `1/2-1/2`, or `*` while the game goes on.
    pub fn result(&self) -> &'static str {
        self.outcome().map_or("*", Outcome::result)
    }

    /// The rule under which a player could claim a draw now.
    pub fn claimable_draw(&self) -> Option<Status> {
        let status = Status::of(&self.tree, self.end());
        (status.allows_claim() && self.outcome().is_none()).then_some(status)
    }

    /// Whether the side to play has a move after which a draw can be claimed.
    pub fn can_claim_by_moving(&self) -> bool {
        let (mut tree, end) = (self.tree.clone(), self.end());
        tree[end].position().legal_moves().into_iter().any(|m| {
            let node = tree.add(end, m);
            Status::of(&tree, node).allows_claim()
        })
    }

    /// Whether any move can be made from the cursor.
    pub fn check_can_move(&self) -> Result<(), GameOver> {
        // With no move in a finished game, there is none that a side line could replace.
        let ended_unplayed = self.end() == Tree::ROOT && self.is_closed();
        let has_ended = if self.is_opened() {
            self.position().legal_moves().is_empty()
        } else {
            self.status().ends_game()
        };
        if has_ended || ended_unplayed {
            Err(GameOver)
        } else {
            Ok(())
        }
    }

    /// Plays the legal move `m` at the cursor. While the game goes on it becomes the main line,
    /// and the moves that it replaces stay as a side line. In a finished or opened game the
    /// main line stays.
    pub fn play(&mut self, m: Move) -> Result<(), GameOver> {
        self.play_line(&[m])
    }

    /// The same for several, as one step.
    pub fn play_line(&mut self, moves: &[Move]) -> Result<(), GameOver> {
        self.enter(moves, false, !self.is_opened() && !self.is_closed())
    }

    /// Whether it has an outcome that no move can follow. A result that was only typed is none:
    /// whoever enters a score sheet may start with its heading.
    pub fn is_closed(&self) -> bool {
        self.outcome().is_some() && (self.is_opened() || self.has_ended_in_play())
    }

    /// By the rules or by a stated cause, and not just by a result.
    pub fn has_ended_in_play(&self) -> bool {
        termination::is_in(&self.tags) || Status::of(&self.tree, self.end()).ends_game()
    }

    /// `None` for a game that goes on. Any stated cause of the old result goes with it.
    pub fn set_result(&mut self, result: Option<KnownOutcome>) {
        let (node, result) = (self.cursor, result.map_or("*", KnownOutcome::as_str));
        if self.result() != result {
            self.change(|change| {
                change.tags().set("Result", result);
                termination::erase(change.tags());
                node
            });
        }
    }

    /// Plays legal moves at the cursor as one step, and leaves the main line as it is. From its
    /// end they extend it, unless the game is over or `is_end_fixed`.
    pub fn explore(&mut self, moves: &[Move], is_end_fixed: bool) -> Result<(), GameOver> {
        self.enter(moves, is_end_fixed || self.outcome().is_some(), false)
    }

    fn enter(
        &mut self,
        moves: &[Move],
        is_end_fixed: bool,
        promotes: bool,
    ) -> Result<(), GameOver> {
        self.check_can_move()?;
        let is_end_fixed = is_end_fixed || self.is_closed();
        let (cursor, is_at_end) = (self.cursor, self.cursor == self.end());
        self.change(|change| {
            // A side line replaces a move, so one that goes on from the end of the game has to
            // begin by repeating the last move.
            let parent = if is_end_fixed && is_at_end {
                change.twin(cursor)
            } else {
                cursor
            };
            if promotes {
                change.drop_suggestions(parent, |first| first.as_ref() == moves.first());
            }
            let node = moves
                .iter()
                .fold(parent, |parent, &m| change.follow(parent, m));
            if promotes {
                change.promote(node);
            }
            node
        });
        Ok(())
    }

    /// Makes it `side`'s move at the end of the game, by a null move if need be.
    pub fn pass_to(&mut self, side: Color) {
        let end = self.end();
        if self.side_to_play() != side {
            self.change(|change| change.find_or_add(end, None, None).unwrap_or(end));
        }
    }

    pub fn resign(&mut self, loser: Color) -> Result<(), GameOver> {
        self.lose(loser, Reason::Resignation)
    }

    pub fn lose_on_time(&mut self, loser: Color) -> Result<(), GameOver> {
        self.lose(loser, Reason::Time)
    }

    /// Nobody loses to a side that could not mate (FIDE 5.1.2 and 6.9).
    fn lose(&mut self, loser: Color, reason: Reason) -> Result<(), GameOver> {
        let position = self.tree[self.end()].position();
        let can_mate = !position.has_insufficient_material(!loser);
        self.finish(can_mate.then_some(!loser), reason)
    }

    /// Ends the game in a draw: claimed where a rule allows that, else agreed.
    pub fn draw(&mut self) -> Result<(), GameOver> {
        let claim = self.claimable_draw().map(Reason::Position);
        self.finish(None, claim.unwrap_or(Reason::Agreement))
    }

    fn finish(&mut self, winner: Option<Color>, reason: Reason) -> Result<(), GameOver> {
        if self.outcome().is_some() {
            return Err(GameOver);
        }
        let end = self.end();
        self.change(|change| {
            Outcome { winner, reason }.record(change.tags());
            end
        });
        Ok(())
    }
}
