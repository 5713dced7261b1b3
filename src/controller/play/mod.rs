//! Playing the open game: its moves, the opponent, the clocks, and how it ends.

mod advice;
pub mod messages;
mod opponent;
mod pace;
mod start;
#[cfg(test)]
mod tests;
mod timer;
pub mod verbs;

use std::time::Duration;

use shakmaty::Chess;
use shakmaty::{Color, Move, Position};

use self::advice::{Guard, Hints};
use self::messages::{Against, PlayCommand, PlayDone, PlayRefusal, PlayReply};
use self::opponent::{Conduct, Opponent};
use self::timer::MoveTimer;
use crate::coach::review::Verdict;
use crate::controller::job::Cue;
use crate::controller::reply::{Answer, Hint, Refusal, Reply};
use crate::controller::shared::context::Context;
use crate::controller::shared::event::{Event, Request};
use crate::controller::shared::input::Question;
use crate::controller::shared::places::Tab;
use crate::controller::shared::screen::Sheet;
use crate::controller::shared::seats::Seat;
use crate::controller::shared::shown::{MoveCommand, MoveInput, Mover, Target};
use crate::controller::shared::work::Failure;
use crate::controller::shared::working_game::WorkingGame;
use crate::model::clock;
use crate::model::game::{Game, GameId, GameOver};
use crate::model::legality::Attempt;
use crate::model::rules::Rule;
use crate::model::tree::{NodeId, Tree};
use crate::settings::Skill;

#[derive(Debug, Default)]
pub struct Play {
    /// The game that all the rest is about.
    game_id: GameId,
    timer: MoveTimer,
    opponent: Opponent,
    hints: Option<Hints>,
    guard: Option<Guard>,
    is_paused: bool,
    /// Why the engine gave no move.
    failure: Option<Failure>,
    /// Where the game stood when the board was last turned to the player.
    turned_at: Option<NodeId>,
    /// The new game that waits for its opponent's network. Any other game calls it off.
    after_download: Option<PlayCommand>,
    /// The first move of its kind that the user has seen.
    novelty: Option<(Rule, NodeId)>,
}

impl Play {
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    pub fn is_thinking(&self) -> bool {
        self.opponent.turn.is_some() || self.guard.is_some() && self.coach_warning().is_none()
    }

    /// The time that this takes is not the engine's.
    pub fn is_engine_loading(&self) -> bool {
        self.opponent.turn.as_ref().is_some_and(|it| it.is_loading)
    }

    /// The verdict on the user's last move, while the game waits for their word on it.
    pub fn coach_warning(&self) -> Option<&Verdict> {
        self.guard.as_ref()?.error.as_deref()
    }

    pub fn hint(&self) -> Option<Hint> {
        let hints = self.hints.as_ref()?;
        Some(Hint {
            advice: hints.advice.clone()?,
            number: hints.asked,
        })
    }

    pub fn awaits_hint(&self) -> bool {
        self.hints.is_some() && self.hint().is_none()
    }

    pub fn is_clock_running(&self) -> bool {
        self.timer.is_running()
    }

    pub fn clock(&self, color: Color, cx: &Context) -> Option<Duration> {
        self.timer.face(&cx.boards.open, color, cx.world.now)
    }

    pub(super) fn spent(&self, now: Duration) -> Duration {
        self.timer.spent(now)
    }

    /// A clock that had started comes back paused.
    pub(super) fn resumed(spent: Duration, cx: &Context) -> Self {
        let (open, game) = (&cx.boards.open, cx.game());
        Self {
            game_id: open.id(),
            timer: MoveTimer::stopped_at(spent, game.end()),
            is_paused: open.terms.time.is_some() && game.is_live() && game.end() != Tree::ROOT,
            ..Self::default()
        }
    }

