//! The arrows that go with an explanation, for the position after the bad move.

use shakmaty::{Move, Square};

use super::cause::Cause;
use super::comparison::Comparison;
use super::diagnosis::{Diagnosis, Harm, Lasting};
use super::finding::{Placed, Tactic};
use super::reason::Reason;
use crate::model::legality::landing;
use crate::model::notes::{Drawing, Ink};

pub fn draw(both: &Comparison, diagnosis: &Diagnosis) -> Vec<Drawing> {
    let mut red = Vec::new();
    let reply = both.reply.get(0);
    let (aim, cause) = match &diagnosis.harm {
        Harm::Allows(blow, cause) => {
            red.extend(reply.and_then(path));
            // The lines of a later tactic would join squares where its pieces do not stand yet.
            if let (Reason::Tactic(finding, _), Some(reply)) = (&blow.reason, reply)
                && finding.key == 0
            {
                red.extend(lines_of(&finding.tactic, landing(reply)));
            }
            (blow.means.as_ref(), *cause)
        }
        Harm::Lasting(Lasting {
            flaw, aim, cause, ..
        }) => {
            red.extend(reply.filter(|_| aim.is_some()).and_then(path));
            red.extend(flaw.iter().flat_map(|it| it.marks.clone()));
            (aim.as_ref(), *cause)
        }
        Harm::Misses(_) | Harm::Unknown => (None, None),
    };
    red.extend(aim.iter().flat_map(|it| it.marks.clone()));
    if let Some(Cause::Unguards(square) | Cause::CutsOff(_, square)) = cause {
        red.push((square, square));
    }
    red.dedup();
    let inked = |ink| move |(from, to)| Drawing { from, to, ink };
    let green = both.better().and_then(path).map(inked(Ink::Green));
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
