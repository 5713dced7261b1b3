//! A pawn that gets through.

use crate::coach::why::finding::{Finding, Placed, Tactic};
use crate::coach::why::play::Play;

/// Six moves: a pawn's whole run, and one more.
const LONGEST_RUN: usize = 12;

pub fn promotion(play: &Play) -> Option<Finding> {
    let moves = play.moves();
    let mut plies = (0..play.len().min(LONGEST_RUN)).step_by(2);
    let ply = plies.find(|&ply| moves[ply].is_promotion())?;
    let mut square = moves[ply].from()?;
    for m in moves[..ply].iter().step_by(2).rev() {
        if m.to() == square {
            square = m.from()?;
        }
    }
    let pawn = Placed::on(play.board(0), square)?;
    Some(Finding { tactic: Tactic::Promotion { pawn }, key: ply, prize: ply })
}
