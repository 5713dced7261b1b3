//! Picks, from all that the two futures show, the one thing to tell the player.

use shakmaty::{Move, Position};

use super::aim::{Aim, Course};
use super::cause::{self, Cause};
use super::comparison::Comparison;
use super::confirm::{self, Stakes};
use super::defence::{Refuted, obvious_answer};
use super::flaw::{Flaw, Slip};
use super::future::Future;
use super::ledger::Ledger;
use super::point::Point;
use super::purpose::{Blow, Purpose};
use super::reason::Reason;
use super::remedy;
use crate::coach::force::{MATE, worth_of};
use crate::coach::motif::Motif;
use crate::model::material::gain_of;

/// A lead worth keeping, in centipawns.
const CLEAR_LEAD: i32 = 150;
/// A longer mate that is missed says less than a pawn or two that are lost.
const LONGEST_PLAIN_MATE: usize = 4;
/// The weight from which a point is worth saying as the harm of a move, and from which it is more
/// telling than a pawn.
const TELLING: i32 = 30;
const GRAVE: i32 = 85;

pub enum Harm {
    Allows(Blow, Option<Cause>),
    Lasting(Lasting),
    /// The move only passes over the better one's purpose. If that wins nothing by force, this says
    /// why the better move cannot simply be taken.
    Misses(Option<Box<Refuted>>),
    Unknown,
}

/// There is a flaw, an aim of the reply's, or both.
pub struct Lasting {
    pub flaw: Option<Point<Flaw>>,
    pub aim: Option<Point<Aim>>,
    pub cause: Option<Cause>,
    pub refuted: Option<Box<Refuted>>,
}

impl Lasting {
    fn motif(&self) -> Option<Motif> {
        match (&self.flaw, &self.aim) {
            (Some(flaw), Some(aim)) if flaw.weight + TELLING < aim.weight => Some(aim.fact.motif()),
            (Some(flaw), _) => Some(flaw.fact.motif()),
            (None, aim) => aim.as_ref().map(|it| it.fact.motif()),
        }
    }
}

pub struct Diagnosis {
    pub harm: Harm,
    /// Of the better move.
    pub purpose: Option<Purpose>,
}

impl Diagnosis {
    pub fn motif(&self) -> Option<Motif> {
        match &self.harm {
            Harm::Allows(blow, _) => Some(blow.motif()),
            Harm::Lasting(it) => it.motif(),
            Harm::Misses(_) => self.purpose.as_ref().map(Purpose::motif),
            Harm::Unknown => None,
        }
    }

    pub fn is_missed(&self) -> bool {
        matches!(self.harm, Harm::Misses(_))
    }

    /// As much of the play after the move, and of the play in its place, as is worth showing.
    pub fn evidence(&self, both: &Comparison) -> (Vec<Move>, Vec<Move>) {
        let shown = |play: &Future, plies: usize| play.moves()[..plies.min(play.len())].to_vec();
        let usual = |play: &Future, least: usize| play.pause_from(least.max(3));
        let reply = match &self.harm {
            Harm::Allows(blow, _) => Purpose::Blow(blow.clone()).plies(),
            Harm::Lasting(Lasting { aim, .. }) => {
                usual(&both.reply, aim.as_ref().map_or(0, |it| it.plies))
            }
            Harm::Misses(_) | Harm::Unknown => usual(&both.reply, 0),
        };
        let best = match &self.purpose {
            Some(blow @ Purpose::Blow(_)) => blow.plies(),
            other => usual(&both.best, other.as_ref().map_or(0, Purpose::plies)),
        };
        (shown(&both.reply, reply), shown(&both.best, best))
    }
}

