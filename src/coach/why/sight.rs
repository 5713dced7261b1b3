//! What the pieces on a board attack, defend and stand in front of.

use shakmaty::{Bitboard, Board, Chess, Role, Square, attacks};

use crate::coach::force::mate_in_one;
use crate::coach::why::finding::{Pin, Placed};
use crate::model::material::worth;
use crate::model::position::after_pass;

/// The pieces that protect the one on `square`, pinned or not.
pub fn defenders(board: &Board, square: Square) -> Bitboard {
    let owner = board.color_at(square);
    owner.map_or(Bitboard::EMPTY, |it| {
        board.attacks_to(square, it, board.occupied())
    })
}

/// The enemies of the piece on `square` that attack it, pinned or not.
pub fn attackers(board: &Board, square: Square) -> Bitboard {
    let owner = board.color_at(square);
    owner.map_or(Bitboard::EMPTY, |it| {
        board.attacks_to(square, !it, board.occupied())
    })
}

pub fn pieces(board: &Board, squares: Bitboard) -> impl Iterator<Item = Placed> {
    squares
        .into_iter()
        .filter_map(|square| Placed::on(board, square))
}

/// The enemy pieces that the one on `square` attacks.
pub fn attacked_by(board: &Board, square: Square) -> impl Iterator<Item = Placed> {
    let enemies = board
        .color_at(square)
        .map_or(Bitboard::EMPTY, |it| board.by_color(!it));
    pieces(board, board.attacks_from(square) & enemies)
}

/// Like `worth`, but the king outranks everything.
pub fn importance(role: Role) -> i32 {
    match role {
        Role::King => i32::MAX,
        _ => worth(role),
    }
}

/// Whether an attack by `attacker` on `target` has to be answered.
pub fn is_threat(board: &Board, attacker: Placed, target: Placed) -> bool {
    let guards = defenders(board, target.square).count();
    let is_outnumbered = attackers(board, target.square).count() > guards
        && (worth(target.role) == worth(attacker.role) || is_guarded_by_royalty(board, target));
    target.role == Role::King
        || guards == 0
        || importance(target.role) > importance(attacker.role)
        || is_outnumbered
}

/// Neither the king nor the queen can afford to take back on a square that is still attacked.
fn is_guarded_by_royalty(board: &Board, piece: Placed) -> bool {
    defenders(board, piece.square).is_subset(board.kings() | board.queens())
}

/// The piece of `front`'s side that `slider` would attack if `front` were gone.
pub fn behind(board: &Board, slider: Square, front: Square) -> Option<Placed> {
    let without_front = board.occupied().without(front);
    let reach = attacks::attacks(slider, board.piece_at(slider)?, without_front);
    let uncovered = reach & !board.attacks_from(slider) & board.by_color(board.color_at(front)?);
    Placed::on(board, uncovered.first()?)
}

/// The strongest pin on `pinned`: to the king, or to a dearer piece that would then be lost.
pub fn pin_on(board: &Board, pinned: Placed) -> Option<Pin> {
    let pins = pieces(board, attackers(board, pinned.square)).filter_map(|pinner| {
        let shielded = behind(board, pinner.square, pinned.square)?;
        let is_unguarded = defenders(board, shielded.square)
            .without(pinned.square)
            .is_empty();
        let would_be_lost = importance(shielded.role) > worth(pinner.role) || is_unguarded;
        let pin = Pin {
            pinner,
            pinned,
            shielded,
        };
        (importance(shielded.role) > importance(pinned.role) && would_be_lost).then_some(pin)
    });
    pins.max_by_key(|pin| pin.shielded.role)
}

/// Whether the side that has just moved would mate at once if it could move again.
pub fn threatens_mate(position: &Chess) -> bool {
    after_pass(position)
        .and_then(|passed| mate_in_one(&passed))
        .is_some()
}
