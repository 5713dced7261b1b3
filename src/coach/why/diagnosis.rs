//! Picks, from all that the two lines confirm, the one thing to tell the player.

use shakmaty::Move;

use super::confirm::{self, Stakes};
use super::play::Play;
use super::reason::Reason;
use super::settle::gain_of;
use super::story::Story;

/// A lead worth keeping, in centipawns.
const CLEAR_LEAD: i32 = 150;
/// Nobody is blamed for missing a longer mate if the move also loses a piece.
const LONGEST_PLAIN_MATE: usize = 4;

#[derive(Default)]
pub struct Diagnosis {
    /// There is none if only the evaluation changes.
    pub reason: Option<Reason>,
    /// Whether the reason is in the best line, and not in the play after the move.
    pub is_missed: bool,
}

impl Diagnosis {
    /// As much of the play after the move, and of the play in its place, as is worth showing.
    pub fn evidence(&self, story: &Story) -> (Vec<Move>, Vec<Move>) {
        let shown = |play: &Play, holds_the_reason: bool| {
            let plies = match &self.reason {
                Some(reason) if holds_the_reason => reason.plies(),
                _ => play.pauses(3).next().unwrap_or(0),
            };
            play.moves()[..plies].to_vec()
        };
        (
            shown(&story.reply, !self.is_missed),
            shown(&story.best, self.is_missed),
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
    gravest.map_or_else(Diagnosis::default, |(reason, is_missed)| Diagnosis {
        reason: Some(reason),
        is_missed,
    })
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
    Reason::shown_by(&story.best, mate_in, stakes).or(draw.map(Reason::Draw))
}

/// Roughly in half pawns.
fn gravity(reason: &Reason, is_missed: bool) -> i32 {
    match (reason, is_missed) {
        (Reason::Draw(draw), false) if draw.plies <= 1 => 300,
        (Reason::Mate(_), false) => 200,
        (Reason::Mate(mate), true) if mate.moves <= LONGEST_PLAIN_MATE => 100,
        (Reason::Mate(_), true) | (Reason::Draw(_), false) => 6,
        (Reason::Draw(_), true) => 2,
        // A loss that has happened weighs more than a gain that has not.
        (Reason::Tactic(_, win), false) if win.haul.net() >= 2 => 3 * win.haul.net() + 3,
        (Reason::Tactic(_, win), _) => 2 * win.haul.net() + 1,
        (Reason::Material(win), _) => (win.haul.net() + 1).min(5),
    }
}
