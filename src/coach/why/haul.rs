//! The material that changes hands in a line, with even trades left out.

use std::cmp::Reverse;

use shakmaty::{Move, Role};

use crate::model::material::worth;

/// All from the attacker's side, the most valuable first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Haul {
    pub taken: Vec<Role>,
    pub given: Vec<Role>,
    /// What the attacker's pawns became, and still are.
    pub promoted: Vec<Role>,
    /// What the defender's pawns became, and still are.
    pub conceded: Vec<Role>,
}

impl Haul {
    /// `moves` start with the attacker's. `paid` is the defender's move before them, if it counts.
    pub fn of(paid: Option<Move>, moves: &[Move]) -> Self {
        let mut haul = Self::default();
        let mut untraded: Option<Move> = None;
        let by_attacker = moves.iter().zip([true, false].into_iter().cycle());
        for (&m, is_attack) in paid.iter().map(|m| (m, false)).chain(by_attacker) {
            let (gains, losses, promotions) = match is_attack {
                true => (&mut haul.taken, &mut haul.given, &mut haul.promoted),
                false => (&mut haul.given, &mut haul.taken, &mut haul.conceded),
            };
            promotions.extend(m.promotion());
            // A bishop traded for a knight is out of the count, whatever else falls later.
            if untraded.take().is_some_and(|last| is_even_trade(last, m)) {
                losses.pop();
            } else {
                gains.extend(m.capture());
                untraded = Some(m).filter(|m| m.is_capture());
            }
        }
        // To promote and lose the new piece is to lose a pawn.
        let lost_at_once = cancel(&mut haul.promoted, &mut haul.given, Role::eq);
        haul.given.extend(vec![Role::Pawn; lost_at_once]);
        let won_at_once = cancel(&mut haul.conceded, &mut haul.taken, Role::eq);
        haul.taken.extend(vec![Role::Pawn; won_at_once]);
        cancel(&mut haul.taken, &mut haul.given, Role::eq);
        cancel(&mut haul.taken, &mut haul.given, |a, b| {
            worth(*a) == worth(*b)
        });
        haul.taken.sort_by_key(|&role| Reverse(role));
        haul.given.sort_by_key(|&role| Reverse(role));
        haul
    }

    /// In pawns.
    pub fn net(&self) -> i32 {
        let total = |roles: &[Role]| roles.iter().copied().map(worth).sum::<i32>();
        let growth = |roles: &[Role]| roles.iter().map(|&role| worth(role) - 1).sum::<i32>();
        total(&self.taken) - total(&self.given) + growth(&self.promoted) - growth(&self.conceded)
    }
}

fn is_even_trade(capture: Move, answer: Move) -> bool {
    capture.to() == answer.to()
        && capture.capture().map(worth) == answer.capture().map(worth)
        && !capture.is_promotion()
}

/// Removes matching pairs, and says how many there were.
fn cancel(
    ours: &mut Vec<Role>,
    theirs: &mut Vec<Role>,
    matches: fn(&Role, &Role) -> bool,
) -> usize {
    let before = ours.len();
    ours.retain(|role| {
        let partner = theirs.iter().position(|other| matches(role, other));
        partner.map(|index| theirs.remove(index)).is_none()
    });
    before - ours.len()
}
