//! What a weak player overlooks.

use shakmaty::{Color, Move, Role, Square};

/// How far and how well a level sees.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    /// Plies of moves of every kind. Captures are followed further.
    pub depth: u32,
    /// The odds of missing a move, in thousandths for each point of its obscurity.
    pub carelessness: u32,
    /// The most by which the worth of a move is misjudged, in centipawns.
    pub blur: i32,
    pub lessons: Lessons,
}

/// What a level never gets wrong. Each lesson includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lessons {
    None,
    /// A mate in one, how to win a game that is won, and keeping its pieces in one that is lost.
    Finish,
    /// A piece that has just captured can be captured in turn.
    TakeBack,
    /// The mate with a lone rook.
    RookMate,
}

/// A move as it comes up while looking ahead.
#[derive(Clone, Copy)]
pub struct Idea {
    pub m: Move,
    pub by: Color,
    /// 0 for a move on the board as it stands, 1 for a reply, and so on.
    pub ply: u32,
    pub is_recapture: bool,
}

impl Sight {
    pub const CLEAR: Self = Self {
        depth: 3,
        carelessness: 0,
        blur: 0,
        lessons: Lessons::RookMate,
    };

    /// One seed gives a move one draw, wherever it comes up, so a blind spot is consistent:
    /// a threat that is missed after one move is missed after the others too.
    pub fn notices(self, idea: Idea, seed: u64) -> bool {
        if idea.is_recapture && self.lessons >= Lessons::TakeBack {
            return true;
        }
        let odds = self.carelessness * obscurity(idea);
        dice(seed, idea.m, idea.by).u32(0..1000 + odds) < 1000
    }

    /// The error in judging `m`: usually small, and never more than `blur`.
    pub fn misjudgement(self, m: Move, by: Color, seed: u64) -> i32 {
        let mut dice = dice(!seed, m, by);
        dice.i32(0..=self.blur) - dice.i32(0..=self.blur)
    }
}

/// How easy a move is to miss.
fn obscurity(idea: Idea) -> u32 {
    let Idea { m, by, ply, .. } = idea;
    let from = m.from().unwrap_or(m.to());
    let length = match m.role() {
        Role::Knight => 3,
        Role::Pawn | Role::King => 1,
        _ => from.distance(m.to()),
    };
    let advance = |square: Square| by.relative_rank(square.rank());
    let backward = if advance(m.to()) < advance(from) {
        3
    } else {
        0
    };
    let quiet = if m.is_capture() || m.is_promotion() {
        0
    } else {
        3
    };
    let on_the_board = length + backward + quiet;
    let imagined = on_the_board * (1 + ply * ply);
    if idea.is_recapture {
        imagined / 3
    } else {
        imagined
    }
}

fn dice(seed: u64, m: Move, by: Color) -> fastrand::Rng {
    let from = m.from().unwrap_or(m.to());
    let name = [from as u8, m.to() as u8, m.role() as u8, by as u8];
    // An odd multiplier spreads similar moves over all 64 bits.
    let name = u64::from(u32::from_le_bytes(name)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    fastrand::Rng::with_seed(seed ^ name)
}
