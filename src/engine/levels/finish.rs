//! Winning a won game: trade down, push the pawns, box the king in and walk up to it.

use shakmaty::{Bitboard, Chess, Color, Position, Square, attacks};

use super::material::{self, PAWN};
use super::sight::{Lessons, Sight};
use crate::engine::eval::evaluate;

const HUGE_LEAD: i32 = 8 * PAWN;
/// In plies. It leaves thirty moves before the fifty-move rule.
const PATIENCE: u32 = 40;

/// Whether the mover has a queen or a rook against a lone king.
pub fn is_textbook_mate(position: &Chess) -> bool {
    let heavy_pieces = position.us() & position.board().rooks_and_queens();
    heavy_pieces.any() && !position.them().more_than_one()
}

/// Whether the mover is far ahead and has long made no capture or pawn move.
pub fn is_stuck(position: &Chess) -> bool {
    position.halfmoves() >= PATIENCE && material::lead(position, position.turn()) >= HUGE_LEAD
}

/// An emptier board is easier to see, and a clear plan is easier to follow.
pub fn adjusted(sight: Sight, position: &Chess) -> Sight {
    if sight.lessons == Lessons::None {
        sight
    } else if is_textbook_mate(position) {
        Sight::CLEAR
    } else if material::lead(position, position.turn()) >= HUGE_LEAD {
        let blur = sight.blur / 4;
        Sight { blur, ..sight }
    } else {
        sight
    }
}

/// What a level aims for. It holds for a whole move, so that all lines are judged alike.
#[derive(Clone, Copy)]
pub enum Plan {
    Play,
    Convert(Color),
    Mate(Color),
}

impl Plan {
    pub fn of(position: &Chess) -> Self {
        let mover = position.turn();
        if is_textbook_mate(position) {
            Self::Mate(mover)
        } else if material::lead(position, mover) >= HUGE_LEAD {
            Self::Convert(mover)
        } else {
            Self::Play
        }
    }

    /// In centipawns, for the side to move.
    pub fn judge(self, position: &Chess) -> i32 {
        let for_mover = |side, score: i32| {
            if position.turn() == side {
                score
            } else {
                -score
            }
        };
        match self {
            Self::Play => evaluate(position),
            Self::Convert(side) => evaluate(position) + for_mover(side, progress(position, side)),
            Self::Mate(side) => {
                for_mover(side, material::lead(position, side) + grip(position, side))
            }
        }
    }
}

/// Rewards trades, and captures and pawn moves the more the longer there has been none.
fn progress(position: &Chess, winner: Color) -> i32 {
    let defenders = position.board().by_color(!winner).count() as i32;
    let idle_plies = position.halfmoves().min(100) as i32;
    -30 * defenders - 3 * idle_plies
}

/// How tightly the lone king is held.
fn grip(position: &Chess, winner: Color) -> i32 {
    let board = position.board();
    let (Some(hunter), Some(prey)) = (board.king_of(winner), board.king_of(!winner)) else {
        return 0;
    };
    let steps = hunter.file().distance(prey.file()) + hunter.rank().distance(prey.rank());
    // Once the cage is this small it may open for a move, to let the hunter through.
    let room = room(position, winner, prey).count().max(4) as i32;
    10 * distance_from_centre(prey) - 4 * room - 6 * steps as i32
}

/// The squares that the lone king could walk to if nothing else moved.
fn room(position: &Chess, winner: Color, king: Square) -> Bitboard {
    let board = position.board();
    let pieces = board.by_color(winner);
    let guarded = |square| Some(attacks::attacks(square, board.piece_at(square)?, pieces));
    let fence = pieces
        .into_iter()
        .filter_map(guarded)
        .fold(Bitboard::EMPTY, |a, b| a | b);
    let mut room = Bitboard::from(king);
    let mut frontier = room;
    while let Some(square) = frontier.pop_front() {
        let reached = attacks::king_attacks(square) & !fence & !room;
        room |= reached;
        frontier |= reached;
    }
    room
}

/// In steps along files and ranks: 0 in the centre, 6 in a corner.
fn distance_from_centre(square: Square) -> i32 {
    let off_centre = |line: i32| (3 - line).max(line - 4);
    off_centre(square.file().into()) + off_centre(square.rank().into())
}
