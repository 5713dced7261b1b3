//! The help that a player gets: a hint, and coach mode's look at their move.

use shakmaty::Position;

use super::messages::PlayJob;
use crate::coach::review::{Class, Subject, Verdict};
use crate::coach::train::Mistake;
use crate::coach::why::Advice;
use crate::controller::shared::context::Context;
use crate::controller::shared::event::Event;
use crate::controller::shared::work::Pending;
use crate::model::tree::NodeId;

/// The hints for the position at `node`.
#[derive(Debug)]
pub struct Hints {
    pub node: NodeId,
    pub advice: Option<Advice>,
    pub asked: u8,
    _job: Pending,
}

impl Hints {
    pub fn ask(cx: &mut Context) -> Self {
        let node = cx.game().cursor();
        let job = PlayJob::Suggest(Subject::up_to(cx.game(), node).into());
        Self {
            node,
            advice: None,
            asked: 1,
            _job: cx.start(job),
        }
    }
}

/// The computer holds its reply to the move to `node`, so that an error can be taken back.
#[derive(Debug)]
pub struct Guard {
    node: NodeId,
    /// `None` while the engine is looking.
    pub error: Option<Box<Verdict>>,
    _job: Pending,
}

impl Guard {
    /// For the move that the user has just made, if coach mode is to look at it.
    pub fn of_last_move(cx: &mut Context) -> Option<Self> {
        let (game, node) = (cx.game(), cx.game().end());
        let is_before_reply = awaits_computer(cx) && game.cursor() == node;
        (cx.settings.coach && is_before_reply).then(|| {
            let subject = Subject::up_to(cx.game(), node).into();
            Self {
                node,
                error: None,
                _job: cx.start(PlayJob::Guard(cx.settings.analyst(), subject)),
            }
        })
    }

    pub fn is_stale(&self, cx: &Context) -> bool {
        !cx.settings.coach || self.node != cx.game().end() || !awaits_computer(cx)
    }

    /// `None` if the move passes.
    pub fn judged(mut self, verdict: Box<Verdict>, cx: &mut Context) -> Option<Self> {
        (verdict.class >= Class::Mistake).then(|| {
            let mistake = Mistake::at(cx.game(), self.node, &verdict);
            cx.emit(Event::Mistakes(Vec::from_iter(mistake)));
            cx.emit(Event::Premove(None));
            (cx.screen.notice, cx.screen.is_banner_dismissed) = (None, false);
            self.error = Some(verdict);
            self
        })
    }
}

/// A stalemate ends the game, and is just what a beginner wants to take back.
fn awaits_computer(cx: &Context) -> bool {
    let (game, terms) = (cx.game(), &cx.boards.open.terms);
    let is_stalemate = game.tree()[game.end()].position().is_stalemate();
    terms.is_computers_turn(game) || is_stalemate && terms.computer() == Some(game.side_to_play())
}
