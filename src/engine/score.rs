//! What a position is worth.

/// The worth of giving mate now. Each ply until the mate takes one from it.
pub(super) const MATE: i32 = 32_000;
/// Values at least this far from zero are mates.
pub(super) const SLOWEST_MATE: i32 = 31_000;
/// No advantage short of a forced mate counts for more.
pub(super) const MOST_CENTIPAWNS: i32 = 20_000;

/// An advantage or a forced mate, from the mover's side. The greater is the better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(super) i32);

impl Score {
    pub fn from_centipawns(centipawns: i32) -> Self {
        Self(centipawns.clamp(-MOST_CENTIPAWNS, MOST_CENTIPAWNS))
    }

    /// The mover mates in `moves`, or is mated if it is negative. Zero is mated already.
    pub fn from_mate_in(moves: i32) -> Self {
        let longest = (MATE - SLOWEST_MATE) / 2;
        match moves.clamp(-longest, longest) {
            moves @ 1.. => Self(MATE - (2 * moves - 1)),
            moves => Self(-MATE - 2 * moves),
        }
    }

    /// A mate counts far beyond any material.
    pub fn centipawns(self) -> i32 {
        self.0
    }

    /// What the move that led here is worth to the side that made it.
    pub fn for_last_mover(self) -> Self {
        match self.mate_in() {
            Some(moves @ 1..) => Self::from_mate_in(-moves),
            Some(moves) => Self::from_mate_in(1 - moves),
            None => Self(-self.0),
        }
    }

    /// Moves until mate, negative when it is the mover who is mated.
    pub fn mate_in(self) -> Option<i32> {
        let plies = MATE - self.0.abs();
        (self.0.abs() >= SLOWEST_MATE).then(|| self.0.signum() * ((plies + 1) / 2))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mate_keeps_its_length() {
        for moves in -300..=300 {
            assert_eq!(Score::from_mate_in(moves).mate_in(), Some(moves));
        }
        assert_eq!(Score::from_centipawns(i32::MAX).mate_in(), None);
    }

    #[test]
    fn quick_mates_lie_outside_slow_ones_and_those_outside_material() {
        let (mate, material) = (Score::from_mate_in, Score::from_centipawns);
        let rising = [
            mate(0),
            mate(-1),
            mate(i32::MIN),
            material(i32::MIN),
            material(0),
            material(i32::MAX),
            mate(i32::MAX),
            mate(1),
        ];
        assert!(rising.is_sorted_by(|a, b| a < b));
    }
}
