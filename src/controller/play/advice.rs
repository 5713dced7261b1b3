//! The help that a player gets: a hint, and coach mode's look at their move.

use shakmaty::Move;

use super::messages::PlayJob;
use super::opponent::request;
use crate::coach::review::{Class, Subject, Verdict};
use crate::coach::train::Mistake;
use crate::controller::reply::Hint;
use crate::controller::shared::context::Context;
use crate::controller::shared::event::Event;
use crate::controller::shared::work::Pending;
use crate::engine::levels::Level;
use crate::engine::players::Player;
use crate::model::tree::NodeId;

/// A hint for the position at `node`.
#[derive(Debug)]
pub struct Advice {
    pub node: NodeId,
    pub best: Option<Move>,
    pub form: fn(Move) -> Hint,
    _job: Pending,
}

impl Advice {
    pub fn ask(cx: &mut Context) -> Self {
        let node = cx.game().cursor();
        let job = PlayJob::Suggest(request(node, Player::Builtin(Level::MAX), None, cx));
        Self {
            node,
            best: None,
            form: Hint::Piece,
            _job: cx.start(job),
        }
    }
}

/// The computer holds its reply to the move to `node`, so that a blunder can be taken back.
#[derive(Debug)]
pub struct Guard {
    node: NodeId,
    /// `None` while the engine is looking.
    pub blunder: Option<Box<Verdict>>,
    _job: Pending,
}

impl Guard {
    /// For the move that the user has just made, if coach mode is to look at it.
    pub fn of_last_move(cx: &mut Context) -> Option<Self> {
        let (game, node) = (cx.game(), cx.game().end());
        let is_before_reply = cx.boards.open.terms.is_computers_turn(game) && game.cursor() == node;
        (cx.settings.coach && is_before_reply).then(|| {
            let subject = Subject::up_to(cx.game(), node).into();
            Self {
                node,
                blunder: None,
                _job: cx.start(PlayJob::Guard(cx.settings.analyst(), subject)),
            }
        })
    }

    pub fn is_stale(&self, cx: &Context) -> bool {
        !cx.settings.coach || self.node != cx.game().end() || !cx.game().is_live()
    }

    /// `None` if the move passes.
    pub fn judged(mut self, verdict: Box<Verdict>, cx: &mut Context) -> Option<Self> {
        (verdict.class == Class::Blunder).then(|| {
            let mistake = Mistake::at(cx.game(), self.node, &verdict);
            cx.emit(Event::Mistakes(Vec::from_iter(mistake)));
            cx.emit(Event::Premove(None));
            (cx.screen.notice, cx.screen.is_banner_dismissed) = (None, false);
            self.blunder = Some(verdict);
            self
        })
    }
}
