//! The first steps with a piece: the learner moves again and again, and the other side stands still.

use std::collections::{HashSet, VecDeque};

use shakmaty::{Chess, Color, Move, Position};

use crate::model::position::{PositionKey, after, after_pass};

/// Bounds the search for the next capture.
const MOST_POSITIONS: usize = 20_000;

pub fn is_cleared(position: &Chess, learner: Color) -> bool {
    !position.board().by_color(!learner).more_than_one()
}

/// The learner has just moved. A piece that can be taken, is.
pub fn capture(position: &Chess) -> Option<Move> {
    position
        .capture_moves()
        .into_iter()
        .max_by_key(|it| it.capture())
}

/// A king in check steps aside. Otherwise the other side passes.
pub fn answer(position: &Chess) -> Option<Move> {
    let moves = position
        .legal_moves()
        .into_iter()
        .filter(|_| position.is_check());
    moves.max_by_key(|it| it.role())
}

/// The position in which the learner moves again, if the game goes on.
pub fn next_turn(position: &Chess) -> Option<Chess> {
    let next =
        answer(position).map_or_else(|| after_pass(position), |it| Some(after(position, &[it])));
    next.filter(|it| !position.is_game_over() && !it.is_game_over())
}

/// The learner's moves that clear the board, the nearest safe capture first.
pub fn solution(start: &Chess) -> Option<Vec<Move>> {
    let (mut position, mut moves) = (start.clone(), Vec::new());
    loop {
        let (path, reached) = nearest_capture(&position)?;
        moves.extend(path);
        if is_cleared(&reached, start.turn()) {
            return Some(moves);
        }
        position = next_turn(&reached)?;
    }
}

fn nearest_capture(start: &Chess) -> Option<(Vec<Move>, Chess)> {
    let (mut queue, mut seen) = (
        VecDeque::from([(Vec::new(), start.clone())]),
        HashSet::new(),
    );
    while let Some((path, position)) = queue.pop_front().filter(|_| seen.len() < MOST_POSITIONS) {
        let mut moves = position.legal_moves();
        // The lesson is about the piece, so the king goes last; and a pawn becomes a queen.
        moves.sort_by_key(|it| (it.role(), std::cmp::Reverse(it.promotion())));
        for m in moves {
            let (reached, path) = (after(&position, &[m]), [&path[..], &[m]].concat());
            let next = next_turn(&reached);
            match next {
                _ if capture(&reached).is_some() => {}
                _ if m.is_capture() && (next.is_some() || is_cleared(&reached, start.turn())) => {
                    return Some((path, reached));
                }
                Some(next) if seen.insert(PositionKey::of(&next)) => queue.push_back((path, next)),
                _ => {}
            }
        }
    }
    None
}
