//! What a good move is for.

use shakmaty::{Move, Position};

use super::aim::{Aim, Course};
use super::confirm::{Stakes, Win};
use super::defence::{Refuted, obvious_answer};
use super::future::Future;
use super::point::Point;
use super::probe::Probe;
use super::reason::Reason;
use crate::coach::motif::Motif;
use crate::engine::score::Score;
use crate::model::material::gain_of;

/// The weight of a threat that the line goes on to carry out.
const CASHED: i32 = 55;

/// A line that mates, draws or wins material.
#[derive(Clone, Debug)]
pub struct Blow {
    pub reason: Reason,
    /// What its first move threatens, where no tactic says so.
    pub means: Option<Point<Aim>>,
    pub refuted: Option<Box<Refuted>>,
}

#[derive(Clone, Debug)]
pub enum Purpose {
    Blow(Blow),
    Aim(Point<Aim>),
}

impl Blow {
    /// `score` is the attacker's.
    pub fn of(
        reason: Reason,
        play: &Future,
        score: Score,
        aims: &[Point<Aim>],
        probe: &Probe,
    ) -> Self {
        let is_forcing =
            play.len() > 1 && (play.moves()[0].is_capture() || play.position(1).is_check());
        // What the first move threatens says more than a tactic further on.
        let (wants_means, takes_any) = match &reason {
            Reason::Material(win) => (win.prize > 0, true),
            Reason::Tactic(finding, _) if finding.tactic.motif() != Motif::Promotion => {
                (finding.key > 0, !is_forcing && finding.key > 0)
            }
            _ => (false, false),
        };
        let takes_a_piece = play.get(0).is_some_and(|m| gain_of(m) > 1);
        let first = |fits: fn(Aim) -> bool| {
            aims.iter()
                .find(|it| wants_means && !takes_a_piece && fits(it.fact))
        };
        let means = first(Aim::is_forcing)
            .filter(|it| it.weight >= CASHED)
            .or(first(Aim::is_attack).filter(|_| takes_any))
            .cloned();
        let is_short =
            means.is_some() || !matches!(&reason, Reason::Tactic(finding, _) if finding.key > 0);
        let needs_proof = is_short && reason.win().is_some() && !reason.names_a_tied_defender();
        let refuted = needs_proof
            .then(|| obvious_answer(play, score, probe).map(Box::new))
            .flatten();
        Self {
            reason,
            means,
            refuted,
        }
    }

    /// Whether it wins material in a way that can be neither named nor followed.
    pub fn is_obscure(&self) -> bool {
        let is_deep = |win: &Win| match win.prize {
            0 => win.is_vague && self.refuted.is_none(),
            2 => win.is_vague && win.haul.net() <= 2 && self.refuted.is_none(),
            _ => win.is_vague || win.plies > 5,
        };
        self.means.is_none() && matches!(&self.reason, Reason::Material(win) if is_deep(win))
    }

    pub fn motif(&self) -> Motif {
        match self.means.as_ref().map(|it| it.fact) {
            None => self.reason.motif(),
            Some(Aim::Pins(_)) => Motif::Pin,
            Some(Aim::Skewers(..)) => Motif::Skewer,
            Some(Aim::AttacksTwo(..)) => Motif::Fork,
            Some(aim @ (Aim::Zugzwang | Aim::Opposition | Aim::KingMarches(_))) => aim.motif(),
            Some(_) => Motif::Combination,
        }
    }
}

impl Purpose {
    /// Of a line by itself. `previous` is the move before it.
    pub fn of(play: &Future, score: Score, previous: Option<Move>, probe: &Probe) -> Option<Self> {
        let aims = Course::alone(play, previous, probe)?.aims();
        let paid = previous.filter(|m| play.get(0).is_some_and(|it| it.to() == m.to()));
        let stakes = Stakes {
            paid,
            ..Stakes::default()
        };
        // Far down a quiet line, a pawn or two is not what a move is for.
        let is_telling = |it: &Reason| {
            it.win()
                .is_none_or(|win| win.prize <= 2 || win.haul.net() > 1)
        };
        let reason = Reason::shown_by(play, score.mate_in(), stakes, probe).filter(is_telling);
        let blow = reason
            .map(|it| Blow::of(it, play, score, &aims, probe))
            .filter(|it| !it.is_obscure());
        blow.map(Self::Blow)
            .or_else(|| aims.into_iter().next().map(Self::Aim))
    }

    pub fn motif(&self) -> Motif {
        match self {
            Self::Blow(blow) => blow.motif(),
            Self::Aim(aim) => aim.fact.motif(),
        }
    }

    /// How much of the line bears it out.
    pub fn plies(&self) -> usize {
        match self {
            Self::Blow(blow) => blow
                .reason
                .plies()
                .max(blow.means.as_ref().map_or(0, |it| it.plies)),
            Self::Aim(aim) => aim.plies,
        }
    }
}
