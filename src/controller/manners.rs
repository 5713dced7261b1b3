//! How the computer behaves between moves. Scores are in centipawns, from its own side.

use std::time::Duration;

use shakmaty::{Chess, Position};

use crate::storage::sitting::Computer;

/// Below this level it plays on to the end, since beginners want the mate.
const FIRST_LEVEL_THAT_RESIGNS: u8 = 5;
const HOPELESS: i32 = -1000;
const HOPELESS_MOVES: usize = 3;

/// It takes a draw when it is worse, or when a level game has been played out a while.
pub fn accepts_draw(position: &Chess, score: i32) -> bool {
    let is_played_out =
        position.fullmoves().get() >= 20 || position.board().occupied().count() <= 14;
    score <= -100 || score <= 50 && is_played_out
}

pub fn resigns(computer: &Computer, outlook: &[i32]) -> bool {
    let is_strong =
        computer.engine.is_some() || computer.level.number() >= FIRST_LEVEL_THAT_RESIGNS;
    let lately = outlook.last_chunk::<HOPELESS_MOVES>();
    is_strong && lately.is_some_and(|scores| scores.iter().all(|&score| score <= HOPELESS))
}

/// The least time that a reply takes, so that the user sees their own move land first.
/// `luck` is from 0 to 1.
pub fn pause_before_move(position: &Chess, time_left: Option<Duration>, luck: f32) -> Duration {
    let is_obvious = position.fullmoves().get() <= 4 || position.legal_moves().len() == 1;
    let seconds = if is_obvious {
        0.35 + 0.2 * luck
    } else {
        0.45 + 0.75 * luck
    };
    Duration::from_secs_f32(seconds).min(time_left.map_or(Duration::MAX, |left| left / 80))
}
