//! What screenshots show.

use crate::pixels::{check_centred, check_marked, check_sharp, check_squares};
use crate::support::desktop::Screen;
use crate::support::{App, Setup};

/// Every kind of piece, away from the labels along the board's edges.
const EVERY_PIECE: &str = "8/1kqrbnp1/1p6/8/8/6P1/1PNBRQK1/8 w - - 0 1";
const SYMMETRIC_PIECES: [(&str, &str); 10] = [
    ("b7", "bK"),
    ("c7", "bQ"),
    ("d7", "bR"),
    ("e7", "bB"),
    ("g7", "bP"),
    ("g2", "wK"),
    ("f2", "wQ"),
    ("e2", "wR"),
    ("d2", "wB"),
    ("b2", "wP"),
];
const KNIGHTS: [(&str, &str); 2] = [("f7", "bN"), ("c2", "wN")];

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn squares_and_pieces_are_exact_in_landscape() {
    assert_exact((1200, 760), None);
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn squares_and_pieces_are_exact_in_portrait() {
    assert_exact((700, 1000), None);
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn squares_and_pieces_are_exact_at_one_and_a_half_times_scaling() {
    // A square of 125 physical pixels is no whole number of logical ones.
    assert_exact((1575, 1005), Some(144));
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn clicks_land_at_one_and_a_half_times_scaling() {
    let app = App::launch(Setup {
        screen: screen_with(Some(144)),
        ..Setup::default()
    });
    app.click("h2 h4");
    app.drag("a7", "a5");
    app.expect_moves("h4 a5");
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn the_selection_and_its_targets_are_marked() {
    let app = App::start();
    let board = app.board();
    app.click("g1");
    app.expect_screen(|screen| {
        check_marked(screen, "g1", board.top_left("g1"))?;
        check_marked(screen, "f3", board.centre("f3"))?;
        check_marked(screen, "h3", board.centre("h3"))
    });
    app.key("Escape");
    app.expect_screen(|screen| check_squares(screen, board));
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn the_last_move_is_marked() {
    let app = App::start();
    let board = app.board();
    app.command("e4");
    app.expect_screen(|screen| {
        check_marked(screen, "e2", board.top_left("e2"))?;
        check_marked(screen, "e4", board.top_left("e4"))
    });
}

fn assert_exact(size: (u32, u32), dpi: Option<u32>) {
    let app = App::launch(Setup {
        size,
        fen: Some(EVERY_PIECE),
        screen: screen_with(dpi),
        ..Setup::default()
    });
    for _orientation in 0..2 {
        let board = app.board();
        assert_eq!(board.side, size.0.min(size.1) / 8);
        app.expect_screen(|screen| {
            check_squares(screen, board)?;
            for (square, _) in SYMMETRIC_PIECES {
                check_centred(screen, board, square)?;
            }
            let mut pieces = SYMMETRIC_PIECES.into_iter().chain(KNIGHTS);
            pieces.try_for_each(|(square, piece)| check_sharp(screen, board, square, piece))
        });
        app.command("flip");
    }
}

fn screen_with(dpi: Option<u32>) -> Screen {
    Screen {
        dpi,
        ..Screen::default()
    }
}