pub fn diagnose(both: &Comparison) -> Diagnosis {
    let lost = Ledger::between(&both.best, &both.reply);
    let (threats, chances) = (reply_aims(both, lost), better_aims(both, lost));
    let is_outweighed = |reason: &Reason, aims: &[Point<Aim>]| {
        let is_slight = reason.is_dwarfed_by(both.gap()) || reason.is_remote();
        let least = if reason.is_remote() {
            2 * TELLING
        } else {
            GRAVE
        };
        is_slight
            && aims
                .iter()
                .any(|it| it.weight >= least && !matches!(it.fact, Aim::Takes(_)))
    };
    let blow = |reason: Option<Reason>, play, score, aims: &[Point<Aim>]| {
        let reason = reason.filter(|it| !is_outweighed(it, aims))?;
        Some(Blow::of(reason, play, score, aims, &both.probe)).filter(|it| !it.is_obscure())
    };

    let allowed = blow(
        allowed(both),
        &both.reply,
        both.score_for_opponent(),
        &threats,
    );
    let missed = blow(missed(both), &both.best, both.best_score, &chances);
    let gravities = (
        allowed.as_ref().map(|it| gravity(&it.reason, false)),
        missed.as_ref().map(|it| gravity(&it.reason, true)),
    );
    let takes_back = chances
        .iter()
        .find(|it| matches!(it.fact, Aim::TakesBack(_)));
    let chance = missed.map(|blow| match (blow.reason.win(), takes_back) {
        (Some(win), Some(aim)) if win.prize == 0 => Purpose::Aim(aim.clone()),
        _ => Purpose::Blow(blow),
    });
    let threat = threats.first().filter(|it| it.weight >= TELLING).cloned();
    // On a tie, what the opponent can now do is the more urgent lesson.
    let harm = match allowed {
        Some(blow) if gravities.0 >= gravities.1 => {
            let cause = cause_of(both, &blow.reason);
            Harm::Allows(blow, cause)
        }
        _ if chance.is_some()
            && (gravities.1 > Some(3) || threat.as_ref().is_none_or(|it| it.weight < GRAVE)) =>
        {
            Harm::Misses(None)
        }
        _ => lasting(both, lost, threat, chances.first()),
    };
    let remedy = match &harm {
        Harm::Allows(blow, cause) => remedy::of(both, Some(&blow.reason), *cause),
        Harm::Lasting(Lasting {
            aim: Some(_),
            cause,
            ..
        }) => remedy::of(both, None, *cause),
        _ => None,
    };
    let aim = chances
        .into_iter()
        .take(1)
        .chain(remedy)
        .max_by_key(|it| it.weight);
    Diagnosis {
        harm,
        purpose: chance.or(aim.map(Purpose::Aim)),
    }
}

fn lasting(
    both: &Comparison,
    lost: Ledger,
    threat: Option<Point<Aim>>,
    chance: Option<&Point<Aim>>,
) -> Harm {
    let flaw = Slip { both, lost }
        .weightiest()
        .filter(|it| it.weight >= TELLING);
    let weight = flaw
        .iter()
        .map(|it| it.weight)
        .chain(threat.iter().map(|it| it.weight))
        .max();
    let chance = chance.map_or(0, |it| it.weight);
    let missed =
        || Harm::Misses(obvious_answer(&both.best, both.best_score, &both.probe).map(Box::new));
    match weight {
        None if chance >= TELLING - 8 => missed(),
        None => Harm::Unknown,
        Some(weight) if chance >= GRAVE && chance > 2 * weight => missed(),
        Some(weight) => {
            let flaw = flaw.filter(|it| 2 * it.weight >= weight);
            // A trade is all of the reply's story too.
            let is_told = |aim: &Point<Aim>| {
                matches!(
                    (&flaw, aim.fact),
                    (
                        Some(Point {
                            fact: Flaw::Trades(..),
                            ..
                        }),
                        Aim::Trades(..)
                    )
                )
            };
            let is_idle =
                |aim: &Point<Aim>| flaw.is_some() && matches!(aim.fact, Aim::Activates(_));
            let threat =
                threat.filter(|it| 2 * it.weight >= weight && !is_told(it) && !is_idle(it));
            let cause = threat.as_ref().and_then(|_| {
                cause::of_move(
                    both,
                    both.reply.get(0).filter(|_| !both.after().is_check())?,
                )
            });
            let refuted = threat
                .as_ref()
                .and_then(|_| obvious_answer(&both.reply, both.score_for_opponent(), &both.probe));
            Harm::Lasting(Lasting {
                flaw,
                aim: threat,
                cause,
                refuted: refuted.map(Box::new),
            })
        }
    }
}

fn cause_of(both: &Comparison, reason: &Reason) -> Option<Cause> {
    match reason {
        Reason::Mate(mate) => cause::of_mate(both, mate.moves),
        Reason::Draw(_) => None,
        Reason::Tactic(_, win) | Reason::Material(win) => {
            cause::of_loss(both, win.prize, win.haul.net())
        }
    }
}

fn reply_aims(both: &Comparison, lost: Ledger) -> Vec<Point<Aim>> {
    let Some(alone) = Course::alone(&both.reply, Some(both.played), &both.probe) else {
        return Vec::new();
    };
    let course = Course {
        instead: both.best.defences().take(3).copied().collect(),
        otherwise: both.best.board(both.best.pause_from(4)),
        ledger: lost.reversed(),
        ..alone
    };
    let mut aims = course.aims();
    // What the opponent does next in either future is less owed to the move.
    let discount = if both.best.get(1) == both.reply.get(0) {
        12
    } else {
        0
    };
    aims.retain(|it| !it.fact.is_defensive());
    aims.iter_mut().for_each(|it| it.weight -= discount);
    aims
}

