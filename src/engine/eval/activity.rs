//! The squares that one side attacks.

use shakmaty::{Bitboard, Board, ByRole, Color, Role, attacks};

use super::geometry::{beside, forward, king_of, pawn_attacks, pawns_of};

#[derive(Default)]
pub struct Activity {
    pub by_role: ByRole<Bitboard>,
    pub once: Bitboard,
    pub twice: Bitboard,
    /// The squares around the enemy king.
    pub target_zone: Bitboard,
    /// How many pieces attack that zone.
    pub besiegers: usize,
    /// How many attacks on that zone come from each kind of piece.
    pub zone_hits: ByRole<i32>,
}

impl Activity {
    #[inline]
    pub fn of_pawns_and_king(board: &Board, us: Color) -> Self {
        let target = king_of(board, !us);
        let ring = attacks::king_attacks(target).with(target);
        // A king on the edge gets a zone as large as any other's.
        let mut target_zone = ring;
        if Bitboard::BACKRANKS.contains(target) {
            target_zone |= forward(!us, ring);
        }
        if !beside(target.into()).more_than_one() {
            target_zone |= beside(target_zone);
        }
        let mut activity = Self {
            target_zone,
            ..Self::default()
        };
        activity.add(Role::Pawn, pawn_attacks(us, pawns_of(board, us)));
        activity.add(Role::King, attacks::king_attacks(king_of(board, us)));
        activity
    }

    #[inline]
    pub fn add_piece(&mut self, role: Role, attacked: Bitboard) {
        self.add(role, attacked);
        let hits = attacked & self.target_zone;
        if hits.any() {
            self.besiegers += 1;
            self.zone_hits[role] += hits.count() as i32;
        }
    }

    /// The squares that this side holds against `enemy`.
    #[inline]
    pub fn firm_against(&self, enemy: &Self) -> Bitboard {
        self.by_role.pawn | (self.twice & !enemy.twice)
    }

    #[inline]
    fn add(&mut self, role: Role, attacked: Bitboard) {
        self.by_role[role] |= attacked;
        self.twice |= self.once & attacked;
        self.once |= attacked;
    }
}
