//! The safety of the kings.

use shakmaty::{Bitboard, Board, ByColor, Color, File, Role, Square, attacks};

use super::activity::Activity;
use super::geometry::{
    PIECES, ahead, beside, king_of, pawns_of, piece_index, placement, rank_of, relative,
};
use super::tally::Tally;
use super::terms::{
    KING_ESCAPES, KING_EXPOSURE, KING_TO_PAWNS, KING_WING, KING_ZONE_HITS, SAFE_CHECK, SHELTER,
    STORM, UNSAFE_CHECK, WEAK_KING_SQUARES,
};

/// The first five ranks.
const CAMP: Bitboard = Bitboard(0x0000_00ff_ffff_ffff);

/// Where our king stands, and the pawns in front of it.
pub fn count_shelter(board: &Board, us: Color, tally: &mut impl Tally) {
    let king = king_of(board, us);
    tally.add(us, placement(us, Role::King, king, king), 1);
    if let Some(distance) = board
        .pawns()
        .into_iter()
        .map(|pawn| king.distance(pawn))
        .min()
    {
        tally.add(us, KING_TO_PAWNS.at([distance as usize - 1]), 1);
    }

    let middle = king.file().clamp(File::B, File::G);
    let inward = if middle < File::E { 1 } else { -1 };
    let files = [-inward, 0, inward]
        .into_iter()
        .filter_map(|step| middle.offset(step));
    for (place, file) in files.enumerate() {
        let foot = Bitboard::from(Square::from_coords(file, king.rank()));
        let nearest = |side| {
            let pawns = (foot | ahead(us, foot)) & pawns_of(board, side);
            us.fold_wb(pawns.first(), pawns.last())
                .map_or(0, |pawn| rank_of(us, pawn))
        };
        let (shield, stormer) = (nearest(us), nearest(!us));
        let is_blocked = shield > 0 && stormer == shield + 1;
        tally.add(us, SHELTER.at([place, shield]), 1);
        tally.add(us, STORM.at([is_blocked.into(), place, stormer]), 1);
    }
}

/// Our attack on their king.
///
/// Danger grows faster than the number of attackers, so most features here have a weight for
/// each degree of pressure.
#[inline]
pub fn count_attack(
    board: &Board,
    us: Color,
    activity: &ByColor<Activity>,
    tally: &mut impl Tally,
) {
    let (attack, defence) = (&activity[us], &activity[!us]);
    let king = king_of(board, !us);
    let has_queen = usize::from(attack.by_role.queen.any());
    let pressure = 4 * has_queen + attack.besiegers.min(3);

    let barely_defended =
        !defence.twice & (!defence.once | defence.by_role.king | defence.by_role.queen);
    let weak = attack.once & barely_defended;
    let safe = !defence.once | (weak & attack.twice);
    tally.add_each(
        us,
        WEAK_KING_SQUARES.at([pressure]),
        weak & defence.by_role.king,
    );

    let diagonals = attacks::bishop_attacks(king, board.occupied());
    let lines = attacks::rook_attacks(king, board.occupied());
    let checking_squares = [
        attacks::knight_attacks(king),
        diagonals,
        lines,
        diagonals | lines,
    ];
    for (role, squares) in PIECES.into_iter().zip(checking_squares) {
        let piece = piece_index(role);
        let checks = squares & attack.by_role[role] & !board.by_color(us);
        tally.add(
            us,
            KING_ZONE_HITS.at([pressure, piece]),
            attack.zone_hits[role],
        );
        tally.add_each(us, SAFE_CHECK.at([pressure, piece]), checks & safe);
        tally.add(
            us,
            UNSAFE_CHECK.at([piece]),
            checks.intersects(!safe).into(),
        );
    }

    let escapes = defence.by_role.king & !attack.once & !board.by_color(!us);
    tally.add(us, KING_ESCAPES.at([has_queen, escapes.count()]), 1);
    let exposure = ((diagonals | lines) & !board.by_color(!us)).count();
    tally.add(us, KING_EXPOSURE.at([has_queen, exposure / 2]), 1);
    if has_queen == 1 {
        let near = Bitboard::from(king.file()) | beside(king.file().into());
        let wing = (near | beside(near)) & relative(!us, CAMP);
        for (kind, squares) in [attack.once, attack.twice, defence.once]
            .into_iter()
            .enumerate()
        {
            tally.add_each(us, KING_WING.at([kind]), wing & squares);
        }
    }
}