    pub(super) fn run(&mut self, command: PlayCommand, cx: &mut Context) -> Answer {
        let reply = match command {
            PlayCommand::New(
                _,
                Some(Against {
                    maia: Some(maia),
                    engine: None,
                    ..
                }),
                _,
            ) if !cx.world.networks.contains(&maia) => {
                self.after_download = Some(command);
                cx.emit(Request::Download(maia));
                return Ok(Reply::Quiet);
            }
            PlayCommand::New(start, against, time) => start::new_game(start, against, time, cx)?,
            PlayCommand::Enter => {
                let reply = cx.start_from(Chess::new())?;
                cx.screen.open(Some(Sheet::Details));
                return Ok(reply);
            }
            PlayCommand::From(position, own) => start::from(*position, own, cx)?,
            PlayCommand::Rematch => start::rematch(cx)?,
            PlayCommand::Ask(question) => self.conclude(question, false, cx)?,
            PlayCommand::Resign => self.conclude(Question::Resign, true, cx)?,
            PlayCommand::Draw => self.conclude(Question::DrawOffer, true, cx)?,
            PlayCommand::Pause if self.is_paused => self.resume(false, cx)?,
            PlayCommand::Pause if self.timer.is_running() => self.set_paused(true, cx),
            PlayCommand::Pause => return Err(PlayRefusal::NoRunningClock.into()),
            PlayCommand::Resume => self.resume(false, cx)?,
            PlayCommand::UseBuiltin => self.resume(true, cx)?,
        };
        self.follow(cx);
        Ok(reply)
    }

    pub(super) fn take(&mut self, command: MoveCommand, cx: &mut Context) -> Answer {
        let reply = match command {
            MoveCommand::Play(input) => self.take_move(&input, cx)?,
            MoveCommand::Undo => self.step_history(true, cx)?,
            MoveCommand::Redo => self.step_history(false, cx)?,
            MoveCommand::Hint => return self.give_hint(cx),
        };
        if cx.boards.shown().target == Target::Game && cx.boards.tab() != Tab::Play {
            cx.show_tab(Tab::Play);
        }
        cx.settle();
        self.follow(cx);
        Ok(reply)
    }

    pub(super) fn follow_download(&mut self, cx: &mut Context) -> Answer {
        self.after_download
            .take()
            .map_or(Ok(Reply::Noted), |it| self.run(it, cx))
    }

    /// The user made it a while ago, so what they have read or opened since stays in sight.
    pub(super) fn take_premove(&mut self, attempt: Attempt, cx: &mut Context) -> Answer {
        self.take_move(&MoveInput::Squares(attempt), cx)
    }

    pub(super) fn finish(&mut self, done: PlayDone, cx: &mut Context) -> Answer {
        let mut answer = Ok(Reply::Quiet);
        match (done, &mut self.opponent.turn, &mut self.hints) {
            (PlayDone::Loading(is_loading), Some(turn), _) => turn.is_loading = is_loading,
            (PlayDone::Thought(Ok(decision)), Some(_), _) => {
                self.opponent.take_decision(decision, cx);
                answer = self.reply_if_due(cx);
            }
            (PlayDone::Thought(Err(failure)), ..) => {
                self.stop_for(failure.clone());
                cx.screen.notice = None;
                answer = Err(PlayRefusal::EngineFailed(failure).into());
            }
            (PlayDone::Suggested(Ok(advice)), _, Some(hints)) => {
                hints.advice = Some(advice);
                answer = Ok(self.hint().map_or(Reply::Quiet, Reply::Hint));
            }
            (PlayDone::Suggested(Err(failure)), ..) => {
                (self.hints, answer) = (None, Err(failure.into()))
            }
            // An engine that fails costs the warning, and not the game.
            (PlayDone::Guarded(result), ..) => {
                self.guard = self.guard.take().and_then(|it| it.judged(result.ok()?, cx));
                if self.guard.is_some() && cx.boards.shown().target == Target::Game {
                    answer = Ok(PlayReply::Warning.into());
                }
            }
            _ => {}
        }
        self.follow(cx);
        answer
    }

