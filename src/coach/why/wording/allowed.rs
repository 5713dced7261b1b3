//! What a move lets the opponent do.

use shakmaty::{Position, attacks};

use super::phrases::{material, numbered, piece, price, sequence};
use super::tactic::{balance, predicate};
use super::{how_it_wins, mating};
use crate::coach::why::confirm::Win;
use crate::coach::why::finding::{Draw, DrawKind, Finding, Placed, Tactic};
use crate::coach::why::reason::Reason;
use crate::coach::why::story::Story;
use crate::model::words::{capitalised, role, side};

pub fn sentence(story: &Story, reason: &Reason) -> String {
    match reason {
        Reason::Mate(mate) => format!("This allows {}.", mating(*mate, &numbered(&story.reply, 0))),
        Reason::Draw(draw) => drawn(story, *draw),
        Reason::Tactic(finding, win) => tactic(story, finding, win),
        Reason::Material(win) => {
            format!("This allows {}.", how_it_wins(&story.reply, win, numbered))
        }
    }
}

fn drawn(story: &Story, draw: Draw) -> String {
    let (play, opponent) = (&story.reply, side(!story.mover));
    let stuck = side(play.position(draw.plies).turn());
    match (draw.kind, draw.plies) {
        (DrawKind::Stalemate { king }, 0) => format!(
            "This is stalemate, a draw: {} is not in check, and {stuck} has no legal move.",
            piece(king)
        ),
        (DrawKind::Stalemate { .. }, _) => format!(
            "This allows {}, which leads to stalemate: {stuck} is left with no legal move, so it is a draw.",
            numbered(play, 0)
        ),
        (DrawKind::ThirdRepetition, _) => {
            "This repeats the position for the third time, which is a draw.".to_owned()
        }
        (_, 0) => "This repeats an earlier position, and so heads for a draw.".to_owned(),
        (DrawKind::PerpetualCheck, _) => format!(
            "This lets {opponent} draw by checking again and again, starting with {}.",
            numbered(play, 0)
        ),
        (DrawKind::Repetition, _) => format!(
            "After {}, {} has nothing better than a draw by repeating moves.",
            numbered(play, 0),
            side(story.mover)
        ),
    }
}

fn tactic(story: &Story, finding: &Finding, win: &Win) -> String {
    let haul = &win.haul;
    let (play, opponent) = (&story.reply, side(!story.mover));
    let (key, does) = (numbered(play, finding.key), predicate(play, finding, win));
    let is_en_passant = play.get(finding.key).is_some_and(|m| m.is_en_passant());
    let how = if is_en_passant {
        "en passant with"
    } else {
        "with"
    };
    let takes = |victim| format!("{opponent} takes it {how} {key}{}", balance(victim, win));
    match finding.tactic {
        Tactic::Promotion { pawn } if finding.key > 0 && !haul.promoted.is_empty() => format!(
            "This lets {} get through: {} leads to {key}.",
            piece(pawn),
            numbered(play, 0)
        ),
        Tactic::Promotion { pawn } | Tactic::CostlyPawn { pawn } if haul.promoted.is_empty() => {
            format!(
                "This lets {} run: after {}, stopping it costs {} {}.",
                piece(pawn),
                numbered(play, 0),
                side(story.mover),
                price(haul)
            )
        }
        _ if finding.key > 0 => format!("After {}, {key} {does}.", sequence(play, 0..finding.key)),
        Tactic::Hanging { victim } | Tactic::CheapAttacker { victim, .. }
            if uncovers(story, victim) =>
        {
            format!(
                "Moving the {} exposes {}, so {}.",
                role(story.played.role()),
                piece(victim),
                takes(victim)
            )
        }
        Tactic::Hanging { victim } => {
            format!("Nothing defends {}, so {}.", piece(victim), takes(victim))
        }
        Tactic::CheapAttacker { victim, attacker } => format!(
            "A {} attacks {}, so {}.",
            role(attacker),
            piece(victim),
            takes(victim)
        ),
        Tactic::Outnumbered { victim } => format!(
            "{} has too few defenders, so {}.",
            capitalised(&piece(victim)),
            takes(victim)
        ),
        Tactic::BadTrade { victim } => format!(
            "This is a bad trade: {opponent} takes {} with {key}, winning {}.",
            piece(victim),
            material(haul)
        ),
        _ => format!("This allows {key}, which {does}."),
    }
}

/// Whether the bad move stepped out from between `victim` and the piece that takes it.
fn uncovers(story: &Story, victim: Placed) -> bool {
    let taker = story.reply.get(0).and_then(|m| m.from());
    let is_another_piece = story.played.to() != victim.square;
    let squares = taker.zip(story.played.from());
    is_another_piece
        && squares
            .is_some_and(|(taker, left)| attacks::between(taker, victim.square).contains(left))
}
