//! Picks, from all that the two lines confirm, the one thing to tell the player.

use shakmaty::Move;

use super::confirm::{self, Stakes};
use super::future::Future;
use super::reason::Reason;
use super::sign::Sign;
use super::story::Story;
use crate::model::material::gain_of;

/// A lead worth keeping, in centipawns.
const CLEAR_LEAD: i32 = 150;
/// Nobody is blamed for missing a longer mate if the move also loses a piece.
const LONGEST_PLAIN_MATE: usize = 4;

pub struct Diagnosis {
    /// There is none if only the evaluation changes.
    pub reason: Option<Reason>,
    /// Whether the reason is in the best line, and not in the play after the move.
    pub is_missed: bool,
    /// What the play after the move shows, if there is no reason or only a slight one.
    pub sign: Option<Sign>,
}

impl Diagnosis {
    /// As much of the play after the move, and of the play in its place, as is worth showing.
    pub fn evidence(&self, story: &Story) -> (Vec<Move>, Vec<Move>) {
        let shown = |play: &Future, holds_the_reason: bool, least: usize| {
            let plies = match &self.reason {
                Some(reason) if holds_the_reason => reason.plies(),
                _ => play.pauses(3).next().unwrap_or(0),
            };
            let plies = plies.max(least);
            play.moves()[..plies].to_vec()
        };
        (
            shown(
                &story.reply,
                !self.is_missed,
                self.sign.map_or(0, Sign::plies),
            ),
            shown(&story.best, self.is_missed, 0),
        )
    }
}

pub fn diagnose(story: &Story) -> Diagnosis {
    let allowed = allowed(story).map(|reason| (reason, false));
    let missed = missed(story).map(|reason| (reason, true));
    // On a tie the last wins: what the opponent can now do is the more urgent lesson.
    let gravest = missed
        .into_iter()
        .chain(allowed)
        .max_by_key(|it| gravity(&it.0, it.1));
    let (reason, is_missed) = gravest.map_or((None, false), |it| (Some(it.0), it.1));
    let sign = Sign::of(story).filter(|sign| match &reason {
        None => true,
        Some(reason) => {
            !is_missed
                && reason.is_dwarfed_by(story.gap())
                && matches!(sign, Sign::Runs { ply: 1.., .. })
        }
    });
    Diagnosis {
        reason,
        is_missed,
        sign,
    }
}

fn allowed(story: &Story) -> Option<Reason> {
    let stakes = Stakes {
        paid: (!story.evens_a_trade()).then_some(story.played),
        anyway: gain_of(story.played) - confirm::outcome(&story.best),
        taken_anyway: confirm::roles_taken(story.best.defences()),
        gap: Some(story.gap()),
    };
    let had_a_lead = story.best_score.centipawns() >= CLEAR_LEAD;
    let draw = confirm::draw(&story.reply, &story.past, story.score).filter(|_| had_a_lead);
    let mate_in = story.score.mate_in().map(|moves| -moves);
    draw.map(Reason::Draw)
        .or_else(|| Reason::shown_by(&story.reply, mate_in, stakes))
        .filter(|reason| !falls_anyway(story, reason))
}

/// Whether the best move allows the very same capture, and has no ready answer to it either.
fn falls_anyway(story: &Story, reason: &Reason) -> bool {
    reason.is_direct_capture()
        && story.best.get(1) == story.reply.get(0)
        && !story.better_move_hits_back()
}

fn missed(story: &Story) -> Option<Reason> {
    story.better()?;
    let stakes = Stakes {
        paid: None,
        anyway: gain_of(story.played) - confirm::outcome(&story.reply),
        taken_anyway: confirm::roles_taken(
            [&story.played].into_iter().chain(story.reply.defences()),
        ),
        gap: Some(story.gap()),
    };
    let is_behind = story.score.centipawns() <= -CLEAR_LEAD;
    let before_the_line = &story.past[..story.past.len() - 1];
    let draw = confirm::draw(&story.best, before_the_line, story.best_score)
        .filter(|draw| is_behind && draw.plies > 0);
    let mate_in = story.best_score.mate_in();
    // What is picked up on the way to a draw is beside the point.
    draw.map(Reason::Draw)
        .or_else(|| Reason::shown_by(&story.best, mate_in, stakes))
}

/// Roughly in half pawns.
fn gravity(reason: &Reason, is_missed: bool) -> i32 {
    match (reason, is_missed) {
        (Reason::Draw(draw), false) if draw.plies <= 1 => 300,
        (Reason::Mate(_), false) => 200,
        (Reason::Mate(mate), true) if mate.moves <= LONGEST_PLAIN_MATE => 100,
        (Reason::Mate(_), true) | (Reason::Draw(_), _) => 6,
        // A loss that has happened weighs more than a gain that has not.
        (Reason::Tactic(_, win), false) if win.haul.net() >= 2 => 3 * win.haul.net() + 3,
        (Reason::Tactic(_, win), _) => 2 * win.haul.net() + 1,
        (Reason::Material(win), _) => (win.haul.net() + 1).min(5),
    }
}
