//! Puts a confirmed reason into words.

mod allowed;
mod missed;
mod phrases;
mod standing;
mod tactic;

use self::phrases::{bare, material, numbered, piece};
use super::confirm::Win;
use super::diagnosis::Diagnosis;
use super::find::threatens_mate;
use super::finding::{Mate, Tactic};
use super::future::Future;
use super::reason::Reason;
use super::story::Story;
use crate::model::words::side;

/// Starts the sentence that gives the answer away.
pub const BETTER: &str = "Better was";

pub fn explanation(story: &Story, diagnosis: &Diagnosis) -> String {
    let harm = match &diagnosis.reason {
        Some(reason) if diagnosis.is_missed => return missed::sentences(story, reason),
        Some(reason) if reason.is_dwarfed_by(story.gap()) => {
            standing::swing(story, &allowed::sentence(story, reason), diagnosis.sign)
        }
        Some(reason) => allowed::sentence(story, reason),
        None => standing::change(story, diagnosis.sign),
    };
    let is_direct = diagnosis
        .reason
        .as_ref()
        .is_some_and(Reason::is_direct_capture);
    match story.better() {
        Some(_) if is_direct && story.better_move_hits_back() => {
            let [best, answer] = [0, 2].map(|ply| numbered(&story.best, ply));
            format!("{harm} {BETTER} {best}, to answer it with {answer}.")
        }
        Some(_) => format!("{harm} {BETTER} {}.", numbered(&story.best, 0)),
        None => harm,
    }
}

/// Moves have no numbers here, since the line starts with a pass.
pub fn threat(play: &Future, reason: &Reason) -> Option<String> {
    let first = bare(play, 0);
    let threat = match reason {
        Reason::Mate(mate) => mating(
            Mate {
                shut_in: None,
                ..*mate
            },
            &first,
        ),
        Reason::Draw(_) => return None,
        Reason::Tactic(finding, win) => match finding.tactic {
            Tactic::Promotion { pawn } if finding.key > 0 && !win.haul.promoted.is_empty() => {
                format!("to promote {}, starting with {first}", piece(pawn))
            }
            _ if finding.key > 0 => how_it_wins(play, win, bare),
            _ => format!("{first}, which {}", tactic::predicate(play, finding, win)),
        },
        Reason::Material(win) => how_it_wins(play, win, bare),
    };
    Some(format!("{} threatens {threat}.", side(play.attacker())))
}

/// `12… Qh3, which threatens mate and wins a rook within 3 moves`.
fn how_it_wins(play: &Future, win: &Win, write: fn(&Future, usize) -> String) -> String {
    let (first, won) = (write(play, 0), material(&win.haul));
    let threat = if threatens_mate(play.position(1)) {
        "threatens mate and "
    } else {
        ""
    };
    let delay = match win.plies.div_ceil(2) {
        ..=1 => String::new(),
        moves => format!(" within {moves} moves"),
    };
    format!("{first}, which {threat}wins {won}{delay}")
}

/// `a back-rank mate in 2, starting with 1… Rd1+: the king on g1 is shut in by its own pieces`.
fn mating(mate: Mate, first: &str) -> String {
    let kind = mate.shut_in.map_or("mate", |_| "a back-rank mate");
    let why = |king| format!(": {} is shut in by its own pieces", piece(king));
    let why = mate.shut_in.map(why).unwrap_or_default();
    match mate.moves {
        1 => format!("{kind} with {first}{why}"),
        moves => format!("{kind} in {moves}, starting with {first}{why}"),
    }
}
