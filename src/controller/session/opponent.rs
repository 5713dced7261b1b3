//! Asking an engine for the computer's move or a hint, and acting on its answer.

use std::time::Duration;

use shakmaty::{ByColor, Position};

use super::Session;
use crate::coach::review::Subject;
use crate::controller::contest::{Asked, Wanted};
use crate::controller::hand::Hand;
use crate::controller::job::{Job, Ticket};
use crate::controller::manners;
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::screen::Sheet;
use crate::engine::levels::Level;
use crate::engine::service::{Clocks, Decision, Player, Request};
use crate::model::clock::Stopwatch;
use crate::model::tree::NodeId;

impl Session {
    /// Runs after every command, so that an engine works exactly when its answer is wanted.
    pub(super) fn steer_engine(&mut self) {
        let (end, cursor) = (self.game().end(), self.game().cursor());
        let is_due = self.contest.computer_in(self.game()) == Some(self.game().side_to_play())
            && self.is_under_way();
        let has_board = self.editor.is_none() && self.aside().is_none();
        let is_stale = |asked: &mut Asked| match asked.purpose {
            Wanted::Move { .. } => !is_due || asked.node != end,
            Wanted::Hint { .. } => is_due || !has_board || asked.node != cursor,
        };
        self.jobs.extend(
            self.contest
                .asked
                .take_if(is_stale)
                .map(|_| Job::StopThinking),
        );
        if is_due && self.contest.asked.is_none() {
            self.ask_for_move();
        }
    }

    pub(super) fn is_playing(&self, engine: &str) -> bool {
        let playing = self
            .contest
            .computer
            .as_ref()
            .and_then(|computer| computer.engine.as_ref());
        self.game().is_live()
            && self
                .preferences
                .engine(engine)
                .is_ok_and(|spec| Some(&spec.name) == playing)
    }

    pub(super) fn hint(&mut self) -> Answer {
        if self.editor.is_some() {
            return Err(Refusal::Editing);
        } else if self.aside().is_some() {
            return self.exercise_hint();
        }
        self.game().check_can_move()?;
        if self.premover().is_some() {
            return Err(Refusal::ComputersMove);
        }
        match &mut self.contest.asked {
            Some(Asked {
                purpose: Wanted::Move { .. },
                ..
            }) => return Err(Refusal::ComputersMove),
            Some(asked) => asked.purpose = Wanted::Hint { is_whole: true },
            None => self.ask(
                self.game().cursor(),
                Player::Builtin(Level::MAX),
                None,
                Wanted::Hint { is_whole: false },
            ),
        }
        self.notice = None;
        Ok(self.contest.hint().map_or(Reply::Quiet, Reply::Hint))
    }

    pub(super) fn thought(&mut self, ticket: Ticket, result: Result<Decision, String>) -> Answer {
        let Some(asked) = self
            .contest
            .asked
            .as_mut()
            .filter(|asked| asked.ticket == ticket)
        else {
            return Ok(Reply::Quiet);
        };
        match result {
            Ok(decision) => asked.answer = Some(decision),
            Err(problem) => return Err(self.engine_failed(problem)),
        }
        self.contest
            .hint()
            .map_or_else(|| self.play_reply_if_due(), |hint| Ok(Reply::Hint(hint)))
    }

    pub(super) fn engine_loading(&mut self, ticket: Ticket, is_loading: bool) -> Reply {
        if let Some(asked) = self.contest.asked.as_mut().filter(|it| it.ticket == ticket) {
            asked.is_loading = is_loading;
        }
        Reply::Quiet
    }

    /// When the move that the computer has ready will be played.
    pub(super) fn reply_due(&self) -> Option<Duration> {
        match self.contest.asked {
            Some(Asked {
                purpose: Wanted::Move { not_before },
                answer: Some(_),
                ..
            }) => Some(not_before),
            _ => None,
        }
    }

