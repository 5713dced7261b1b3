//! Where the features of a position are reported.

use shakmaty::{Bitboard, Color};

use super::weights::WEIGHTS;

pub trait Tally {
    /// The side `us` has `feature`, `times` over.
    fn add(&mut self, us: Color, feature: usize, times: i32);

    /// Once for each of `squares`.
    #[inline]
    fn add_each(&mut self, us: Color, feature: usize, squares: Bitboard) {
        // Most sets are empty, and the oldest x86-64 has no instruction to count bits.
        if squares.any() {
            self.add(us, feature, squares.count() as i32);
        }
    }
}

/// White's weights less Black's. The endgame's sum is in the upper half and the middlegame's in
/// the lower, so that one addition serves both.
#[derive(Clone, Copy, Default)]
pub struct Sum(i64);

impl Sum {
    pub fn middlegame(self) -> i32 {
        self.0 as i32
    }

    pub fn endgame(self) -> i32 {
        ((self.0 - i64::from(self.middlegame())) >> 32) as i32
    }
}

static PACKED_WEIGHTS: [i64; WEIGHTS.len()] = {
    let mut packed = [0; WEIGHTS.len()];
    let mut feature = 0;
    while feature < packed.len() {
        let (middlegame, endgame) = WEIGHTS[feature];
        packed[feature] = ((endgame as i64) << 32) + middlegame as i64;
        feature += 1;
    }
    packed
};

impl Tally for Sum {
    #[inline]
    fn add(&mut self, us: Color, feature: usize, times: i32) {
        self.0 += PACKED_WEIGHTS[feature] * i64::from(us.fold_wb(times, -times));
    }
}
