use shakmaty::Chess;

use super::{game, level, levels_from, line, position, reply, reply_in_san, seeds};
use crate::engine::levels::Level;
use crate::engine::score::Score;

#[test]
fn from_level_5_a_captured_piece_is_taken_back() {
    let captures = [
        "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6",
        "e4 d5 exd5 Qxd5 Qf3 Qxf3",
        "d4 d5 Bg5 Nc6 Nd2 h6 Bh4 e6 Ngf3 Qxh4",
    ];
    for moves in captures {
        let root = game(&Chess::default(), moves);
        let square = root.last_move().unwrap().to();
        for level in levels_from(5) {
            for seed in seeds(level) {
                assert_eq!(reply(level, &root, seed).to(), square, "{level:?}, {moves}");
            }
        }
    }
}

#[test]
fn a_long_backward_recapture_is_not_missed() {
    let root = game(&position("k7/pp5B/8/8/8/2n5/5PPP/1N4K1 b - - 0 1"), "Nxb1");
    for seed in 0..30 {
        assert_eq!(reply_in_san(level(5), &root, seed), "Bxb1");
    }
}

#[test]
fn from_level_3_no_level_sheds_pieces_to_put_off_mate() {
    // Only the spite check on f7 delays the mate on g2.
    let root = game(&position("6k1/5ppp/8/8/8/1B3pPq/5P1P/6K1 w - - 0 1"), "");
    for level in Level::all().skip(2) {
        assert_ne!(reply_in_san(level, &root, 0), "Bxf7", "{level:?}");
    }
}

#[test]
fn a_piece_is_given_up_where_nothing_else_stops_mate() {
    let root = game(&position("4r1k1/5ppp/8/8/8/3B4/5PPP/6K1 b - - 0 1"), "Re1");
    assert_eq!(reply_in_san(level(1), &root, 0), "Bf1");
}

#[test]
fn the_score_is_fair_even_where_the_level_is_blind() {
    let queen_hangs = game(&position("6k1/1p3ppp/8/8/8/8/PB3PPP/q4NK1 w - - 0 1"), "");
    let queen_down = game(&position("3q2k1/5ppp/8/8/8/8/5PPP/6K1 w - - 0 1"), "");
    for seed in 0..10 {
        let score = |root| line(level(1), root, seed).unwrap().score;
        assert!(score(&queen_hangs) > Score::from_centipawns(200));
        assert!(score(&queen_down) < Score::from_centipawns(-600));
    }
}
