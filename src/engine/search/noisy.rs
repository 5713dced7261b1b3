//! Captures and queen promotions, generated apart because most nodes need no other move.

use shakmaty::{Bitboard, Chess, Move, Position, Rank, Role, Square, attacks};

/// Whether a move changes the material at once. An underpromotion counts as quiet.
pub fn is_noisy(m: Move) -> bool {
    match m.promotion() {
        Some(role) => role == Role::Queen,
        None => m.is_capture(),
    }
}

/// Visits every legal noisy move.
pub fn for_each_noisy(position: &Chess, mut visit: impl FnMut(Move)) {
    let (board, us) = (position.board(), position.turn());
    let last_rank = Bitboard::from_rank(us.relative_rank(Rank::Eighth));
    let mut offer = |role: Role, from: Square, targets: Bitboard| {
        for to in targets {
            if leaves_king_safe(position, from, to) {
                let promotes = role == Role::Pawn && last_rank.contains(to);
                let (capture, promotion) = (board.role_at(to), promotes.then_some(Role::Queen));
                visit(Move::Normal {
                    role,
                    from,
                    capture,
                    to,
                    promotion,
                });
            }
        }
    };
    let (them, occupied) = (position.them(), board.occupied());
    for from in position.our(Role::Pawn) {
        let push = Bitboard::from(from).shift(us.fold_wb(8, -8)) & last_rank & !occupied;
        offer(
            Role::Pawn,
            from,
            (attacks::pawn_attacks(us, from) & them) | push,
        );
    }
    for role in [
        Role::Knight,
        Role::Bishop,
        Role::Rook,
        Role::Queen,
        Role::King,
    ] {
        for from in position.our(role) {
            offer(
                role,
                from,
                attacks::attacks(from, role.of(us), occupied) & them,
            );
        }
    }
    if position.maybe_ep_square().is_some() {
        position.en_passant_moves().into_iter().for_each(visit);
    }
}

fn leaves_king_safe(position: &Chess, from: Square, to: Square) -> bool {
    let (board, us) = (position.board(), position.turn());
    let king = board.king_of(us).filter(|&king| king != from).unwrap_or(to);
    let occupied = board.occupied().without(from).with(to);
    board.attacks_to(king, !us, occupied).without(to).is_empty()
}
