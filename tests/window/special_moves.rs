//! Castling and en passant, which change more than the two squares clicked.

use crate::support::App;

const READY_TO_CASTLE: &str = "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1";
const WHITE_SHORT_BLACK_LONG: &str = "2kr3r/pppppppp/8/8/8/8/PPPPPPPP/R4RK1 w - - 2 2";
const WHITE_LONG_BLACK_SHORT: &str = "r4rk1/pppppppp/8/8/8/8/PPPPPPPP/2KR3R w - - 2 2";

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn the_king_castles_by_moving_two_squares() {
    let app = App::with_fen(READY_TO_CASTLE);
    app.click("e1 g1 e8 c8");
    assert_eq!(app.expect_moves("O-O O-O-O").fen, WHITE_SHORT_BLACK_LONG);

    let app = App::with_fen(READY_TO_CASTLE);
    app.drag("e1", "c1");
    app.drag("e8", "g8");
    assert_eq!(app.expect_moves("O-O-O O-O").fen, WHITE_LONG_BLACK_SHORT);
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn the_king_castles_by_moving_onto_its_rook() {
    let app = App::with_fen(READY_TO_CASTLE);
    app.click("e1 h1 e8 a8");
    assert_eq!(app.expect_moves("O-O O-O-O").fen, WHITE_SHORT_BLACK_LONG);

    let app = App::with_fen(READY_TO_CASTLE);
    app.drag("e1", "a1");
    app.drag("e8", "h8");
    assert_eq!(app.expect_moves("O-O-O O-O").fen, WHITE_LONG_BLACK_SHORT);
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn the_king_does_not_castle_through_check() {
    let app = App::with_fen("4kr2/8/8/8/8/8/P7/4K2R w K - 0 1");
    app.click("e1 g1 a2 a3");
    app.expect_moves("a3");
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn en_passant_takes_the_pawn_that_passed() {
    let app = App::start();
    app.click("e2 e4 a7 a6 e4 e5 d7 d5 e5 d6");
    let state = app.expect_moves("e4 a6 e5 d5 exd6");
    assert_eq!(state.piece_at("d6"), Some("WP"));
    assert_eq!(state.piece_at("d5"), None);
}
