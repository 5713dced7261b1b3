//! A move that opens a line for another piece.

use shakmaty::Role;

use super::key::Key;
use crate::coach::why::finding::{Finding, Placed, Tactic};
use crate::coach::why::sight::{attacked_by, is_threat, pieces};

pub fn discovered_attack(key: &Key) -> Option<Finding> {
    if key.played.is_castle() {
        return None;
    }
    let own = key.after.by_color(key.play.attacker());
    let sliders = (own & key.after.sliders()).without(key.piece.square);
    pieces(key.after, sliders).find_map(|slider| {
        let seen_before = key.before.attacks_from(slider.square);
        attacked_by(key.after, slider.square)
            .filter(|target| !seen_before.contains(target.square))
            .filter(|&target| is_threat(key.after, slider, target))
            .find_map(|target| cashed(key, slider, target))
    })
}

/// The uncovered piece takes its target, or the moved piece profits while the target is saved.
fn cashed(key: &Key, slider: Placed, target: Placed) -> Option<Finding> {
    let found = |also, prize| {
        key.finding(
            Tactic::Discovery {
                slider,
                target,
                also,
            },
            prize,
        )
    };
    let mut others = attacked_by(key.after, key.piece.square).filter(|&it| it != target);
    if let Some(prize) = key.capture(slider.square, target) {
        let threats =
            others.filter(|&it| it.role != Role::Pawn && is_threat(key.after, key.piece, it));
        return Some(found(threats.max_by_key(|it| it.role), prize));
    }
    if target.role == Role::Pawn {
        return None;
    }
    let second = others.find_map(|it| Some(found(Some(it), key.capture(key.piece.square, it)?)));
    let gets_away_with_it = key.played.is_capture() && !key.is_taken_at_once();
    second.or(gets_away_with_it.then(|| found(None, key.ply)))
}
