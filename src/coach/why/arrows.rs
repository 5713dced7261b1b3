//! The arrows that go with an explanation, for the position after the bad move.

use shakmaty::{Move, Square};

use super::diagnosis::Diagnosis;
use super::finding::{Placed, Tactic};
use super::reason::Reason;
use super::story::Story;
use crate::model::legality::landing;
use crate::model::notes::{Drawing, Ink};

pub fn draw(story: &Story, diagnosis: &Diagnosis) -> Vec<Drawing> {
    let mut red = Vec::new();
    if let Some(reply) = story.reply.get(0).filter(|_| !diagnosis.is_missed) {
        red.extend(path(reply));
        // The lines of a later tactic would join squares where its pieces do not stand yet.
        if let Some(Reason::Tactic(finding, _)) = &diagnosis.reason
            && finding.key == 0
        {
            red.extend(lines_of(&finding.tactic, landing(reply)));
        }
    }
    let inked = |ink| move |(from, to)| Drawing { from, to, ink };
    let green = story.better().and_then(path).map(inked(Ink::Green));
    red.into_iter().map(inked(Ink::Red)).chain(green).collect()
}

fn path(m: Move) -> Option<(Square, Square)> {
    // In Chess960 the king may castle without moving, so point at its rook.
    let to = Some(landing(m)).filter(|&to| Some(to) != m.from());
    Some((m.from()?, to.unwrap_or(m.to())))
}

/// The attacks that make `tactic` work, once the key move has landed on `key`.
fn lines_of(tactic: &Tactic, key: Square) -> Vec<(Square, Square)> {
    let at = |target: &Placed| (key, target.square);
    match tactic {
        Tactic::Fork { targets } => targets.iter().map(at).collect(),
        Tactic::MateFork { target }
        | Tactic::Skewer { back: target, .. }
        | Tactic::AttacksDefender {
            defender: target, ..
        } => vec![at(target)],
        Tactic::Traps { victim: circled }
        | Tactic::Overloaded { ward: circled, .. }
        | Tactic::CapturesDefender { ward: circled, .. }
        | Tactic::DivertsDefender { ward: circled, .. } => vec![(circled.square, circled.square)],
        Tactic::Pins(pin) | Tactic::PinnedDefender { pin, .. } => {
            vec![(pin.pinner.square, pin.shielded.square)]
        }
        Tactic::AttacksPinned(pin) => {
            vec![at(&pin.pinned), (pin.pinner.square, pin.shielded.square)]
        }
        Tactic::Discovery {
            slider,
            target,
            also,
        } => {
            let uncovered = (slider.square, target.square);
            also.iter().map(at).chain([uncovered]).collect()
        }
        Tactic::Hanging { .. }
        | Tactic::CheapAttacker { .. }
        | Tactic::Outnumbered { .. }
        | Tactic::BadTrade { .. }
        | Tactic::Promotion { .. }
        | Tactic::CostlyPawn { .. } => Vec::new(),
    }
}
