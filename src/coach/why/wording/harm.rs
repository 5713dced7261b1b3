//! What is wrong with a move, as a sentence without its full stop.

use shakmaty::{Position, Square};

use super::phrases::{counted, numbered, piece, sequence, winnings};
use super::{achievement, blow, fault, tactic};
use crate::coach::why::cause::Cause;
use crate::coach::why::comparison::Comparison;
use crate::coach::why::confirm::Win;
use crate::coach::why::diagnosis::Lasting;
use crate::coach::why::finding::{Draw, DrawKind, Finding, Placed, Tactic};
use crate::coach::why::purpose::Blow;
use crate::coach::why::reason::Reason;
use crate::model::words::{capitalised, role, side};

/// In centipawns. With nothing won to show for it, a smaller lead is too often the engine's mistake.
const WINNING: i32 = 400;

pub fn allowed(both: &Comparison, blow: &Blow, cause: Option<Cause>) -> String {
    let captured = match &blow.reason {
        Reason::Draw(draw) => return drawn(both, *draw),
        Reason::Tactic(finding, win) if finding.key == 0 => captured(both, finding, win, cause),
        _ => None,
    };
    match captured {
        Some(sentence) => sentence + &blow::refutation(blow.refuted.as_deref(), numbered),
        None => reply(both, cause, &blow::predicate(&both.reply, blow, numbered)),
    }
}

pub fn lasting(both: &Comparison, it: &Lasting) -> String {
    let proof = blow::refutation(it.refuted.as_deref(), numbered);
    let does = it
        .aim
        .as_ref()
        .map(|aim| achievement(&both.reply, aim.fact) + &proof);
    match (it.flaw.as_ref().map(|flaw| fault(both, flaw.fact)), does) {
        (Some(fault), Some(does)) => format!("{fault}, and {} {does}", numbered(&both.reply, 0)),
        (None, Some(does)) => reply(both, it.cause, &does),
        (fault, None) => fault.unwrap_or_default(),
    }
}

pub fn unknown(both: &Comparison) -> String {
    let (lead, mover) = (both.score.centipawns(), both.mover);
    let standing = match lead {
        ..=-300 => format!("{} is winning", side(!mover)),
        -299..=-70 => format!("{} stands better", side(!mover)),
        -69..70 => "the game is about level".to_owned(),
        _ => format!("{}'s lead is smaller", side(mover)),
    };
    match both.reply.pause_from(1).min(3) {
        0 => capitalised(&standing),
        plies => format!(
            "There is no simple reason, but after {} {standing}",
            sequence(&both.reply, 0..plies, numbered)
        ),
    }
}

/// The reply, with what lets it do what it `does`.
fn reply(both: &Comparison, cause: Option<Cause>, does: &str) -> String {
    let reply = numbered(&both.reply, 0);
    match cause {
        None | Some(Cause::Worsens) => format!("This allows {reply}, which {does}"),
        Some(Cause::IgnoresThreat) => format!("This ignores the threat of {reply}, which {does}"),
        Some(cause) => format!("{}, so {reply} {does}", neglect(both, cause, None)),
    }
}

/// `The queen no longer guards d6`.
fn neglect(both: &Comparison, cause: Cause, victim: Option<Placed>) -> String {
    let moved = role(both.played.role());
    let named = |square: Square| {
        victim
            .filter(|it| it.square == square)
            .map_or(square.to_string(), piece)
    };
    match cause {
        Cause::IgnoresThreat | Cause::Worsens => String::new(),
        Cause::OpensLine(_) if let Some(victim) = victim => {
            format!("Moving the {moved} exposes {}", piece(victim))
        }
        Cause::OpensLine(square) => format!("Moving the {moved} opens the way to {square}"),
        Cause::Unguards(square) => format!("The {moved} no longer guards {}", named(square)),
        Cause::CutsOff(guard, square) => format!(
            "The {moved} cuts the {} off from {}",
            role(guard.role),
            named(square)
        ),
    }
}

/// For a reply that simply takes something.
fn captured(
    both: &Comparison,
    finding: &Finding,
    win: &Win,
    cause: Option<Cause>,
) -> Option<String> {
    let (opponent, key) = (side(!both.mover), numbered(&both.reply, 0));
    let (victim, why, left) = match finding.tactic {
        Tactic::Hanging { victim } => (
            victim,
            format!("Nothing defends {}", piece(victim)),
            "under attack with no defender".to_owned(),
        ),
        Tactic::CheapAttacker { victim, attacker } => (
            victim,
            format!("A {} attacks {}", role(attacker), piece(victim)),
            format!("under attack by a {}", role(attacker)),
        ),
        Tactic::Outnumbered { victim } => (
            victim,
            format!("{} has too few defenders", capitalised(&piece(victim))),
            "with too few defenders".to_owned(),
        ),
        Tactic::BadTrade { victim } => {
            return Some(format!(
                "This is a bad trade: {opponent} takes {} with {key}, winning {}",
                piece(victim),
                winnings(win)
            ));
        }
        _ => return None,
    };
    let why = match cause {
        None => why,
        Some(Cause::Worsens) => {
            let (lost, mover) = (
                capitalised(&counted(&[victim.role]).concat()),
                side(both.mover),
            );
            return Some(format!(
                "{lost} goes either way, but after {key} {mover} gets less in return"
            ));
        }
        Some(Cause::IgnoresThreat) => format!("This leaves {} {left}", piece(victim)),
        Some(Cause::Unguards(_) | Cause::CutsOff(..))
            if matches!(finding.tactic, Tactic::CheapAttacker { .. }) =>
        {
            why
        }
        Some(cause) => neglect(both, cause, Some(victim)),
    };
    let how = if both.reply.get(0)?.is_en_passant() {
        "en passant with"
    } else {
        "with"
    };
    Some(format!(
        "{why}, so {opponent} takes it {how} {key}{}",
        tactic::balance(victim, win)
    ))
}

fn drawn(both: &Comparison, draw: Draw) -> String {
    let (play, opponent) = (&both.reply, side(!both.mover));
    let stuck = side(play.position(draw.plies).turn());
    match (draw.kind, draw.plies) {
        (DrawKind::Stalemate { king }, 0) => format!(
            "This is stalemate, a draw: {} is not in check, and {stuck} has no legal move",
            piece(king)
        ),
        (DrawKind::Stalemate { .. }, _) => format!(
            "This allows {}, which leads to stalemate: {stuck} is left with no legal move, so it is a draw",
            numbered(play, 0)
        ),
        (DrawKind::ThirdRepetition, _) => {
            "This repeats the position for the third time, which is a draw".to_owned()
        }
        (_, 0) => "This repeats an earlier position, and so heads for a draw".to_owned(),
        (DrawKind::PerpetualCheck, _) => format!(
            "This lets {opponent} draw by checking again and again, starting with {}",
            numbered(play, 0)
        ),
        (DrawKind::Repetition, _) => format!(
            "After {}, {} has nothing better than a draw by repeating moves",
            numbered(play, 0),
            side(both.mover)
        ),
    }
}

/// A quiet reason needs its size, where it has thrown the game away.
pub fn stakes(both: &Comparison) -> String {
    match both.score.centipawns() <= -WINNING && both.best_score.centipawns() > -WINNING / 2 {
        true => format!("; {} is then winning", side(!both.mover)),
        false => String::new(),
    }
}
