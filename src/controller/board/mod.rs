//! The board: the piece in hand, premoves, arrows, notes, and going through the moves.
//!
//! It works on what is shown, and does not ask what that is.

pub mod hand;
pub mod messages;
pub mod replay;
#[cfg(test)]
mod tests;
pub mod verbs;

use std::mem::take;
use std::time::Duration;

use shakmaty::{Move, Role, Square};

use self::hand::{Hand, Rules};
use self::messages::{Annotation, BoardCommand, BoardRefusal, BoardReply, Browse, ReplayCommand};
use self::replay::Replay;
use crate::coach::review::Review;
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::shared::context::Context;
use crate::controller::shared::event::{Event, Request};
use crate::controller::shared::input::Pointer;
use crate::controller::shared::shown::{MoveInput, Mover, Target};
use crate::model::game::{Game, GameId};
use crate::model::legality::{self, Attempt, Illegal};
use crate::model::notes::{Drawing, Ink};
use crate::model::tree::{NodeId, Tree};

#[derive(Debug, Default)]
pub struct BoardControl {
    /// The game that all the rest is about.
    game_id: GameId,
    hand: Hand,
    /// Where an arrow is being drawn from.
    sketch: Option<(Square, Ink)>,
    /// With the position that it was made in.
    premove: Option<(Attempt, NodeId)>,
    replay: Replay,
    /// The move that the next one is to replace.
    replaced: Option<NodeId>,
}

impl BoardControl {
    pub fn hand(&self) -> Hand {
        self.hand
    }

    pub fn replay(&self) -> Replay {
        self.replay
    }

    pub fn premove(&self) -> Option<Attempt> {
        Some(self.premove?.0)
    }

    /// The arrow or circle that letting go of the right button on `to` would add.
    pub fn sketch(&self, to: Option<Square>) -> Option<Drawing> {
        let ((from, ink), to) = self.sketch.zip(to)?;
        Some(Drawing { from, to, ink })
    }

    /// When a premove or a replay has its next move to play.
    pub fn due(&self, cx: &Context) -> Option<Duration> {
        let premove = self.due_premove(cx).map(|_| cx.world.now);
        premove.or(self.replay.due())
    }

    pub(super) fn run(&mut self, command: BoardCommand, cx: &mut Context) -> Answer {
        match command {
            BoardCommand::Replace(input) => self.start_replacing(input.map(MoveInput::Text), cx),
            BoardCommand::Annotate(annotation) => annotate(annotation, cx),
            BoardCommand::Browse(step) => {
                cx.boards.check_no_setup()?;
                self.premove = None;
                browse(step, cx);
                cx.settle();
                Ok(Reply::Position)
            }
            BoardCommand::Replay(command) => self.steer_replay(command, cx),
            BoardCommand::StartFrom(position) => cx.start_from(*position),
            BoardCommand::Read(readout) => Ok(BoardReply::Read(readout).into()),
            BoardCommand::Flip => {
                cx.boards.current_mut().flipped ^= true;
                Ok(BoardReply::Flipped.into())
            }
        }
    }

    /// `under` is the square under the pointer.
    pub(super) fn point(&mut self, at: Pointer, under: Option<Square>, cx: &mut Context) -> Answer {
        let (shown, always_queen) = (cx.boards.shown(), cx.settings.always_queen);
        let (rules, mut attempt) = (
            Rules {
                shown,
                always_queen,
            },
            None,
        );
        match at {
            Pointer::Press(point) => {
                if under.is_some() {
                    self.replay.pause();
                    self.premove = None;
                }
                let square = under.filter(|_| shown.mover != Mover::Nobody);
                attempt = self.hand.press(rules, square, point)?;
            }
            Pointer::Move(point) => self.hand.travel(point),
            Pointer::Release(point) => attempt = self.hand.release(rules, under, point)?,
            Pointer::RightPress(_, ink) => {
                // With a piece in hand or a premove, the right button only lets go of it.
                let is_free = self.premove.take().is_none() & (take(&mut self.hand) == Hand::Empty);
                self.sketch = under.filter(|_| is_free).map(|square| (square, ink));
            }
            Pointer::RightRelease(_) => match self.sketch(under) {
                Some(drawing) => return annotate(Annotation::ToggleDrawing(drawing), cx),
                None => self.sketch = None,
            },
        }
        if let Some(attempt) = attempt {
            cx.emit(Request::Move(MoveInput::Squares(attempt)));
        }
        Ok(Reply::Quiet)
    }

