//! What happens by itself as time passes: a flag, the computer's move, a premove, a replay.

use std::time::Duration;

use super::Session;
use crate::controller::command::Browse;
use crate::controller::replay::ReplayCommand;
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::model::clock;
use crate::model::tree::Tree;

impl Session {
    /// When a tick would next change something.
    pub fn next_tick(&self) -> Option<Duration> {
        let now = self.world.now;
        let left = self
            .contest
            .time_left(self.game(), self.game().side_to_play(), now);
        let clock = left
            .filter(|_| self.contest.is_clock_running())
            .map(|left| now + clock::until_change(left));
        let premove = self.is_premove_due().then_some(now);
        [
            self.replay.due(),
            self.reply_due(),
            self.exercise_due(),
            clock,
            premove,
        ]
        .into_iter()
        .flatten()
        .min()
    }

    /// Does at most one thing, so that each has an answer of its own.
    pub(super) fn tick(&mut self, now: Duration) -> Answer {
        let before = std::mem::replace(&mut self.world.now, now);
        self.keep_date_current();
        match self.watch_clock(before)? {
            Reply::Quiet if self.is_premove_due() => self.play_premove(),
            Reply::Quiet if self.replay.due().is_some_and(|due| due <= now) => {
                Ok(self.replay_one())
            }
            Reply::Quiet if self.exercise_due().is_some_and(|due| due <= now) => {
                Ok(self.go_on_with_exercise())
            }
            Reply::Quiet => self.play_reply_if_due(),
            reply => Ok(reply),
        }
    }

    pub(super) fn steer_replay(&mut self, command: ReplayCommand) -> Answer {
        let (tree, cursor) = (self.on_board().tree(), self.on_board().cursor());
        let is_at_end = tree[cursor].next().is_none();
        if tree[Tree::ROOT].next().is_none() {
            return Err(Refusal::Nothing("no move to replay"));
        }
        match command {
            ReplayCommand::NextSpeed => self.replay.next_speed(),
            ReplayCommand::Toggle if self.replay.pause() => {}
            ReplayCommand::Toggle | ReplayCommand::FromStart => {
                if is_at_end || command == ReplayCommand::FromStart {
                    self.play_on_board_mut().browse(Browse::First);
                }
                self.settle();
                self.contest.premove = None;
                self.replay.count_from(self.world.now);
            }
        }
        Ok(Reply::Position)
    }

    /// Shows the rest of the line: move by move in a window, and at once in a terminal.
    pub(super) fn play_out(&mut self) {
        if !self.world.is_terminal {
            self.replay.count_from(self.world.now);
        } else {
            self.play_on_board_mut().browse(Browse::Last);
        }
    }

    pub fn is_premove_due(&self) -> bool {
        self.contest.premove.is_some()
            && self.game().cursor() == self.game().end()
            && self.premover().is_none()
    }

    fn replay_one(&mut self) -> Reply {
        self.play_on_board_mut().browse(Browse::Forward);
        self.settle();
        self.sound_move();
        let cursor = self.on_board().cursor();
        if self.on_board().tree()[cursor].next().is_some() {
            self.replay.count_from(self.world.now);
        }
        Reply::Replayed(cursor)
    }
}
