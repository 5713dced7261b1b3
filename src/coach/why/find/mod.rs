//! Suggests the tactics that a line may hold. Whether they win anything is for `confirm` to say.

mod capture;
mod defender;
mod discovery;
pub mod ending;
mod fork;
mod key;
mod pin;
mod promotion;

mod trap;

use shakmaty::{Move, Position};

use self::key::Key;
pub use self::promotion::origin;
use super::finding::Finding;
use super::future::Future;

/// Where one move fits several motifs, the first here explains it best.
const FINDERS: [fn(&Key) -> Option<Finding>; 10] = [
    discovery::discovered_attack,
    pin::skewer,
    fork::fork,
    pin::pinned_defender,
    pin::pinned_victim,
    trap::trapped_piece,
    defender::removed_defender,
    defender::tied_defender,
    defender::overloaded_defender,
    fork::fork_with_mate,
];

/// The simplest first. `paid` is the defender's move before the line, if that is the bad one.
pub fn findings(play: &Future, paid: Option<Move>) -> Vec<Finding> {
    let mut found = Vec::new();
    for key in key_plies(play).filter_map(|ply| Key::at(play, ply)) {
        let is_first = key.ply == 0;
        if is_first {
            found.extend(capture::bad_trade(&key, paid));
            found.extend(capture::hanging_piece(&key));
            found.extend(capture::cheap_attacker(&key));
        }
        found.extend(FINDERS.iter().filter_map(|finder| finder(&key)));
        if is_first {
            found.extend(capture::outnumbered(&key));
        }
    }
    found.extend(promotion::promotion(play));
    found.extend(promotion::costly_pawn(play));
    for key in key_plies(play).skip(1).filter_map(|ply| Key::at(play, ply)) {
        found.extend(capture::delayed(&key));
        found.extend(capture::blocker(&key));
    }
    found
}

/// The attacker's first two moves, and the third if checks and captures lead to it.
fn key_plies(play: &Future) -> impl Iterator<Item = usize> {
    [0, 2]
        .into_iter()
        .chain((forces(play, 0) && forces(play, 2)).then_some(4))
}

fn forces(play: &Future, ply: usize) -> bool {
    play.get(ply)
        .is_some_and(|m| m.is_capture() || play.position(ply + 1).is_check())
}