    pub(super) fn play_reply_if_due(&mut self) -> Answer {
        let is_due = self.reply_due().is_some_and(|due| due <= self.world.now);
        let Some(Asked {
            node,
            answer: Some(decision),
            ..
        }) = self.contest.asked.take_if(|_| is_due)
        else {
            return Ok(Reply::Quiet);
        };
        let score = decision.score.map(|score| score.centipawns());
        self.contest.outlook.extend(score);
        let (looked_at, color) = (self.game().cursor(), self.game().side_to_play());
        self.play.go_to(node);
        self.screen.is_banner_dismissed = false;
        if self
            .contest
            .computer
            .as_ref()
            .is_some_and(|it| manners::resigns(it, &self.contest.outlook))
        {
            return self.play.change(|game| game.resign(color));
        }
        let is_offered = std::mem::take(&mut self.contest.is_draw_offered);
        let can_claim = self.game().claimable_draw().is_some();
        if score.is_some_and(|score| {
            can_claim && score <= 0
                || is_offered && manners::accepts_draw(self.game().position(), score)
        }) {
            return self.play.change(|game| game.draw());
        }
        let question = self.play.question();
        let reply = self.make_move(decision.best)?;
        if score.is_some_and(|score| score <= 0) && self.game().claimable_draw().is_some() {
            self.play.change(|game| game.draw())?;
        }
        // A second click on Resign may be on its way.
        question
            .into_iter()
            .for_each(|question| drop(self.play.ask(question)));
        if is_offered && self.game().is_live() {
            self.notice = Some(Ok(Reply::DrawDeclined));
        }
        // The user may be holding a piece for their next move, or writing about an earlier one.
        if looked_at != node
            || self
                .hand
                .selected()
                .is_some_and(|from| !self.game().position().us().contains(from))
        {
            self.hand = Hand::Empty;
        }
        if self.screen.sheet == Some(Sheet::Annotate) {
            self.play.go_to(looked_at);
            self.contest.premove = None;
        }
        Ok(reply)
    }

    fn ask_for_move(&mut self) {
        let Some(computer) = &self.contest.computer else {
            return;
        };
        let player = match computer
            .engine
            .as_ref()
            .map(|name| self.preferences.engine(name))
        {
            None => Player::Builtin(computer.level),
            Some(Ok(spec)) => Player::External(spec.clone()),
            Some(Err(unknown)) => return drop(self.engine_failed(unknown.to_string())),
        };
        let (game, now) = (self.play.game(), self.world.now);
        let left = |color| self.contest.time_left(game, color, now);
        let clocks = self.contest.time.map(|time| Clocks {
            left: ByColor::new_with(|color| left(color).unwrap_or_default()),
            increment: time.bonus(),
        });
        let pause = manners::pause_before_move(
            game.tree()[game.end()].position(),
            left(computer.color()),
            self.world.luck.f32(),
        );
        let not_before = if self.world.is_scripted {
            now
        } else {
            now + pause
        };
        self.ask(game.end(), player, clocks, Wanted::Move { not_before });
    }

    fn ask(&mut self, node: NodeId, player: Player, clocks: Option<Clocks>, purpose: Wanted) {
        let (start, moves) = Subject::up_to(self.game(), node).for_engine_at_end();
        let (ticket, seed) = (self.ticket(), self.world.luck.u64(..));
        let job = if matches!(purpose, Wanted::Hint { .. }) {
            Job::Suggest
        } else {
            Job::Think
        };
        self.jobs.push(job(Request {
            ticket,
            start,
            moves,
            player,
            clocks,
            seed,
        }
        .into()));
        self.contest.asked = Some(Asked {
            ticket,
            node,
            answer: None,
            purpose,
            is_loading: false,
        });
    }

    /// The engine gets its time back, and the game waits until the user says how to go on.
    fn engine_failed(&mut self, problem: String) -> Refusal {
        if self.contest.awaits_hint() {
            self.contest.asked = None;
            return Refusal::Failed(problem);
        }
        (
            self.contest.asked,
            self.contest.is_paused,
            self.contest.failure,
        ) = (None, true, Some(problem.clone()));
        self.contest.thinking_time = Stopwatch::default();
        Refusal::EngineFailed(problem)
    }
}
