//! Puts what was found into words. Nothing here decides what is true.

mod aim;
mod blow;
mod flaw;
mod harm;
mod idea;
mod lesson;
mod pace;
mod phrases;
mod story;
mod tactic;

pub(super) use self::aim::achievement;
pub(super) use self::flaw::fault;
pub(super) use self::idea::{idea, passed_over};
pub use self::pace::{pace, seconds};
use self::phrases::{bare, numbered};
pub use self::story::story;
use super::Ease;
use super::comparison::Comparison;
use super::diagnosis::{Diagnosis, Harm};
use super::future::Future;
use super::praise::Merit;
use super::purpose::{Blow, Purpose};
use super::reason::Reason;
use crate::engine::tables::Fate;
use crate::model::words::{role, side};

/// Starts the sentence that gives the answer away.
pub(super) const BETTER: &str = "Better was";

pub(super) fn explanation(
    both: &Comparison,
    diagnosis: &Diagnosis,
    gambit: Option<&str>,
) -> String {
    let which = |it: &Purpose| format!(", which {}", does(&both.best, it, numbered));
    let better = both.better().map(|_| {
        numbered(&both.best, 0) + &diagnosis.purpose.as_ref().map(which).unwrap_or_default()
    });
    let harm = match &diagnosis.harm {
        Harm::Misses(refuted) => {
            let proof = blow::refutation(refuted.as_deref(), numbered);
            return format!(
                "{} missed {}{proof}.",
                side(both.mover),
                better.unwrap_or_default()
            );
        }
        Harm::Allows(blow, cause) => harm::allowed(both, blow, *cause),
        Harm::Lasting(it) => harm::lasting(both, it) + &harm::stakes(both),
        Harm::Unknown => harm::unknown(both),
    };
    let harm = match gambit {
        Some(name) => format!(
            "This is the {name}, a risky one: {}",
            phrases::within_sentence(&harm)
        ),
        None => harm,
    };
    match better {
        Some(better) => format!("{harm}. {BETTER} {better}."),
        None => format!("{harm}."),
    }
}

/// `12. Nd5 forks the king on e8 and the rook on a8, winning a rook.`
pub(super) fn advice(play: &Future, purpose: Option<&Purpose>) -> String {
    let does = purpose.map_or("is the strongest move".to_owned(), |it| {
        does(play, it, numbered)
    });
    format!("{} {does}.", numbered(play, 0))
}

pub(super) fn gambit(name: &str) -> String {
    format!("This is the {name}.")
}

pub(super) fn praise(merit: Merit, play: &Future, purpose: Option<&Purpose>) -> String {
    let opening = match merit {
        Merit::Sacrifice => format!("A sound sacrifice of the {}", role(play.moves()[0].role())),
        Merit::Punishment => format!("This punishes {}'s mistake", side(!play.attacker())),
        Merit::OnlyMove => "The only good move".to_owned(),
    };
    match purpose {
        Some(purpose) => format!("{opening}: it {}.", does(play, purpose, numbered)),
        None => format!("{opening}."),
    }
}

/// Moves have no numbers here, since the line starts with a pass.
pub(super) fn threat(play: &Future, reason: &Reason) -> Option<String> {
    let blow = Blow {
        reason: reason.clone(),
        means: None,
        refuted: None,
    };
    let (side, first) = (side(play.attacker()), bare(play, 0));
    let is_threat = !matches!(reason, Reason::Draw(_));
    is_threat.then(|| {
        format!(
            "{side} threatens {first}, which {}.",
            blow::predicate(play, &blow, bare)
        )
    })
}

fn does(play: &Future, purpose: &Purpose, write: phrases::Write) -> String {
    match purpose {
        Purpose::Blow(blow) => blow::predicate(play, blow, write),
        Purpose::Aim(aim) => achievement(play, aim.fact),
    }
}

/// `text` after what the endgame tables say of the move.
pub fn turned(before: Fate, after: Fate, text: &str) -> String {
    format!(
        "This turns a {} into a {}. {text}",
        before.key(),
        after.key()
    )
    .trim_end()
    .to_owned()
}

pub fn ease(Ease { rating, percent }: Ease) -> String {
    match percent {
        ..3 => format!("Hard to see: hardly any player rated {rating} finds the better move."),
        3..15 => format!("Hard to see: {percent}% of players rated {rating} find the better move."),
        _ => format!("{percent}% of players rated {rating} find the better move."),
    }
}
