//! Every feature that the evaluation knows, and its place among the weights.
//!
//! Ranks count from the owner's side. After a change here, fit the weights again.

/// A table of features with `N` dimensions.
#[derive(Clone, Copy)]
pub struct Term<const N: usize> {
    start: usize,
    shape: [usize; N],
}

impl<const N: usize> Term<N> {
    /// The number of a feature. An index past the end of its dimension means the last.
    #[inline]
    pub fn at(self, indices: [usize; N]) -> usize {
        let mut offset = 0;
        for (index, size) in indices.into_iter().zip(self.shape) {
            offset = offset * size + index.min(size - 1);
        }
        self.start + offset
    }
}

/// Lays the terms out one after another.
macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident [$($size:literal),*];)*) => {
        terms!(@from 0; $($(#[$doc])* $name [$($size),*];)*);

        /// The name and shape of each term, in the order of the weights.
        #[cfg(feature = "internals")]
        pub const LAYOUT: &[(&str, &[usize])] = &[$((stringify!($name), &[$($size),*])),*];
    };
    (@from $start:expr;) => {
        pub const FEATURES: usize = $start;
    };
    (@from $start:expr; $(#[$doc:meta])* $name:ident [$($size:literal),*]; $($rest:tt)*) => {
        $(#[$doc])*
        pub const $name: Term<{ <[usize]>::len(&[$($size),*]) }> = Term { start: $start, shape: [$($size),*] };
        terms!(@from $name.start + 1 $(* $size)*; $($rest)*);
    };
}

terms! {
    /// By role.
    MATERIAL[5];
    /// By role, rank and file, mirrored so that the owner's king is on the right.
    PLACEMENT[6, 8, 8];
    TEMPO[];
    /// By the number of rights left.
    CASTLING[3];

    /// By distance from the edge.
    DOUBLED[4];
    /// By whether an enemy pawn closes the file, and distance from the edge.
    ISOLATED[2, 4];
    /// By whether an enemy pawn closes the file.
    BACKWARD[2];
    /// By whether an enemy pawn closes the file, and rank.
    SIDE_BY_SIDE[2, 7];
    /// By rank.
    SUPPORTED[7];
    /// A pawn that an exchange would make passed, by rank.
    CANDIDATE[7];
    /// By the king's distance from the nearest pawn.
    KING_TO_PAWNS[6];

    /// By whether a pawn supports it, and rank.
    PASSED[2, 7];
    /// By distance from the edge.
    PASSED_FILE[4];
    /// By rank from the third, and the king's distance from the square ahead.
    PASSED_OWN_KING[5, 6];
    PASSED_ENEMY_KING[5, 6];
    /// By how free the way is (blocked, stop attacked, stop safe, all safe), and rank.
    PASSED_PATH[4, 7];
    /// The square ahead is defended, by rank.
    PASSED_ESCORTED[7];
    /// By whether the rook or queen behind it is the enemy's.
    PASSED_PUSHED[2];
    /// Out of the reach of a king that has no pieces.
    UNSTOPPABLE[];

    /// By the number of squares that the piece can use.
    KNIGHT_MOBILITY[9];
    BISHOP_MOBILITY[14];
    ROOK_MOBILITY[15];
    QUEEN_MOBILITY[24];
    /// Two of a kind, by piece.
    PAIR[4];
    /// For each step from the own king and from the enemy's, by piece.
    KING_DISTANCE[2, 4];
    /// By minor piece, and whether a pawn supports it.
    OUTPOST[2, 2];
    /// By minor piece.
    BEHIND_PAWN[2];
    /// Own pawns on the bishop's colour: all, and the blocked ones.
    BISHOP_PAWNS[2];
    /// No pawn stands between it and two central squares.
    LONG_DIAGONAL[];
    /// By whether the file is open, half open, or closed by a blocked pawn.
    ROOK_FILE[3];
    /// Shut in by its own king, which cannot castle.
    TRAPPED_ROOK[];
    /// Stands alone between a slider and the enemy king or queen: by which of those, and by
    /// whether it is the slider's own, an enemy pawn or an enemy piece.
    SCREEN[2, 3];

    /// By file (nearer the edge, the king's, nearer the centre), and the pawn's rank or none.
    SHELTER[3, 7];
    /// By whether the enemy pawn is blocked, file as above, and its rank or none.
    STORM[2, 3, 7];
    /// Squares attacked around the king, by pressure (attackers, then with a queen) and piece.
    KING_ZONE_HITS[8, 4];
    /// Attacked squares beside the king that only it or its queen defends, by pressure.
    WEAK_KING_SQUARES[8];
    /// By pressure and piece.
    SAFE_CHECK[8, 4];
    /// By piece.
    UNSAFE_CHECK[4];
    /// By whether the attacker has a queen, and the squares that the king can step to.
    KING_ESCAPES[2, 5];
    /// By whether the attacker has a queen, and half the squares with a line to the king.
    KING_EXPOSURE[2, 10];
    /// Squares on the king's wing that are attacked, attacked twice, and defended.
    KING_WING[3];

    /// By whether the victim is defended, the attacker's role and the victim's.
    THREAT[2, 6, 5];
    /// A safe pawn push would attack a piece.
    PUSH_THREAT[];
    /// Safe squares to attack the queen from, by piece.
    QUEEN_HARASSMENT[3];
    /// Squares that both sides attack and the enemy does not hold firmly.
    CONTESTED[];
    /// Safe central squares behind own pawns.
    SPACE[];
}
