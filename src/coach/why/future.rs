//! A line of moves, played out so that each position in it can be examined.

use shakmaty::{Board, Chess, Color, Move, Position, Square};

use super::settle::best_captures;
use crate::model::legality::landing;
use crate::model::material::gain_of;

/// In plies. Further on, an engine's line is mostly guesswork.
const SETTLED_BY: usize = 7;

/// The side to move first is the *attacker*, so the even plies are the attacker's.
#[derive(Clone, Debug)]
pub struct Future {
    moves: Vec<Move>,
    /// One more than there are moves.
    positions: Vec<Chess>,
}

impl Future {
    /// `moves` as far as they are legal, and then the captures that they leave pending.
    pub fn settled(start: &Chess, moves: &[Move]) -> Self {
        let mut play = Self {
            moves: Vec::new(),
            positions: vec![start.clone()],
        };
        play.extend(moves);
        if !play.moves.is_empty() {
            play.extend(&best_captures(play.end()).moves);
        }
        play
    }

    fn extend(&mut self, moves: &[Move]) {
        for &m in moves {
            let Ok(next) = self.end().clone().play(m) else {
                return;
            };
            self.moves.push(m);
            self.positions.push(next);
        }
    }

    pub fn attacker(&self) -> Color {
        self.positions[0].turn()
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The defender's moves.
    pub fn defences(&self) -> impl Iterator<Item = &Move> {
        self.moves.iter().skip(1).step_by(2)
    }

    pub fn len(&self) -> usize {
        self.moves.len()
    }

    pub fn get(&self, ply: usize) -> Option<Move> {
        self.moves.get(ply).copied()
    }

    /// The position in which `ply` is played.
    pub fn position(&self, ply: usize) -> &Chess {
        &self.positions[ply]
    }

    pub fn board(&self, ply: usize) -> &Board {
        self.positions[ply].board()
    }

    pub fn end(&self) -> &Chess {
        self.position(self.len())
    }

    /// Whether the line ends with the attacker mated.
    pub fn backfires(&self) -> bool {
        self.end().is_checkmate() && self.end().turn() == self.attacker()
    }

    /// What the attacker has won after so many plies, in pawns.
    pub fn gain(&self, plies: usize) -> i32 {
        let signs = [1, -1].into_iter().cycle();
        let moves = self.moves[..plies].iter().zip(signs);
        moves.map(|(&m, sign)| sign * gain_of(m)).sum()
    }

    /// The numbers of plies, from `least` up, after which no exchange or check is under way.
    pub fn pauses(&self, least: usize) -> impl Iterator<Item = usize> {
        (least.min(self.len())..=self.len()).filter(|&plies| self.is_pause(plies))
    }

    /// The first of those.
    pub fn pause_from(&self, least: usize) -> usize {
        self.pauses(least).next().unwrap_or(self.len())
    }

    /// What the attacker has won, or lost, when the dust settles.
    pub fn outcome(&self) -> i32 {
        self.gain(self.pause_from(SETTLED_BY))
    }

    /// The attacker's first few moves, each with its ply.
    pub fn attacks(&self, most: usize) -> impl DoubleEndedIterator<Item = (usize, Move)> {
        self.moves.iter().copied().enumerate().step_by(2).take(most)
    }

    fn is_pause(&self, plies: usize) -> bool {
        let Some(next) = self.get(plies) else {
            return true;
        };
        let checks = |ply| self.position(ply).is_check();
        if plies.is_multiple_of(2) {
            // The attacker may go on, but owes nothing.
            let takes_back = plies > 0 && next.is_capture() && self.moves[plies - 1].is_capture();
            !takes_back && !checks(plies)
        } else {
            let escapes_by_taking = self.get(plies + 2).is_some_and(|m| gain_of(m) > 0);
            gain_of(next) == 0 && !(checks(plies + 1) && escapes_by_taking)
        }
    }

    /// The ply that captures the piece which stands on `square` before `ply`, wherever it goes.
    pub fn capture_of(&self, mut square: Square, ply: usize) -> Option<usize> {
        for (index, &m) in self.moves.iter().enumerate().skip(ply) {
            if captured_square(m) == Some(square) {
                return Some(index);
            }
            if m.from() == Some(square) {
                square = landing(m);
            }
        }
        None
    }
}

/// Where the captured piece stood, which en passant is not where the pawn lands.
pub fn captured_square(m: Move) -> Option<Square> {
    match m {
        Move::EnPassant { from, to } => Some(Square::from_coords(to.file(), from.rank())),
        _ => m.is_capture().then(|| m.to()),
    }
}
