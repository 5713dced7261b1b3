//! Suggests the tactics that a line may hold. Whether they win anything is for `confirm` to say.

use shakmaty::Position;

use super::finding::{Finding, Placed, Tactic};
use super::play::{Play, captured_square};

pub fn findings(play: &Play) -> Vec<Finding> {
    Vec::from_iter(hanging(play))
}

fn hanging(play: &Play) -> Option<Finding> {
    let m = play.get(0)?;
    let victim = Placed::on(play.board(0), captured_square(m)?)?;
    let board = play.position(1).board();
    let defenders = board.attacks_to(m.to(), !play.attacker(), board.occupied());
    defenders.is_empty().then_some(Finding {
        tactic: Tactic::Hanging { victim },
        key: 0,
        prize: 0,
    })
}
