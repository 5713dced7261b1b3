//! What the best move would have done.

use super::phrases::{numbered, piece, price, sequence};
use super::standing::chance;
use super::tactic::predicate;
use super::{how_it_wins, mating};
use crate::coach::why::confirm::Win;
use crate::coach::why::finding::{DrawKind, Finding, Tactic};
use crate::coach::why::reason::Reason;
use crate::coach::why::story::Story;
use crate::model::words::side;

pub fn sentences(story: &Story, reason: &Reason) -> String {
    let (mover, best) = (side(story.mover), numbered(&story.best, 0));
    let missed = match reason.is_dwarfed_by(story.gap()) {
        true => format!("{mover} could have {} with", chance(story)),
        false => format!("{mover} missed"),
    };
    match reason {
        Reason::Mate(mate) => format!("{mover} missed {}.", mating(*mate, &best)),
        Reason::Draw(draw) => {
            let means = match draw.kind {
                DrawKind::Stalemate { .. } => "stalemate",
                DrawKind::PerpetualCheck => "checking again and again",
                DrawKind::Repetition | DrawKind::ThirdRepetition => "repeating moves",
            };
            format!("{mover} missed a draw by {means}, starting with {best}.")
        }
        Reason::Tactic(finding, win) => tactic(story, finding, win, &missed),
        Reason::Material(win) => format!("{missed} {}.", how_it_wins(&story.best, win, numbered)),
    }
}

fn tactic(story: &Story, finding: &Finding, win: &Win, missed: &str) -> String {
    let haul = &win.haul;
    let (play, mover) = (&story.best, side(story.mover));
    let (best, key) = (numbered(play, 0), numbered(play, finding.key));
    let does = predicate(play, finding, win);
    let takes_back = |square| {
        story
            .previous
            .is_some_and(|m| m.is_capture() && m.to() == square)
    };
    match finding.tactic {
        Tactic::Promotion { pawn } if finding.key > 0 && !haul.promoted.is_empty() => format!(
            "{missed} {best}, which lets {} get through to {key}.",
            piece(pawn)
        ),
        Tactic::Promotion { pawn } | Tactic::CostlyPawn { pawn } if haul.promoted.is_empty() => {
            format!(
                "{missed} {best}, which lets {} run: stopping it costs {} {}.",
                piece(pawn),
                side(!story.mover),
                price(haul)
            )
        }
        _ if finding.key > 0 => format!(
            "{missed} {best}. After {}, {key} {does}.",
            sequence(play, 1..finding.key)
        ),
        Tactic::Hanging { victim }
        | Tactic::CheapAttacker { victim, .. }
        | Tactic::Outnumbered { victim }
            if takes_back(victim.square) =>
        {
            format!(
                "{mover} should have taken back with {best}, capturing {}.",
                piece(victim)
            )
        }
        _ => format!("{missed} {best}, which {does}."),
    }
}
