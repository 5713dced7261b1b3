//! Lines that end the game: mate, stalemate and repetition.

use shakmaty::{Bitboard, Chess, Position, attacks};

use crate::coach::why::finding::{Draw, DrawKind, Mate, Placed};
use crate::coach::why::future::Future;

/// The attacker's mate, if the line goes that far.
pub fn mate(play: &Future) -> Option<Mate> {
    let end = play.end();
    (end.is_checkmate() && end.turn() != play.attacker()).then(|| Mate {
        moves: play.len().div_ceil(2),
        shut_in: shut_in_king(end),
    })
}

fn shut_in_king(mated: &Chess) -> Option<Placed> {
    let king = king_to_move(mated)?;
    let back_rank = Bitboard::from_rank(mated.turn().backrank());
    let ways_out = attacks::king_attacks(king.square) & !back_rank;
    let checks_along_it = back_rank.contains(king.square) && mated.checkers().intersects(back_rank);
    (checks_along_it && ways_out.is_subset(mated.us())).then_some(king)
}

/// The first stalemate or repeated position. `past` are the positions before the line.
pub fn draw(play: &Future, past: &[Chess]) -> Option<Draw> {
    (0..=play.len()).find_map(|plies| {
        let kind = draw_after(play, plies, past)?;
        Some(Draw { kind, plies })
    })
}

fn draw_after(play: &Future, plies: usize, past: &[Chess]) -> Option<DrawKind> {
    let position = play.position(plies);
    if position.is_stalemate() {
        return king_to_move(position).map(|king| DrawKind::Stalemate { king });
    }
    let earlier = past.iter().chain((0..plies).map(|ply| play.position(ply)));
    let only_checks = (1..=plies)
        .step_by(2)
        .all(|ply| play.position(ply).is_check());
    match earlier.filter(|&it| it == position).count() {
        0 => None,
        2.. if plies == 0 => Some(DrawKind::ThirdRepetition),
        _ if plies >= 3 && only_checks => Some(DrawKind::PerpetualCheck),
        _ => Some(DrawKind::Repetition),
    }
}

fn king_to_move(position: &Chess) -> Option<Placed> {
    Placed::on(position.board(), position.board().king_of(position.turn())?)
}
