//! The user's side of a game with an opponent or a clock.

use shakmaty::{Color, Move, Position};

use super::Session;
use crate::controller::command::{Browse, PlayCommand, Question};
use crate::controller::contest::ContestCommand;
use crate::controller::job::{Cue, Job};
use crate::controller::manners;
use crate::controller::play::read_move;
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::screen::{Sheet, Tab};
use crate::engine::eval;
use crate::engine::levels::Level;
use crate::model::clock;
use crate::model::game::GameOver;
use crate::model::legality;

impl Session {
    /// The side that Resign gives up for.
    pub fn resigner(&self) -> Color {
        self.contest
            .computer_in(self.game())
            .map_or(self.game().side_to_play(), |computer| !computer)
    }

    pub(super) fn play_command(&mut self, command: PlayCommand) -> Answer {
        let computer = self.contest.computer_in(self.game());
        let is_computers_turn = computer == Some(self.game().position().turn());
        match command {
            PlayCommand::Move(_) | PlayCommand::TypedMove(_)
                if is_computers_turn && self.blunder_warning().is_some() =>
            {
                Err(Refusal::CoachWaits)
            }
            PlayCommand::Move(attempt) if self.premover().is_some() => self.premove(attempt),
            PlayCommand::TypedMove(text) if self.premover().is_some() => self.typed_premove(text),
            PlayCommand::Move(_) | PlayCommand::TypedMove(_) if is_computers_turn => {
                Err(Refusal::ComputersMove)
            }
            PlayCommand::Move(attempt) => {
                self.make_users_move(legality::resolve(self.game().position(), attempt)?)
            }
            PlayCommand::TypedMove(text) => match read_move(self.game().position(), text) {
                Err(Refusal::TypedMove { .. }) if self.game().check_can_move().is_err() => {
                    Err(GameOver.into())
                }
                read => self.make_users_move(read?),
            },
            PlayCommand::Undo | PlayCommand::Redo => {
                self.step_history(command == PlayCommand::Undo)
            }
            PlayCommand::Draw | PlayCommand::Ask(Question::DrawOffer) if computer.is_some() => {
                self.offer_draw()
            }
            PlayCommand::Ask(question) => self.play.ask(question),
            PlayCommand::Resign => {
                let loser = self.resigner();
                self.play.change(|game| game.resign(loser))
            }
            PlayCommand::Draw => self.play.change(|game| game.draw()),
        }
    }

    pub(super) fn contest_command(&mut self, command: ContestCommand) -> Answer {
        match command {
            ContestCommand::Rematch => return self.rematch().inspect(|_| self.settle()),
            ContestCommand::Hint => return self.hint(),
            ContestCommand::Resume if self.blunder_warning().is_some() => self.contest.guard = None,
            ContestCommand::Resume
                if let Some(sitting) = self.sitting_to_resume()
                    && self.editor.is_none() =>
            {
                return self.resume_sitting(sitting);
            }
            ContestCommand::Pause if self.contest.is_paused => {
                return self.contest_command(ContestCommand::Resume);
            }
            ContestCommand::Pause if !self.contest.is_clock_running() => {
                return Err(Refusal::Nothing("no running clock to pause"));
            }
            ContestCommand::Pause => (self.contest.is_paused, self.notice) = (true, None),
            _ if !self.contest.is_paused => return Err(Refusal::Nothing("no pause to end")),
            ContestCommand::Resume | ContestCommand::UseBuiltin => {
                if let Some(computer) = &mut self.contest.computer {
                    if command == ContestCommand::UseBuiltin && computer.engine.take().is_some() {
                        computer.level = Level::MAX;
                    }
                    computer
                        .engine
                        .iter()
                        .try_for_each(|name| self.preferences.engine(name).map(drop))?;
                }
                (self.contest.is_paused, self.contest.failure, self.notice) = (false, None, None);
            }
        }
        self.screen.sheet.take_if(|sheet| *sheet == Sheet::Menu);
        Ok(Reply::Paused(self.contest.is_paused))
    }

    pub(super) fn make_users_move(&mut self, m: Move) -> Answer {
        let from = self.game().cursor();
        let reply = self.make_move(m)?;
        let claims = self.contest.claims_from.take() == Some(from);
        if claims && self.game().claimable_draw().is_some() {
            self.play.change(|game| game.draw())?;
        }
        self.guard_move();
        Ok(reply)
    }

