//! What the first move of a line that mates, draws or wins material does, as a predicate.

use super::phrases::{Write, piece, price, sequence, winnings};
use super::{achievement, tactic};
use crate::coach::why::confirm::Win;
use crate::coach::why::defence::Refuted;
use crate::coach::why::finding::{DrawKind, Finding, Mate, Placed, Tactic};
use crate::coach::why::future::{Future, captured_square};
use crate::coach::why::purpose::Blow;
use crate::coach::why::reason::{Reason, SHORT_MATE};
use crate::model::words::side;

/// A longer line is not read out, in plies.
const READABLE: usize = 5;

pub fn predicate(play: &Future, blow: &Blow, write: Write) -> String {
    let does = match &blow.reason {
        Reason::Mate(mate) => mating(play, *mate, write),
        Reason::Draw(draw) => match draw.kind {
            DrawKind::Stalemate { .. } => "draws by stalemate",
            DrawKind::PerpetualCheck => "draws by checking again and again",
            DrawKind::Repetition | DrawKind::ThirdRepetition => "draws by repeating moves",
        }
        .to_owned(),
        // Material that falls late, and only in some lines, is not owed to the threat.
        Reason::Material(win)
            if win.is_vague
                && win.prize > 2
                && let Some(means) = &blow.means =>
        {
            achievement(play, means.fact)
        }
        Reason::Tactic(..) | Reason::Material(_) if let Some(means) = &blow.means => {
            format!("{}, and wins material", achievement(play, means.fact))
        }
        Reason::Tactic(finding, win) => by_tactic(play, finding, win, write),
        Reason::Material(win) => by_force(play, win, write),
    };
    does + &refutation(blow.refuted.as_deref(), write)
}

/// ` (13. Kxf2 fails to 13… Ng4+)`.
pub fn refutation(refuted: Option<&Refuted>, write: Write) -> String {
    let fails =
        |Refuted(line): &Refuted| format!(" ({} fails to {})", write(line, 0), write(line, 1));
    refuted.map(fails).unwrap_or_default()
}

fn mating(play: &Future, mate: Mate, write: Write) -> String {
    let place = mate.shut_in.map_or("", |_| " on the back rank");
    match mate.moves {
        1 => format!("is checkmate{place}"),
        ..=SHORT_MATE => format!(
            "forces mate{place} ({})",
            sequence(play, 1..play.len(), write)
        ),
        // An engine's count of a long mate is often too high.
        _ => "leads to a forced mate".to_owned(),
    }
}

fn by_tactic(play: &Future, finding: &Finding, win: &Win, write: Write) -> String {
    let (key, haul) = (write(play, finding.key), &win.haul);
    match finding.tactic {
        Tactic::Promotion { pawn } if finding.key > 0 && !haul.promoted.is_empty() => {
            format!("lets {} get through to {key}", piece(pawn))
        }
        Tactic::Promotion { pawn } | Tactic::CostlyPawn { pawn } if haul.promoted.is_empty() => {
            let cost = if win.is_vague {
                "material".to_owned()
            } else {
                price(haul)
            };
            format!(
                "lets {} run, and stopping it costs {} {cost}",
                piece(pawn),
                side(!play.attacker())
            )
        }
        _ if finding.key > 0 => format!(
            "wins {}: after {}, {key} {}",
            winnings(win),
            sequence(play, 1..finding.key, write),
            tactic::action(&finding.tactic)
        ),
        _ => tactic::predicate(play, finding, win),
    }
}

fn by_force(play: &Future, win: &Win, write: Write) -> String {
    let cashing = play.moves()[win.prize];
    let victim = captured_square(cashing).and_then(|it| Placed::on(play.board(win.prize), it));
    let won = match victim {
        Some(victim)
            if win.prize == 0
                && win.haul.taken == [victim.role]
                && win.haul.given.is_empty()
                && !win.is_vague =>
        {
            piece(victim)
        }
        _ => winnings(win),
    };
    match win.plies {
        _ if win.prize == 0 && win.is_one_exchange => format!("wins {won}"),
        ..=READABLE if !win.is_vague => {
            format!("wins {won} after {}", sequence(play, 1..win.plies, write))
        }
        _ => match victim.filter(|_| win.prize > 0 && !win.is_offered) {
            Some(victim) => format!(
                "wins {won}: after {}, {} takes {}",
                sequence(play, 1..win.prize, write),
                write(play, win.prize),
                piece(victim)
            ),
            None => format!("wins {won}"),
        },
    }
}