    /// A click, but one that always answers, since its result may not be seen.
    pub(super) fn choose(&mut self, square: Square, cx: &mut Context) -> Answer {
        cx.screen.drop_words();
        let (shown, always_queen) = (cx.boards.shown(), cx.settings.always_queen);
        if shown.mover == Mover::Nobody {
            return Err(BoardRefusal::NobodyMoves.into());
        }
        self.replay.pause();
        self.premove = None;
        let Some(attempt) = self.hand.choose(
            Rules {
                shown,
                always_queen,
            },
            square,
        )?
        else {
            return Ok(BoardReply::Hand.into());
        };
        cx.emit(Request::Move(MoveInput::Squares(attempt)));
        Ok(Reply::Quiet)
    }

    pub(super) fn is_replacing(&self) -> bool {
        self.replaced.is_some()
    }

    /// Takes the move that [`Self::is_replacing`] waits for.
    pub(super) fn replace(&mut self, input: &MoveInput, cx: &mut Context) -> Answer {
        let m = input.resolve(cx.game().position())?;
        self.replaced
            .take()
            .into_iter()
            .for_each(|it| cx.boards.open.go_to(it));
        Ok(replace(m, cx))
    }

    fn start_replacing(&mut self, input: Option<MoveInput>, cx: &mut Context) -> Answer {
        check_is_free(cx)?;
        let (tree, node) = (cx.game().tree(), cx.game().cursor());
        let parent = tree[node].parent().ok_or(BoardRefusal::AtFirstPosition)?;
        if let Some(input) = input {
            return Ok(replace(input.resolve(tree[parent].position())?, cx));
        }
        cx.boards.open.go_to(parent);
        cx.settle();
        self.replaced = Some(node);
        Ok(BoardReply::AwaitsReplacement(node).into())
    }

    /// A held piece and a premove outlast the computer's move, and little else.
    pub(super) fn follow(&mut self, cx: &Context) {
        let (shown, game, id) = (cx.boards.shown(), cx.on_board(), cx.boards.current().id());
        if std::mem::replace(&mut self.game_id, id) != id {
            (self.premove, self.replaced) = (None, None);
            self.let_go();
        }
        self.replaced.take_if(|it| {
            shown.target == Target::Setup || !game.tree()[game.cursor()].children().contains(it)
        });
        if let Some(from) = self.hand.selected()
            && !shown.movable().contains(from)
        {
            self.hand = Hand::Empty;
        }
        let goes_on = shown.target == Target::Game && game.is_live() && game.cursor() == game.end();
        let latest = [Some(game.end()), game.tree()[game.end()].parent()];
        self.premove
            .take_if(|(_, node)| !goes_on || !latest.contains(&Some(*node)));
    }

    /// Plays the premove if it has turned out legal, or else the next move of the replay.
    pub(super) fn tick(&mut self, cx: &mut Context) -> Reply {
        let Some(mut attempt) = self.due_premove(cx) else {
            self.replay_from(Some(Browse::Forward), cx);
            cx.sound_move();
            return BoardReply::Replayed(cx.on_board().cursor()).into();
        };
        self.premove = None;
        let resolve = |attempt| legality::resolve(cx.on_board().position(), attempt);
        if resolve(attempt) == Err(Illegal::PromotionNeeded) {
            attempt.promotion = Some(Role::Queen);
        }
        if resolve(attempt).is_err() {
            return BoardReply::PremoveDropped.into();
        }
        cx.emit(Event::PremoveDue(attempt));
        Reply::Quiet
    }

    pub(super) fn set_premove(&mut self, attempt: Option<Attempt>, cx: &Context) {
        self.premove = attempt.map(|attempt| (attempt, cx.on_board().cursor()));
    }

    /// Shows the rest of the line: move by move in a window, and at once in a terminal.
    pub(super) fn play_out(&mut self, cx: &mut Context) {
        self.replay_from(cx.world.is_terminal.then_some(Browse::Last), cx);
    }

    pub(super) fn let_go(&mut self) {
        (self.hand, self.sketch) = (Hand::Empty, None);
        self.replay.pause();
    }

    /// Drops one gesture, or stops the replay. `false` if there is neither.
    pub(super) fn cancel(&mut self) -> bool {
        take(&mut self.hand) != Hand::Empty
            || self.sketch.take().is_some()
            || self.premove.take().is_some()
            || self.replaced.take().is_some()
            || self.replay.pause()
    }