    /// However the game has changed, the clock and the engines follow from how it stands.
    pub(super) fn follow(&mut self, cx: &mut Context) {
        if self.game_id != cx.boards.open.id() {
            *self = Self {
                game_id: cx.boards.open.id(),
                ..Self::default()
            };
        }
        self.guard.take_if(|guard| guard.is_stale(cx));
        if let Err(failure) = self.opponent.follow(self.is_under_way(cx), &self.timer, cx) {
            self.stop_for(failure);
        }
        let is_of_use = !self.is_thinking() && cx.boards.check_open_game_is_shown().is_ok();
        self.hints
            .take_if(|it| !is_of_use || it.node != cx.game().cursor());
        let may_run = self.is_under_way(cx) && !self.is_engine_loading();
        self.timer.follow(&cx.boards.open, may_run, cx.world.now);
        self.turn_board(cx);
        self.notice_novelty(cx);
    }

    /// It is explained until both sides have moved on.
    pub fn novelty(&self, game: &Game) -> Option<Rule> {
        let (rule, node) = self.novelty?;
        game.tree()
            .ancestry(game.cursor())
            .take(2)
            .any(|it| it == node)
            .then_some(rule)
    }

    fn notice_novelty(&mut self, cx: &mut Context) {
        let (game, is_expert) = (cx.game(), cx.settings.skill >= Some(Skill::Club));
        let is_seen =
            cx.boards.shown().target == Target::Game && !cx.world.is_terminal && !game.is_opened();
        let (node, rule) = (
            game.cursor(),
            game.tree()[game.cursor()].played().and_then(Rule::of),
        );
        if let Some(rule) =
            rule.filter(|it| is_seen && !is_expert && !cx.settings.explained.contains(it))
        {
            self.novelty = Some((rule, node));
            cx.settings.explained.push(rule);
        }
    }

    pub(super) fn end(&mut self, cx: &mut Context) {
        (self.is_paused, self.failure, self.hints) = (false, None, None);
        cx.screen.question = None;
        start::count_result(cx);
        cx.sound(Cue::End);
    }

    /// When the clock's face changes, or the computer moves.
    pub(super) fn due(&self, cx: &Context) -> Option<Duration> {
        let left = self.timer.running_down(&cx.boards.open, cx.world.now);
        let change = left.map(|left| cx.world.now + clock::until_change(left));
        change.into_iter().chain(self.opponent.due()).min()
    }

    /// Calls a fallen flag, warns of low time and plays the computer's move, for the time since `before`.
    pub(super) fn tick(&mut self, before: Duration, cx: &mut Context) -> Answer {
        start::keep_date_current(cx);
        let (open, player) = (&cx.boards.open, cx.game().side_to_play());
        let [then, now] = [before, cx.world.now].map(|time| self.timer.running_down(open, time));
        let low = open.terms.time.map(|time| time.low());
        if now == Some(Duration::ZERO) {
            cx.boards.open.edit(|game| game.lose_on_time(player))?;
            cx.settle();
            return Ok(Reply::Position);
        } else if now < low && then >= low && open.terms.seats[player] == Seat::Person {
            cx.sound(Cue::LowTime);
        }
        self.reply_if_due(cx)
    }

    /// Whether the clocks run and the seats are asked for their moves. All wait for a user who is
    /// doing something else on the board.
    fn is_under_way(&self, cx: &Context) -> bool {
        let is_attended = cx.boards.shown().target == Target::Game;
        is_attended && cx.game().is_live() && !self.is_paused && self.guard.is_none()
    }

    /// Brings the side to move to the bottom, for two friends who have asked for that.
    fn turn_board(&mut self, cx: &mut Context) {
        let end = cx.settings.turn_board.then(|| cx.game().end());
        let is_news = std::mem::replace(&mut self.turned_at, end) != end && end.is_some();
        let is_friendly = cx.boards.open.terms.computer().is_none() && cx.game().is_live();
        if is_news && is_friendly && cx.boards.tab() == Tab::Play {
            cx.boards.open.flipped = cx.game().side_to_play().is_black();
        }
    }

    /// The engine gets its time back, and the game waits until the user says how to go on.
    fn stop_for(&mut self, failure: Failure) {
        (self.is_paused, self.failure, self.timer) = (true, Some(failure), MoveTimer::default());
    }

