//! Static exchange: what a move wins once both sides have captured on its square at will.

use shakmaty::{Bitboard, Board, Chess, Move, Position, Role, Square, attacks};

/// The schoolbook value. The king has none, since it is never taken.
pub fn worth(role: Role) -> i32 {
    match role {
        Role::Pawn => 100,
        Role::Knight | Role::Bishop => 320,
        Role::Rook => 500,
        Role::Queen => 950,
        Role::King => 0,
    }
}

/// What a move wins if there is no reply.
pub fn immediate_gain(m: Move) -> i32 {
    let promoted = m
        .promotion()
        .map_or(0, |role| worth(role) - worth(Role::Pawn));
    m.capture().map_or(0, worth) + promoted
}

/// Whether `m` wins at least `threshold` centipawns. Pins are not seen.
pub fn exchange_wins(position: &Chess, m: Move, threshold: i32) -> bool {
    let (Some(from), false) = (m.from(), m.is_castle()) else {
        return threshold <= 0;
    };
    let mut surplus = immediate_gain(m) - threshold;
    let mut exposed = worth(m.promotion().unwrap_or(m.role()));
    if surplus < 0 || surplus >= exposed {
        return surplus >= 0;
    }

    let (board, us, to) = (position.board(), position.turn(), m.to());
    let mut occupied = board.occupied().without(from);
    if m.is_en_passant() {
        occupied.discard(Square::from_coords(to.file(), from.rank()));
    }
    let steppers = stepping_attackers(board, to);
    // The side to capture is always the one that the surplus so far does not satisfy.
    let mut side = !us;
    loop {
        let attackers = (steppers | sliding_attackers(board, to, occupied)) & occupied;
        let Some((role, square)) = cheapest(board, attackers & board.by_color(side)) else {
            return side != us;
        };
        if role == Role::King && attackers.intersects(board.by_color(!side)) {
            return side != us;
        }
        surplus += if side == us { exposed } else { -exposed };
        if (surplus >= 0) != (side == us) {
            return side != us;
        }
        exposed = worth(role);
        occupied.discard(square);
        side = !side;
    }
}

fn stepping_attackers(board: &Board, to: Square) -> Bitboard {
    let pawns = |color| attacks::pawn_attacks(color, to) & board.by_color(!color) & board.pawns();
    pawns(shakmaty::Color::White)
        | pawns(shakmaty::Color::Black)
        | (attacks::knight_attacks(to) & board.knights())
        | (attacks::king_attacks(to) & board.kings())
}

fn sliding_attackers(board: &Board, to: Square, occupied: Bitboard) -> Bitboard {
    (attacks::bishop_attacks(to, occupied) & board.bishops_and_queens())
        | (attacks::rook_attacks(to, occupied) & board.rooks_and_queens())
}

fn cheapest(board: &Board, attackers: Bitboard) -> Option<(Role, Square)> {
    let first_of = |role| Some((role, (attackers & board.by_role(role)).first()?));
    Role::ALL.into_iter().find_map(first_of)
}
