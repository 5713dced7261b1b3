//! What the game being played takes and answers.

use shakmaty::{Chess, Color};

use crate::coach::review::{Subject, Verdict};
use crate::coach::why::Advice;
use crate::controller::shared::input::Question;
use crate::controller::shared::work::{Failure, JobResult};
use crate::engine::analyst::Choice;
use crate::engine::levels::Level;
use crate::engine::maia::Maia;
use crate::engine::players::{Decision, Request};
use crate::model::clock::TimeControl;
use crate::settings::{Odds, OwnSide};

#[derive(Clone, Debug, PartialEq)]
pub enum PlayCommand {
    New(Start, Option<Against>, Option<TimeControl>),
    /// With this colour for the user, against the opponent that was chosen last.
    From(Box<Chess>, Color),
    /// A game with no clock, starting with its details, for a score sheet.
    Enter,
    /// The same terms again, with the colours swapped.
    Rematch,
    Ask(Question),
    Resign,
    Draw,
    /// Stops the clocks, or ends the pause if they are stopped.
    Pause,
    /// Also lets an error stand, asks an engine that failed to try again, or takes up an opened game.
    Resume,
    /// Lets the built-in engine finish the game for one that failed.
    UseBuiltin,
}

/// Where a new game starts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    Standard,
    Chess960,
    /// The position shown.
    Here,
}

/// The computer that a new game is asked to be against.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Against {
    pub side: OwnSide,
    /// `None` for the level chosen last.
    pub level: Option<Level>,
    pub engine: Option<String>,
    pub match_me: bool,
    pub maia: Option<Maia>,
    pub odds: Option<Odds>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlayReply {
    Premoved,
    DrawOffered,
    DrawDeclined,
    /// Declined too, but the user has a move with which to claim it.
    DrawClaimAnnounced,
    Paused(bool),
    /// Coach mode has seen a mistake or a blunder.
    Warning,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlayRefusal {
    NotALevel(String),
    NotARating(String),
    NotAMaia(String),
    NoPieceForOdds,
    NotAClock(String),
    NoRunningClock,
    NoPause,
    CoachWaits,
    EngineFailed(Failure),
}

#[derive(Clone, Debug)]
pub enum PlayJob {
    Think(Box<Request>),
    /// For a hint, which leaves the opponent's engine running.
    Suggest(Box<Subject>),
    /// Coach mode's verdict on the last move.
    Guard(Choice, Box<Subject>),
}

#[derive(Clone, Debug)]
pub enum PlayDone {
    /// Whether the engine that was asked for a move is still starting up.
    Loading(bool),
    Thought(JobResult<Decision>),
    Suggested(JobResult<Advice>),
    Guarded(JobResult<Box<Verdict>>),
}
