use shakmaty::{Color, Move, Role, Square};

use super::{game, level, position, reply_in_san};
use crate::engine::levels::sight::{Idea, Sight};

const CARELESS: Sight = Sight {
    carelessness: 100,
    blur: 100,
    ..Sight::CLEAR
};

fn rook_move(from: Square, to: Square, capture: Option<Role>) -> Idea {
    let m = Move::Normal {
        role: Role::Rook,
        from,
        capture,
        to,
        promotion: None,
    };
    Idea {
        m,
        by: Color::White,
        ply: 0,
        is_recapture: false,
    }
}

fn misses(idea: Idea) -> usize {
    (0..1000)
        .filter(|&seed| !CARELESS.notices(idea, seed))
        .count()
}

#[test]
fn long_quiet_backward_and_distant_moves_are_missed_more() {
    let plain = rook_move(Square::A2, Square::A3, Some(Role::Pawn));
    let long = rook_move(Square::A2, Square::A8, Some(Role::Pawn));
    let backward = rook_move(Square::A2, Square::A1, Some(Role::Pawn));
    let quiet = rook_move(Square::A2, Square::A3, None);
    let distant = Idea { ply: 2, ..plain };
    for obscure in [long, backward, quiet, distant] {
        assert!(misses(obscure) > 2 * misses(plain), "{}", obscure.m);
    }
}

#[test]
fn misjudgement_is_bounded_and_usually_small() {
    let m = rook_move(Square::A2, Square::A3, None).m;
    let error = |seed| CARELESS.misjudgement(m, Color::White, seed).abs();
    assert!((0..1000).all(|seed| error(seed) <= 100));
    assert!((0..1000).filter(|&seed| error(seed) <= 50).count() > 700);
}

#[test]
fn a_beginner_takes_what_is_near_more_often_than_what_is_far_behind() {
    let takes = |number, fen| {
        let root = game(&position(fen), "");
        let is_capture = |&seed: &u64| reply_in_san(level(number), &root, seed).contains('x');
        (0..30).filter(is_capture).count()
    };
    let near = "6k1/5ppp/8/1n6/B7/8/5PPP/6K1 w - - 0 1";
    let far_behind = "k7/pp5B/8/8/8/8/5PPP/1n4K1 w - - 0 1";
    assert!(takes(3, near) > takes(3, far_behind) + 5);
    assert!(takes(6, far_behind) > takes(3, far_behind) + 5);
}
