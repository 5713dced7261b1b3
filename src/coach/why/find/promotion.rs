//! A pawn that gets through, or that only a piece can stop.

use shakmaty::{Rank, Role};

use crate::coach::why::finding::{Finding, Placed, Tactic};
use crate::coach::why::future::Future;

/// Six moves: a pawn's whole run, and one more.
const LONGEST_RUN: usize = 12;

pub fn promotion(play: &Future) -> Option<Finding> {
    let ply = attacking_plies(play).find(|&ply| play.moves()[ply].is_promotion())?;
    let pawn = origin(play, ply)?;
    Some(Finding {
        tactic: Tactic::Promotion { pawn },
        key: ply,
        prize: ply,
    })
}

/// A pawn steps to its seventh rank, where a piece takes it and is taken in turn.
pub fn costly_pawn(play: &Future) -> Option<Finding> {
    let seventh = play.attacker().relative_rank(Rank::Seventh);
    attacking_plies(play).find_map(|ply| {
        let step = play
            .get(ply)
            .filter(|m| m.role() == Role::Pawn && m.to().rank() == seventh)?;
        let stop = play.capture_of(step.to(), ply + 1)?;
        let is_paid_for = play.get(stop + 1)?.to() == step.to() && !step.is_capture();
        let tactic = Tactic::CostlyPawn {
            pawn: origin(play, ply)?,
        };
        is_paid_for.then_some(Finding {
            tactic,
            key: ply,
            prize: stop + 1,
        })
    })
}

fn attacking_plies(play: &Future) -> impl Iterator<Item = usize> {
    (0..play.len().min(LONGEST_RUN)).step_by(2)
}

/// Where the pawn that moves at `ply` stands when the line starts.
pub fn origin(play: &Future, ply: usize) -> Option<Placed> {
    let mut square = play.get(ply)?.from()?;
    for m in play.moves()[..ply].iter().step_by(2).rev() {
        if m.to() == square {
            square = m.from()?;
        }
    }
    Placed::on(play.board(0), square)
}
