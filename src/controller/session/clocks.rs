//! Running the clocks of the open game.

use std::time::Duration;

use shakmaty::Color;

use super::Session;
use crate::controller::job::Cue;
use crate::controller::reply::{Answer, Reply};
use crate::controller::screen::Tab;
use crate::model::clock::{self, Stopwatch};
use crate::model::tree::Tree;

impl Session {
    /// What the clock of `color` shows: its time now, or as recorded at the position shown.
    pub fn clock(&self, color: Color) -> Option<Duration> {
        let game = self.game();
        match self.contest.time {
            Some(_) if game.is_live() || game.cursor() == game.end() => {
                self.contest.time_left(game, color, self.world.now)
            }
            Some(time) => Some(time.left_at(game.tree(), game.cursor(), color)),
            None => clock::recorded(game.tree(), game.cursor(), color),
        }
    }

    /// Keeps the stopwatch on the move being thought about. It starts with the first move.
    pub(super) fn steer_clock(&mut self) {
        let end = self.game().end();
        if self.contest.timed_node.replace(end) != Some(end) {
            self.contest.thinking_time = Stopwatch::default();
        }
        let runs = self.contest.time.is_some()
            && end != Tree::ROOT
            && self.is_under_way()
            && !self.contest.is_engine_loading();
        self.contest.thinking_time.set_running(runs, self.world.now);
    }

    pub(super) fn is_under_way(&self) -> bool {
        !self.contest.is_paused
            && self.contest.guard.is_none()
            && self.screen.tab == Tab::Play
            && self.editor.is_none()
            && self.game().is_live()
    }

    /// Warns of low time and calls a fallen flag, for the time that has passed since `before`.
    pub(super) fn watch_clock(&mut self, before: Duration) -> Answer {
        let player = self.game().side_to_play();
        let left = |now| {
            self.contest
                .time_left(self.game(), player, now)
                .filter(|_| self.contest.is_clock_running())
        };
        let (Some(then), Some(now), Some(time)) =
            (left(before), left(self.world.now), self.contest.time)
        else {
            return Ok(Reply::Quiet);
        };
        if now.is_zero() {
            return self
                .play
                .change(|game| game.lose_on_time(player))
                .inspect(|_| self.settle());
        }
        if now < time.low()
            && then >= time.low()
            && self.contest.computer_in(self.game()) != Some(player)
        {
            self.sound(Cue::LowTime);
        }
        Ok(Reply::Quiet)
    }
}
