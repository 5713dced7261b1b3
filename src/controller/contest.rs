//! The terms of the game being played: the opponent, the clock, and what is pending between them.

use std::time::Duration;

use shakmaty::{Color, Move};

use super::job::Ticket;
use crate::coach::review::Verdict;
use crate::engine::levels::Level;
use crate::engine::service::Decision;
use crate::model::clock::{Stopwatch, TimeControl};
use crate::model::game::Game;
use crate::model::legality::Attempt;
use crate::model::tree::{NodeId, Tree};
use crate::settings::{NewGame, OwnSide};
use crate::storage::sitting::{Computer, Sitting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContestCommand {
    /// The same terms again, with the colours swapped.
    Rematch,
    /// First the piece, and then the move.
    Hint,
    /// Stops the clocks, or ends the pause if they are stopped.
    Pause,
    /// Also lets a blunder stand, asks an engine that failed to try again, or takes up an opened game.
    Resume,
    /// Lets the built-in engine finish the game for one that failed.
    UseBuiltin,
}

/// What a new game is asked to be. The default is a friend, and no clock.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terms {
    pub against: Option<Against>,
    pub time: Option<TimeControl>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Against {
    pub side: OwnSide,
    /// `None` for the level chosen last.
    pub level: Option<Level>,
    pub engine: Option<String>,
    pub match_me: bool,
}

impl From<&NewGame> for Terms {
    fn from(choices: &NewGame) -> Self {
        let against = Against {
            side: choices.side,
            level: Some(choices.level),
            engine: choices.engine.clone(),
            match_me: choices.match_me,
        };
        Self {
            against: choices.computer.then_some(against),
            time: choices.time,
        }
    }
}

/// A question put to an engine about the position at `node`.
#[derive(Clone, Debug)]
pub(super) struct Asked {
    pub ticket: Ticket,
    pub node: NodeId,
    pub answer: Option<Decision>,
    pub purpose: Wanted,
    pub is_loading: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    /// The computer's move, which waits for a natural moment.
    Move {
        not_before: Duration,
    },
    Hint {
        is_whole: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Only the piece is to be shown.
    Piece(Move),
    Move(Move),
}

/// Coach mode's look at the user's move to `node`, for which the game waits.
#[derive(Clone, Debug)]
pub(super) struct Guard {
    pub ticket: Ticket,
    pub node: NodeId,
    /// `None` while the engine is looking.
    pub blunder: Option<Box<Verdict>>,
}

#[derive(Clone, Debug, Default)]
pub struct Contest {
    pub computer: Option<Computer>,
    pub time: Option<TimeControl>,
    pub is_paused: bool,
    /// Why the engine gave no move.
    pub failure: Option<String>,
    pub premove: Option<Attempt>,
    /// The time spent at `timed_node`.
    pub(super) thinking_time: Stopwatch,
    pub(super) timed_node: Option<NodeId>,
    /// Whether the computer is to answer a draw offer with its move.
    pub(super) is_draw_offered: bool,
    /// Where the user asked for a draw that their next move may let them claim.
    pub(super) claims_from: Option<NodeId>,
    pub(super) asked: Option<Asked>,
    pub(super) guard: Option<Guard>,
    /// The computer's view of its last moves in centipawns, the latest last.
    pub(super) outlook: Vec<i32>,
}

impl Contest {
    /// A clock that had started comes back paused.
    pub(super) fn resumed(sitting: Sitting, game: &Game) -> Self {
        Self {
            is_paused: sitting.time.is_some() && game.is_live() && game.end() != Tree::ROOT,
            computer: sitting.computer,
            time: sitting.time,
            thinking_time: Stopwatch::stopped_at(Duration::from_millis(sitting.spent_ms)),
            timed_node: Some(game.end()),
            ..Self::default()
        }
    }

    pub(super) fn sitting(&self, now: Duration) -> Sitting {
        let spent_ms = self.thinking_time.elapsed(now).as_millis() as u64;
        Sitting {
            spent_ms,
            time: self.time,
            computer: self.computer.clone(),
        }
    }

    /// The computer's colour, while `game` goes on.
    pub fn computer_in(&self, game: &Game) -> Option<Color> {
        self.computer
            .as_ref()
            .filter(|_| game.is_live())
            .map(Computer::color)
    }

    pub fn is_thinking(&self) -> bool {
        self.guard
            .as_ref()
            .is_some_and(|guard| guard.blunder.is_none())
            || matches!(
                self.asked,
                Some(Asked {
                    purpose: Wanted::Move { .. },
                    ..
                })
            )
    }

    /// The time that this takes is not the engine's.
    pub fn is_engine_loading(&self) -> bool {
        self.asked.as_ref().is_some_and(|asked| asked.is_loading)
    }

    pub fn awaits_hint(&self) -> bool {
        matches!(
            self.asked,
            Some(Asked {
                purpose: Wanted::Hint { .. },
                answer: None,
                ..
            })
        )
    }

    pub fn hint(&self) -> Option<Hint> {
        let asked = self.asked.as_ref()?;
        let best = asked.answer.as_ref()?.best;
        match asked.purpose {
            Wanted::Hint { is_whole: true } => Some(Hint::Move(best)),
            Wanted::Hint { is_whole: false } => Some(Hint::Piece(best)),
            Wanted::Move { .. } => None,
        }
    }

    pub fn is_clock_running(&self) -> bool {
        self.thinking_time.is_running()
    }

    /// What `color` has left where the game stands.
    pub fn time_left(&self, game: &Game, color: Color, now: Duration) -> Option<Duration> {
        let before = self.time?.left_at(game.tree(), game.end(), color);
        let is_ticking = color == game.side_to_play() && self.timed_node == Some(game.end());
        Some(before.saturating_sub(if is_ticking {
            self.thinking_time.elapsed(now)
        } else {
            Duration::ZERO
        }))
    }
}
