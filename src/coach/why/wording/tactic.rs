//! What the key move of a tactic does, as the predicate of a sentence.

use shakmaty::Role;

use super::phrases::{list, piece, winnings};
use crate::coach::why::confirm::Win;
use crate::coach::why::finding::{Finding, Placed, Tactic};
use crate::coach::why::future::Future;
use crate::coach::why::haul::Haul;
use crate::model::words::role;

/// `forks the king on e1 and the rook on a1, winning a rook`.
pub fn predicate(play: &Future, finding: &Finding, win: &Win) -> String {
    let (tactic, haul) = (&finding.tactic, &win.haul);
    let is_just = |victim, haul| is_just(victim, haul) && !win.is_vague;
    match *tactic {
        Tactic::Hanging { victim } if is_just(victim, haul) => {
            format!(
                "wins the undefended {} on {}",
                role(victim.role),
                victim.square
            )
        }
        Tactic::CheapAttacker { victim, .. } | Tactic::Outnumbered { victim }
            if is_just(victim, haul) =>
        {
            format!("wins {}", piece(victim))
        }
        Tactic::PinnedDefender { victim, pin } if is_just(victim, haul) => format!(
            "wins {}, since {} is pinned to {}",
            piece(victim),
            piece(pin.pinned),
            shielded(pin.shielded)
        ),
        Tactic::Promotion { .. } if !haul.promoted.is_empty() => action(tactic),
        Tactic::Hanging { victim }
        | Tactic::CheapAttacker { victim, .. }
        | Tactic::Outnumbered { victim }
        | Tactic::Overloaded { victim, .. }
        | Tactic::PinnedDefender { victim, .. } => action(tactic) + &balance(victim, win),
        Tactic::DivertsDefender { .. } => {
            let key = play.moves()[finding.key];
            let taken = Placed::on(play.board(finding.key), key.to())
                .filter(|it| key.is_capture() && it.role != Role::Pawn);
            let takes = taken
                .map(|it| format!("takes {} and ", piece(it)))
                .unwrap_or_default();
            format!("{takes}{}, winning {}", action(tactic), winnings(win))
        }
        _ => format!("{}, winning {}", action(tactic), winnings(win)),
    }
}

/// What the exchange that starts with taking `victim` comes to, as the end of a sentence.
pub fn balance(victim: Placed, win: &Win) -> String {
    let is_news = !is_just(victim, &win.haul) && !win.is_vague;
    match is_news && win.is_one_exchange && win.haul.taken.contains(&victim.role) {
        true => format!(", winning {}", winnings(win)),
        false => String::new(),
    }
}

/// Whether `victim` is all that changes hands.
fn is_just(victim: Placed, haul: &Haul) -> bool {
    *haul
        == Haul {
            taken: vec![victim.role],
            ..Haul::default()
        }
}

pub fn action(tactic: &Tactic) -> String {
    match *tactic {
        Tactic::Hanging { victim } => format!(
            "takes the undefended {} on {}",
            role(victim.role),
            victim.square
        ),
        Tactic::CheapAttacker { victim, .. }
        | Tactic::Outnumbered { victim }
        | Tactic::BadTrade { victim } => {
            format!("takes {}", piece(victim))
        }
        Tactic::PinnedDefender { victim, pin } => format!(
            "takes {} while {} is pinned to {}",
            piece(victim),
            piece(pin.pinned),
            shielded(pin.shielded)
        ),
        Tactic::Fork { ref targets } => {
            let named: Vec<String> = targets.iter().copied().map(piece).collect();
            format!("forks {}", list(&named))
        }
        Tactic::MateFork { target } => format!("threatens mate and attacks {}", piece(target)),
        Tactic::Pins(pin) => format!("pins {} to {}", piece(pin.pinned), piece(pin.shielded)),
        Tactic::AttacksPinned(pin) => {
            format!(
                "attacks {} while it is pinned to {}",
                piece(pin.pinned),
                shielded(pin.shielded)
            )
        }
        Tactic::Skewer { front, back } => {
            format!("skewers {} and {} behind it", piece(front), piece(back))
        }
        Tactic::Discovery {
            slider,
            target,
            also,
        } => discovery(slider, target, also),
        Tactic::CapturesDefender { defender, ward } => {
            format!(
                "removes the {} that defends {}",
                role(defender.role),
                piece(ward)
            )
        }
        Tactic::DivertsDefender { defender, ward } => {
            format!(
                "draws the {} away from defending {}",
                role(defender.role),
                piece(ward)
            )
        }
        Tactic::AttacksDefender { defender, ward } => {
            format!(
                "attacks {}, the only defender of {}",
                piece(defender),
                piece(ward)
            )
        }
        Tactic::CostlyPawn { pawn } => format!("threatens to promote {}", piece(pawn)),
        Tactic::Overloaded {
            victim,
            defender,
            ward,
        } => format!(
            "takes {} while {} has to defend {}",
            piece(victim),
            piece(defender),
            piece(ward)
        ),
        Tactic::Traps { victim } => format!("traps {}", piece(victim)),
        Tactic::Promotion { pawn } => format!("promotes {}", piece(pawn)),
    }
}

fn discovery(slider: Placed, target: Placed, also: Option<Placed>) -> String {
    let uncovered = match target.role {
        Role::King => format!("uncovers check from {}", piece(slider)),
        _ => format!(
            "uncovers the {}'s attack on {}",
            role(slider.role),
            piece(target)
        ),
    };
    match also {
        Some(Placed {
            role: Role::King, ..
        }) => format!("gives check and {uncovered}"),
        Some(other) => format!("attacks {} and {uncovered}", piece(other)),
        None => uncovered,
    }
}

/// There is only one king, so a long sentence can do without its square.
fn shielded(placed: Placed) -> String {
    match placed.role {
        Role::King => "the king".to_owned(),
        _ => piece(placed),
    }
}
