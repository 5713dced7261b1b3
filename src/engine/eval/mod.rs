//! What a position is worth without looking ahead.
//!
//! The evaluation counts features of each side, weighs each for the middlegame and the endgame,
//! and blends the two by the material left. The counting reports to a [`Tally`], so the same
//! code sums weights for the search and lists features for the tuner.

mod activity;
pub mod aspects;
mod ending;
pub mod geometry;
mod king;
mod passers;
mod pawns;
mod pieces;
mod tally;
pub mod terms;
#[cfg(test)]
mod tests;
mod threats;
#[cfg(feature = "internals")]
pub mod trace;
#[rustfmt::skip]
mod weights;

use shakmaty::{Bitboard, Board, ByColor, Chess, Color, Position};

use self::activity::Activity;
use self::tally::{Sum, Tally};

/// The phase with all pieces on the board. With only kings and pawns it is zero.
const OPENING_PHASE: i32 = 24;
const SKELETON_CACHE_BITS: u32 = 14;

/// Centipawns, from the mover's side.
pub fn evaluate(position: &Chess) -> i32 {
    finish(position, &Skeleton::of(position.board()))
}

/// All that the search knows of evaluation. Each thread owns one.
pub struct Evaluator {
    skeletons: Vec<Skeleton>,
}

impl Default for Evaluator {
    fn default() -> Self {
        Self {
            skeletons: vec![Skeleton::default(); 1 << SKELETON_CACHE_BITS],
        }
    }
}

impl Evaluator {
    /// The same as [`evaluate`], but quicker.
    pub fn evaluate(&mut self, position: &Chess) -> i32 {
        let key = SkeletonKey::of(position.board());
        let cached = &mut self.skeletons[key.slot()];
        if cached.key != key {
            *cached = Skeleton::of(position.board());
        }
        finish(position, cached)
    }
}

/// The part of the evaluation that only pawns and kings decide. Few moves change it.
#[derive(Clone, Default)]
struct Skeleton {
    key: SkeletonKey,
    sum: Sum,
    passers: Bitboard,
}

impl Skeleton {
    fn of(board: &Board) -> Self {
        let mut sum = Sum::default();
        let passers = count_skeleton(board, &mut sum);
        Self {
            key: SkeletonKey::of(board),
            sum,
            passers,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct SkeletonKey {
    pawns: Bitboard,
    kings: Bitboard,
    white: Bitboard,
}

impl SkeletonKey {
    fn of(board: &Board) -> Self {
        let (pawns, kings) = (board.pawns(), board.kings());
        Self {
            pawns,
            kings,
            white: board.white() & (pawns | kings),
        }
    }

    fn slot(self) -> usize {
        const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;
        let mix = |hash: u64, part: Bitboard| (hash.rotate_left(29) ^ part.0).wrapping_mul(SCATTER);
        let hash = [self.pawns, self.kings, self.white]
            .into_iter()
            .fold(0, mix);
        (hash >> (64 - SKELETON_CACHE_BITS)) as usize
    }
}

fn finish(position: &Chess, skeleton: &Skeleton) -> i32 {
    let board = position.board();
    let for_white = ending::against_lone_king(board).unwrap_or_else(|| {
        let mut sum = skeleton.sum;
        count_play(position, skeleton.passers, &mut sum);
        let phase = phase(board);
        let blend =
            (sum.middlegame() * phase + sum.endgame() * (OPENING_PHASE - phase)) / OPENING_PHASE;
        let leader = Color::from_white(blend > 0);
        blend * ending::winning_chances(board, leader, phase) / ending::FULL_CHANCES
    });
    position.turn().fold_wb(for_white, -for_white)
}

/// Returns the passed pawns of both sides.
fn count_skeleton(board: &Board, tally: &mut impl Tally) -> Bitboard {
    let mut passers = Bitboard::EMPTY;
    for us in Color::ALL {
        let ours = pawns::count(board, us, tally);
        passers::count_races(board, us, ours, tally);
        king::count_shelter(board, us, tally);
        passers |= ours;
    }
    passers
}

fn count_play(position: &Chess, passers: Bitboard, tally: &mut impl Tally) {
    let board = position.board();
    let mut activity = ByColor::new_with(|us| Activity::of_pawns_and_king(board, us));
    for us in Color::ALL {
        pieces::count(position, us, &mut activity, tally);
    }
    for us in Color::ALL {
        king::count_attack(board, us, &activity, tally);
        threats::count(board, us, &activity, tally);
        passers::count_paths(position, us, passers & board.by_color(us), &activity, tally);
    }
    tally.add(position.turn(), terms::TEMPO.at([]), 1);
}

fn phase(board: &Board) -> i32 {
    let minors = (board.knights() | board.bishops()).count();
    ((minors + 2 * board.rooks().count() + 4 * board.queens().count()) as i32).min(OPENING_PHASE)
}