    fn due_premove(&self, cx: &Context) -> Option<Attempt> {
        let attempt = self.premove()?;
        (cx.boards.shown().mover == Mover::SideToMove).then_some(attempt)
    }

    fn steer_replay(&mut self, command: ReplayCommand, cx: &mut Context) -> Answer {
        cx.boards.check_no_setup()?;
        let (tree, cursor) = (cx.on_board().tree(), cx.on_board().cursor());
        match command {
            _ if tree[Tree::ROOT].next().is_none() => {
                return Err(BoardRefusal::NoMoveToReplay.into());
            }
            ReplayCommand::NextSpeed => self.replay.next_speed(),
            ReplayCommand::Toggle if self.replay.pause() => {}
            ReplayCommand::Toggle if tree[cursor].next().is_some() => self.replay_from(None, cx),
            _ => self.replay_from(Some(Browse::First), cx),
        }
        Ok(Reply::Position)
    }

    /// Takes `step`, and counts the time to the move after it if there is one.
    fn replay_from(&mut self, step: Option<Browse>, cx: &mut Context) {
        step.into_iter().for_each(|step| browse(step, cx));
        cx.screen.settle();
        self.let_go();
        self.premove = None;
        let game = cx.on_board();
        if game.tree()[game.cursor()].next().is_some() {
            self.replay.count_from(cx.world.now);
        }
    }
}

fn browse(step: Browse, cx: &mut Context) {
    let game = cx.on_board();
    let (tree, cursor) = (game.tree(), game.cursor());
    let parent = tree[cursor].parent();
    let node = match step {
        Browse::First => Tree::ROOT,
        Browse::Back => parent.unwrap_or(cursor),
        Browse::Forward => tree[cursor].next().unwrap_or(cursor),
        // At the end of a side line, Last goes on to where the game stands.
        Browse::Last if tree[cursor].next().is_none() => game.end(),
        Browse::Last => tree.line_end(cursor),
        Browse::OtherLine => {
            let siblings = parent.map_or(&[][..], |it| tree[it].children());
            let place = siblings.iter().position(|&it| it == cursor);
            place.map_or(cursor, |place| siblings[(place + 1) % siblings.len()])
        }
        Browse::To(node) => node,
    };
    cx.boards.current_mut().go_to(node);
}

/// Arrows can be drawn on any board, and all else is for the open game.
fn annotate(annotation: Annotation, cx: &mut Context) -> Answer {
    match annotation {
        Annotation::ToggleDrawing(_) => cx.boards.check_no_setup()?,
        Annotation::Result(_) => check_is_free(cx)?,
        _ => cx.boards.check_open_game_is_shown()?,
    }
    let board = cx.boards.current_mut();
    let is_first = board.game().cursor() == Tree::ROOT;
    match annotation {
        Annotation::ToggleGlyph(_) | Annotation::DeleteFromHere if is_first => {
            return Err(BoardRefusal::AtFirstPosition.into());
        }
        Annotation::Comment(text) => board.edit(|game| game.set_comment(&text)),
        Annotation::ToggleGlyph(glyph) => {
            board.edit(|game| game.edit_notes(|it| it.toggle_glyph(glyph)))
        }
        Annotation::ToggleDrawing(drawing) => {
            board.edit(|game| game.edit_notes(|it| it.toggle_drawing(drawing)))
        }
        Annotation::Tag(name, value) => board.set_tag(&name, &value),
        Annotation::Result(result) => board.set_result(result),
        Annotation::PromoteLine if board.edit(Game::promote_line) => {}
        Annotation::PromoteLine => return Err(BoardRefusal::NoSideLine.into()),
        Annotation::DeleteFromHere => board.edit(Game::delete_from_here),
    }
    cx.settle();
    Ok(Reply::Noted)
}

fn check_is_free(cx: &Context) -> Result<(), Refusal> {
    cx.boards.check_open_game_is_shown()?;
    Ok((cx.boards.open.terms.is_free().then_some(())).ok_or(BoardRefusal::NotFree)?)
}

/// A review's verdicts are about the old positions, and so are not carried over.
fn replace(m: Move, cx: &mut Context) -> Reply {
    let own = Review::erased_from(cx.game());
    let lost = cx.boards.open.edit(|game| game.replace_move(m, own.tree()));
    cx.sound_move();
    cx.settle();
    BoardReply::Replaced(lost).into()
}
