//! What the best move would have done.

use super::phrases::{numbered, piece, price, sequence};
use super::tactic::predicate;
use super::{how_it_wins, shut_in};
use crate::coach::why::finding::{DrawKind, Finding, Mate, Tactic};
use crate::coach::why::haul::Haul;
use crate::coach::why::reason::Reason;
use crate::coach::why::story::Story;
use crate::model::words::side;

pub fn sentences(story: &Story, reason: &Reason) -> String {
    let (mover, best) = (side(story.mover), numbered(&story.best, 0));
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
        Reason::Tactic(finding, win) => tactic(story, finding, &win.haul),
        Reason::Material(win) => format!(
            "{mover} missed {}.",
            how_it_wins(&story.best, win, numbered)
        ),
    }
}

fn mating(mate: Mate, best: &str) -> String {
    let (kind, why) = (
        mate.shut_in.map_or("mate", |_| "a back-rank mate"),
        shut_in(mate),
    );
    match mate.moves {
        1 => format!("{kind} with {best}{why}"),
        moves => format!("{kind} in {moves}, starting with {best}{why}"),
    }
}

fn tactic(story: &Story, finding: &Finding, haul: &Haul) -> String {
    let (play, mover) = (&story.best, side(story.mover));
    let (best, key) = (numbered(play, 0), numbered(play, finding.key));
    let does = predicate(&finding.tactic, haul);
    let takes_back = |square| {
        story
            .previous
            .is_some_and(|m| m.is_capture() && m.to() == square)
    };
    match finding.tactic {
        Tactic::Promotion { pawn } if finding.key > 0 && !haul.promoted.is_empty() => format!(
            "{mover} missed {best}, which lets {} get through to {key}.",
            piece(pawn)
        ),
        Tactic::Promotion { pawn } | Tactic::CostlyPawn { pawn } if haul.promoted.is_empty() => {
            format!(
                "{mover} missed {best}, which lets {} run: stopping it costs {} {}.",
                piece(pawn),
                side(!story.mover),
                price(haul)
            )
        }
        _ if finding.key > 0 => format!(
            "{mover} missed {best}. After {}, {key} {does}.",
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
        _ => format!("{mover} missed {best}, which {does}."),
    }
}