fn better_aims(both: &Comparison, ledger: Ledger) -> Vec<Point<Aim>> {
    let Some(alone) =
        Course::alone(&both.best, both.previous(), &both.probe).filter(|_| both.better().is_some())
    else {
        return Vec::new();
    };
    let later = both.reply.defences().take(2).copied();
    let course = Course {
        instead: [both.played].into_iter().chain(later).collect(),
        otherwise: both.reply.board(both.reply.pause_from(3)),
        ledger,
        ..alone
    };
    course.aims()
}

fn allowed(both: &Comparison) -> Option<Reason> {
    let instead = both.best.position(both.best.len().min(1));
    let is_new = |reply: Move| {
        let is_gift =
            worth_of(both.after(), reply, 2).min(gain_of(reply)) - gain_of(both.played) >= 2;
        let is_lost_anyway = both
            .best
            .get(1)
            .is_some_and(|m| m.capture() == reply.capture())
            && both.best.outcome() <= -2;
        is_gift && !is_lost_anyway && (!instead.is_legal(reply) || worth_of(instead, reply, 2) <= 0)
    };
    let kept = both
        .best
        .get(0)
        .map_or(0, |best| worth_of(both.before(), best, 2).max(-MATE / 4));
    let stakes = Stakes {
        paid: (!both.evens_a_trade()).then_some(both.played),
        anyway: gain_of(both.played) - both.best.outcome().max(kept),
        taken_anyway: confirm::roles_taken(both.best.defences()),
        is_first_move_new: both.reply.get(0).is_some_and(is_new),
        gap: both.telling_gap(),
    };
    let had_a_lead = both.best_score.centipawns() >= CLEAR_LEAD;
    let draw = confirm::draw(&both.reply, &both.past, both.score).filter(|_| had_a_lead);
    let mate_in = both.score.mate_in().map(|moves| -moves);
    let blow = Reason::shown_by(&both.reply, mate_in, stakes, &both.probe);
    // A queen that hangs is the reason, even if what is left is a draw.
    let is_gift = blow
        .as_ref()
        .and_then(Reason::win)
        .is_some_and(|win| win.prize == 0 && win.haul.net() >= 2);
    draw.filter(|draw| draw.plies <= 1 || !is_gift)
        .map(Reason::Draw)
        .or(blow)
        .filter(|reason| !falls_anyway(both, reason))
}

/// Whether the best move allows the very same capture, and gets no more for it.
fn falls_anyway(both: &Comparison, reason: &Reason) -> bool {
    let Some(capture) = reason.win().and_then(|win| both.reply.get(win.prize)) else {
        return false;
    };
    let is_the_same =
        |m: &Move| m.is_capture() && (m.to(), m.capture()) == (capture.to(), capture.capture());
    let saved = both.best.outcome() - (gain_of(both.played) - both.reply.outcome());
    both.best.defences().take(2).any(is_the_same) && saved < gain_of(capture).min(2)
}

fn missed(both: &Comparison) -> Option<Reason> {
    let better = both.better()?;
    let [got, had] = [both.played, better].map(|m| worth_of(both.before(), m, 3));
    let stakes = Stakes {
        paid: None,
        anyway: got.max(gain_of(both.played) - both.reply.outcome()),
        taken_anyway: confirm::roles_taken([&both.played].into_iter().chain(both.reply.defences())),
        is_first_move_new: had.min(gain_of(better)) >= 2 && had > got,
        gap: both.telling_gap(),
    };
    let is_behind = both.score.centipawns() <= -CLEAR_LEAD;
    let before_the_line = &both.past[..both.past.len() - 1];
    let draw = confirm::draw(&both.best, before_the_line, both.best_score)
        .filter(|draw| is_behind && draw.plies > 0);
    let mate_in = both.best_score.mate_in();
    // What is picked up on the way to a draw is beside the point.
    draw.map(Reason::Draw)
        .or_else(|| Reason::shown_by(&both.best, mate_in, stakes, &both.probe))
}

/// Roughly in half pawns.
fn gravity(reason: &Reason, is_missed: bool) -> i32 {
    match (reason, is_missed) {
        (Reason::Draw(draw), false) if draw.plies <= 1 => 300,
        (Reason::Mate(_), false) => 200,
        (Reason::Mate(mate), true) if mate.moves == 1 => 16,
        (Reason::Mate(mate), true) if mate.moves <= LONGEST_PLAIN_MATE => 12,
        (Reason::Mate(_), true) | (Reason::Draw(_), _) => 6,
        // A loss that has happened weighs more than a gain that has not.
        (Reason::Tactic(_, win), false) if win.haul.net() >= 2 => 4 * win.haul.net() + 5,
        (Reason::Material(win), false) if win.haul.net() >= 2 => 2 * win.haul.net() + 1,
        (Reason::Tactic(_, win), _) => 2 * win.haul.net() + 1,
        (Reason::Material(win), _) => (win.haul.net() + 1).min(6),
    }
}