    fn set_paused(&mut self, is_paused: bool, cx: &mut Context) -> Reply {
        (self.is_paused, self.failure, cx.screen.notice) = (is_paused, None, None);
        cx.screen.shut(&Sheet::Menu);
        PlayReply::Paused(is_paused).into()
    }

    fn resume(&mut self, with_builtin: bool, cx: &mut Context) -> Answer {
        let seat = &cx.boards.open.terms.seats[!cx.boards.open.terms.own_side(cx.game())];
        match cx.terms_to_resume().filter(|_| cx.boards.setup.is_none()) {
            _ if !with_builtin && self.coach_warning().is_some() => self.guard = None,
            Some(terms) if !with_builtin => start::play_on(terms, cx),
            _ if !self.is_paused => return Err(PlayRefusal::NoPause.into()),
            _ if with_builtin && cx.boards.aside().is_some() => return Err(Refusal::GameIsAside),
            _ if with_builtin => start::seat_builtin(&mut cx.boards.open),
            _ if let Seat::Engine(name) = seat => drop(cx.engine(name)?),
            _ => {}
        }
        Ok(self.set_paused(false, cx))
    }

    fn take_move(&mut self, input: &MoveInput, cx: &mut Context) -> Answer {
        let (game, from) = (cx.game(), cx.game().cursor());
        if cx.boards.open.terms.computer_in(game) == Some(game.position().turn()) {
            return self.premove(input, cx);
        }
        let resolved = match cx.boards.open.terms.is_free() {
            true => input.resolve_line(game.position()),
            false => input.resolve(game.position()).map(|m| vec![m]),
        };
        if let Err(Refusal::TypedMove { .. }) = resolved {
            game.check_can_move()?;
        }
        let reply = match resolved?[..] {
            [m] => self.make_move(m, cx)?,
            ref line => {
                cx.boards.open.edit(|game| game.play_line(line))?;
                cx.sound_move();
                Reply::Moved(cx.game().cursor())
            }
        };
        if self.opponent.claims_from.take() == Some(from) {
            claim_draw(cx)?;
        }
        self.guard = Guard::of_last_move(cx).or(self.guard.take());
        Ok(reply)
    }

    /// Typed, it is read as if the computer had passed.
    fn premove(&self, input: &MoveInput, cx: &mut Context) -> Answer {
        let attempt = match (cx.boards.shown().mover, input) {
            _ if self.coach_warning().is_some() => return Err(PlayRefusal::CoachWaits.into()),
            (Mover::Ahead(_), MoveInput::Squares(attempt)) => *attempt,
            (Mover::Ahead(_), MoveInput::Text(_) | MoveInput::Words(_)) => {
                let passed = cx.game().position().clone().swap_turn();
                let m = input.resolve(&passed.map_err(|_| Refusal::ComputersMove)?)?;
                Attempt {
                    from: m.from().unwrap_or(m.to()),
                    to: m.to(),
                    promotion: m.promotion(),
                }
            }
            _ => return Err(Refusal::ComputersMove),
        };
        cx.emit(Event::Premove(Some(attempt)));
        Ok(PlayReply::Premoved.into())
    }

    /// Plays `m` at the cursor, for the user or the computer, and stops the mover's clock.
    fn make_move(&mut self, m: Move, cx: &mut Context) -> Answer {
        let open = &mut cx.boards.open;
        let (tree, cursor) = (open.game().tree(), open.game().cursor());
        // Going over the main line again is only looking: its times stand, and so do the replies.
        let is_retraced = tree[cursor].next().and_then(|it| tree[it].played()) == Some(m);
        let left = self.timer.after_move(open, cx.world.now);
        open.edit(|game| game.play(m))?;
        let played = open.game().cursor();
        if let Some(left) = left.filter(|_| !is_retraced) {
            open.edit(|game| game.amend_notes(|notes| clock::record(notes, left)));
        }
        cx.sound_move();
        if !is_retraced {
            (self.is_paused, self.failure, self.timer) = (false, None, MoveTimer::default());
        } else if cx.boards.open.terms.computer_in(cx.game()).is_some() {
            let reply = cx.game().tree()[played].next();
            cx.boards.open.go_to(reply.unwrap_or(played));
        }
        Ok(Reply::Moved(played))
    }

