//! The time spent on the move being thought about. The times before it are in the game's notes.

use std::time::Duration;

use shakmaty::{Color, Position};

use crate::controller::shared::working_game::WorkingGame;
use crate::model::clock::{self, Stopwatch};
use crate::model::tree::{NodeId, Tree};

#[derive(Debug, Default)]
pub struct MoveTimer {
    stopwatch: Stopwatch,
    /// The position that the stopwatch is for.
    node: Option<NodeId>,
}

impl MoveTimer {
    pub fn stopped_at(spent: Duration, node: NodeId) -> Self {
        Self {
            stopwatch: Stopwatch::stopped_at(spent),
            node: Some(node),
        }
    }

    pub fn is_running(&self) -> bool {
        self.stopwatch.is_running()
    }

    pub fn spent(&self, now: Duration) -> Duration {
        self.stopwatch.elapsed(now)
    }

    /// What `color` has left where the game stands.
    pub fn left(&self, open: &WorkingGame, color: Color, now: Duration) -> Option<Duration> {
        let game = open.game();
        let before = open.terms.time?.left_at(game.tree(), game.end(), color);
        let is_ticking = color == game.side_to_play() && self.node == Some(game.end());
        Some(before.saturating_sub(self.spent(now) * u32::from(is_ticking)))
    }

    /// The same for the side whose clock runs.
    pub fn running_down(&self, open: &WorkingGame, now: Duration) -> Option<Duration> {
        let left = self.left(open, open.game().side_to_play(), now);
        left.filter(|_| self.is_running())
    }

    /// What the clock of `color` shows: its time now, or as recorded at the position shown.
    pub fn face(&self, open: &WorkingGame, color: Color, now: Duration) -> Option<Duration> {
        let game = open.game();
        match open.terms.time {
            Some(_) if game.is_live() || game.cursor() == game.end() => self.left(open, color, now),
            Some(time) => Some(time.left_at(game.tree(), game.cursor(), color)),
            None => clock::recorded(game.tree(), game.cursor(), color),
        }
    }

    /// What the mover has left after a move at the cursor.
    pub fn after_move(&self, open: &WorkingGame, now: Duration) -> Option<Duration> {
        let (game, mover) = (open.game(), open.game().position().turn());
        let time = open.terms.time.filter(|_| game.is_live())?;
        let left = match game.cursor() {
            cursor if cursor == game.end() => self.left(open, mover, now)?,
            earlier => time.left_at(game.tree(), earlier, mover),
        };
        Some(left + time.bonus())
    }

    /// Keeps the stopwatch on the end of the game. It starts with the first move.
    pub fn follow(&mut self, open: &WorkingGame, may_run: bool, now: Duration) {
        let end = open.game().end();
        if self.node.replace(end) != Some(end) {
            self.stopwatch = Stopwatch::default();
        }
        let runs = may_run && open.terms.time.is_some() && end != Tree::ROOT;
        self.stopwatch.set_running(runs, now);
    }
}
