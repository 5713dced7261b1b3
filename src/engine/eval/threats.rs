//! What one side threatens, and how it cramps the other.

use shakmaty::{Bitboard, Board, ByColor, Color, Rank, Role, Square, attacks};

use super::activity::Activity;
use super::geometry::{ahead, forward, king_of, pawn_attacks, pawns_of, relative, role_index};
use super::tally::Tally;
use super::terms::{CONTESTED, PUSH_THREAT, QUEEN_HARASSMENT, SCREEN, SPACE, THREAT};

/// From c2 to f4.
const HOME_CENTRE: Bitboard = Bitboard(0x3c3c_3c00);

#[inline]
pub fn count(board: &Board, us: Color, activity: &ByColor<Activity>, tally: &mut impl Tally) {
    let (attack, defence) = (&activity[us], &activity[!us]);
    count_victims(board, us, attack, defence, tally);
    count_pushes(board, us, attack, defence, tally);
    count_screens(board, us, king_of(board, !us), 0, tally);
    if let Some(queen) = board.by_piece((!us).queen()).first() {
        count_screens(board, us, queen, 1, tally);
        let safe = !board.by_color(us) & !defence.firm_against(attack);
        let posts = [
            attacks::knight_attacks(queen) & attack.by_role.knight,
            attacks::bishop_attacks(queen, board.occupied()) & attack.by_role.bishop & attack.twice,
            attacks::rook_attacks(queen, board.occupied()) & attack.by_role.rook & attack.twice,
        ];
        for (piece, squares) in posts.into_iter().enumerate() {
            tally.add_each(us, QUEEN_HARASSMENT.at([piece]), squares & safe);
        }
    }
    tally.add_each(
        us,
        CONTESTED.at([]),
        attack.once & defence.once & !defence.firm_against(attack),
    );
    let sheltered = ahead(!us, pawns_of(board, us)) & relative(us, HOME_CENTRE);
    tally.add_each(us, SPACE.at([]), sheltered & !defence.once);
}

#[inline]
fn count_victims(
    board: &Board,
    us: Color,
    attack: &Activity,
    defence: &Activity,
    tally: &mut impl Tally,
) {
    let defended = defence.firm_against(attack) | (defence.once & !attack.twice);
    for square in board.by_color(!us) & !board.kings() & attack.once {
        let cheapest = Role::ALL
            .into_iter()
            .find(|&role| attack.by_role[role].contains(square));
        if let Some((attacker, victim)) = cheapest.zip(board.role_at(square)) {
            let is_defended = defended.contains(square).into();
            tally.add(
                us,
                THREAT.at([is_defended, role_index(attacker), role_index(victim)]),
                1,
            );
        }
    }
}

#[inline]
fn count_pushes(
    board: &Board,
    us: Color,
    attack: &Activity,
    defence: &Activity,
    tally: &mut impl Tally,
) {
    let empty = !board.occupied();
    let single = forward(us, pawns_of(board, us)) & empty;
    let double = forward(us, single & relative(us, Rank::Third.into())) & empty;
    let safe = !defence.by_role.pawn & (attack.once | !defence.once);
    let pieces = board.by_color(!us) & !board.pawns();
    tally.add_each(
        us,
        PUSH_THREAT.at([]),
        pawn_attacks(us, (single | double) & safe) & pieces,
    );
}

/// Pins against `target`, and attacks on it that a move would discover.
#[inline]
fn count_screens(board: &Board, us: Color, target: Square, kind: usize, tally: &mut impl Tally) {
    let snipers = (attacks::rook_attacks(target, Bitboard::EMPTY) & board.rooks_and_queens())
        | (attacks::bishop_attacks(target, Bitboard::EMPTY) & board.bishops_and_queens());
    for sniper in snipers & board.by_color(us) {
        let between = attacks::between(sniper, target) & board.occupied();
        if between.is_empty() || between.more_than_one() {
            continue;
        }
        let is_pawn = between.intersects(board.pawns());
        if between.intersects(board.by_color(!us)) {
            tally.add(us, SCREEN.at([kind, 2 - usize::from(is_pawn)]), 1);
        } else if !is_pawn {
            tally.add(us, SCREEN.at([kind, 0]), 1);
        }
    }
}