    fn reply_if_due(&mut self, cx: &mut Context) -> Answer {
        let Some(conduct) = self.opponent.take_turn(&cx.boards.open, cx.world.now) else {
            return Ok(Reply::Quiet);
        };
        let (looked_at, color) = (cx.game().cursor(), cx.game().side_to_play());
        // The user may hold a piece for their next move, but not one of an earlier position.
        if looked_at != cx.game().end() {
            cx.emit(Event::Settled);
        }
        cx.screen.is_banner_dismissed = false;
        cx.boards.open.go_to_end();
        let mut reply = Reply::Position;
        match conduct {
            Conduct::Resign => cx.boards.open.edit(|game| game.resign(color))?,
            Conduct::Draw => cx.boards.open.edit(Game::draw)?,
            Conduct::Move(best, claims, declines) => {
                reply = self.make_move(best, cx)?;
                if claims {
                    claim_draw(cx)?;
                }
                if declines && cx.game().is_live() {
                    cx.screen.notice = Some(Ok(PlayReply::DrawDeclined.into()));
                }
                if cx.screen.sheet == Some(Sheet::Annotate) {
                    cx.boards.open.go_to(looked_at);
                }
            }
        }
        Ok(reply)
    }

    /// Against the computer a move and its reply go together, so that it is the user's turn again.
    fn step_history(&mut self, is_back: bool, cx: &mut Context) -> Answer {
        let (before, open) = (cx.boards.open.clone(), &mut cx.boards.open);
        let standing = |open: &WorkingGame| (open.game().end(), open.game().outcome());
        open.step_history(is_back)?;
        if standing(open) != standing(&before) {
            while open.terms.is_computers_turn(open.game()) {
                match open.step_history(is_back) {
                    Ok(_) => {}
                    // Only the computer's first move was there, and it would just play again.
                    Err(nothing) if is_back => {
                        *open = before;
                        return Err(nothing);
                    }
                    Err(_) => break,
                }
            }
            (self.opponent, self.timer) = Default::default();
            cx.emit(Event::Premove(None));
        }
        Ok(Reply::Position)
    }

    fn give_hint(&mut self, cx: &mut Context) -> Answer {
        cx.game().check_can_move()?;
        if self.is_thinking() || matches!(cx.boards.shown().mover, Mover::Ahead(_)) {
            return Err(Refusal::ComputersMove);
        }
        match &mut self.hints {
            Some(hints) => hints.asked = hints.asked.saturating_add(1),
            None => self.hints = Some(Hints::ask(cx)),
        }
        cx.screen.notice = None;
        Ok(self.hint().map_or(Reply::Quiet, Reply::Hint))
    }

    /// Resigns or draws. Unless the user `is_sure`, or the computer has the say, it asks first.
    fn conclude(&mut self, question: Question, is_sure: bool, cx: &mut Context) -> Answer {
        cx.boards.check_open_game_is_shown()?;
        let (open, mut reply) = (&mut cx.boards.open, Reply::Position);
        let own = open.terms.own_side(open.game());
        match (question, open.terms.computer_in(open.game())) {
            (Question::DrawOffer, Some(_)) => match self.opponent.answer_draw_offer(open) {
                Some(answer) => reply = answer.into(),
                None => open.edit(Game::draw)?,
            },
            (Question::DrawOffer, _) if is_sure => open.edit(Game::draw)?,
            (Question::Resign, _) if is_sure => open.edit(|game| game.resign(own))?,
            _ if open.game().outcome().is_some() => return Err(GameOver.into()),
            _ => {
                // The question is about the game as it stands, so that is what the board must show.
                open.go_to_end();
                reply = Reply::Quiet;
            }
        }
        cx.settle();
        cx.screen.question = (reply == Reply::Quiet).then_some(question);
        Ok(reply)
    }
}

/// Does nothing if there is none to claim.
fn claim_draw(cx: &mut Context) -> Result<(), GameOver> {
    match cx.game().claimable_draw() {
        Some(_) => cx.boards.open.edit(Game::draw),
        None => Ok(()),
    }
}