    /// Plays `m` at the cursor, for the user or the computer, and stops the mover's clock.
    pub(super) fn make_move(&mut self, m: Move) -> Answer {
        let (game, mover) = (self.game(), self.game().position().turn());
        let next = game.tree()[game.cursor()].next();
        // Going over the main line again is only looking: its times stand, and so do the replies.
        let is_retraced = next.is_some_and(|next| game.tree()[next].played() == Some(m));
        let left = self
            .contest
            .time
            .filter(|_| game.is_live() && !is_retraced)
            .and_then(|time| {
                let now = self.contest.time_left(game, mover, self.world.now);
                let earlier = time.left_at(game.tree(), game.cursor(), mover);
                Some(
                    if game.cursor() == game.end() {
                        now?
                    } else {
                        earlier
                    } + time.bonus(),
                )
            });
        self.play.change(|game| {
            game.play(m)?;
            left.into_iter()
                .for_each(|left| game.amend_notes(|notes| clock::record(notes, left)));
            Ok(())
        })?;
        let played = self.game().cursor();
        self.sound_move();
        if !is_retraced {
            (
                self.contest.is_paused,
                self.contest.failure,
                self.contest.timed_node,
            ) = (false, None, None);
        } else if self.contest.computer_in(self.game()).is_some() {
            self.play.browse(Browse::Forward);
        }
        Ok(Reply::Moved(played))
    }

    /// Brings the side to move to the bottom, for two friends who have asked for that.
    pub(super) fn turn_board(&mut self) {
        let is_between_friends = self.contest.computer.is_none() && self.game().is_live();
        if is_between_friends && self.screen.tab == Tab::Play {
            self.screen.flipped = self.game().side_to_play().is_black();
        }
    }

    pub(super) fn sound_move(&mut self) {
        let node = &self.on_board().tree()[self.on_board().cursor()];
        self.sound(match node.played() {
            _ if node.position().is_check() => Cue::Check,
            Some(m) if m.is_capture() => Cue::Capture,
            _ => Cue::Move,
        });
    }

    pub(super) fn sound(&mut self, cue: Cue) {
        self.jobs
            .extend((!self.preferences.settings.muted).then_some(Job::Sound(cue)));
    }

    /// Moves the level after a "Match me" game, once.
    pub(super) fn count_result(&mut self) {
        let Some(computer) = self
            .contest
            .computer
            .as_mut()
            .filter(|it| it.match_me && !it.counted)
        else {
            return;
        };
        let Some(outcome) = self.play.game().outcome() else {
            return;
        };
        computer.counted = true;
        let step = outcome
            .winner
            .map_or(0, |winner| if winner == computer.color() { -1 } else { 1 });
        let next = Level::new(computer.level.number().saturating_add_signed(step));
        self.preferences.settings.new_game.level = next.unwrap_or(computer.level);
    }

    /// Against the computer a move and its reply go together, so that it is the user's turn again.
    fn step_history(&mut self, is_back: bool) -> Answer {
        let standing = |session: &Self| (session.game().end(), session.game().outcome());
        let (before, untouched) = (standing(self), self.play.clone());
        self.play.step_history(is_back)?;
        if standing(self) != before {
            while self.contest.computer_in(self.game()) == Some(self.game().side_to_play()) {
                match self.play.step_history(is_back) {
                    Ok(_) => {}
                    // Only the computer's first move was there, and it would just play again.
                    Err(nothing) if is_back => {
                        self.play = untouched;
                        return Err(nothing);
                    }
                    Err(_) => break,
                }
            }
            self.contest.is_draw_offered = false;
            self.contest.outlook.clear();
            (self.contest.timed_node, self.contest.premove) = (None, None);
        }
        Ok(Reply::Position)
    }

    fn offer_draw(&mut self) -> Answer {
        if self.game().claimable_draw().is_some() {
            return self.play.change(|game| game.draw());
        }
        // It has yet to see what the user's last move allows.
        if self.game().side_to_play() != self.resigner() {
            self.contest.is_draw_offered = true;
            return Ok(Reply::DrawOffered);
        }
        let position = self.game().tree()[self.game().end()].position();
        let score = self
            .contest
            .outlook
            .last()
            .copied()
            .unwrap_or_else(|| -eval::evaluate(position));
        if manners::accepts_draw(position, score) {
            self.play.change(|game| game.draw())
        } else if self.game().can_claim_by_moving() {
            self.contest.claims_from = Some(self.game().end());
            Ok(Reply::DrawClaimAnnounced)
        } else {
            Ok(Reply::DrawDeclined)
        }
    }
}
