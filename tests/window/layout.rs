//! The board's size and place in windows of any shape, and the squares that its pixels belong to.

use crate::pixels::check_squares;
use crate::support::{App, Gesture};

const LANDSCAPE: (u32, u32) = (1200, 760);
const PORTRAIT: (u32, u32) = (700, 1000);

/// White pieces stand where the board's corners are, and where its four middle squares meet.
const CORNERS_AND_MIDDLE: &str = "N6N/8/7k/3RR3/3RR3/8/8/K6N w - - 0 1";
const OCCUPIED: [&str; 8] = ["a1", "h1", "a8", "h8", "d4", "e4", "d5", "e5"];

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn the_board_fits_and_plays_in_a_window_of_any_shape() {
    for size in [LANDSCAPE, PORTRAIT, (640, 640), (1590, 501)] {
        let app = App::with_size(size);
        assert_board_fits(&app);
        app.click("a2 a4 h7 h5");
        app.expect_moves("a4 h5");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn the_board_follows_a_live_resize() {
    let app = App::start();
    for size in [PORTRAIT, (1003, 605), (1500, 1100), LANDSCAPE] {
        app.resize(size);
        assert_board_fits(&app);
        let board = app.board();
        app.expect_screen(|screen| check_squares(screen, board));
        app.click("h2");
        app.expect_selected(Some("h2"));
        app.click("h2");
        app.expect_selected(None);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn corner_pixels_belong_to_their_own_square() {
    let app = App::with_fen(CORNERS_AND_MIDDLE);
    assert_corners_select(&app);
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn corner_pixels_belong_to_their_own_square_when_flipped_in_portrait() {
    let app = App::with_fen(CORNERS_AND_MIDDLE);
    app.resize(PORTRAIT);
    app.command("flip");
    assert_corners_select(&app);
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn the_first_pixel_beyond_the_board_belongs_to_no_square() {
    let app = App::with_fen(CORNERS_AND_MIDDLE);
    for (size, (right, down)) in [(LANDSCAPE, (1, 0)), (PORTRAIT, (0, 1))] {
        app.resize(size);
        app.click("d4");
        app.expect_selected(Some("d4"));
        let [_, _, (x, y), _] = app.board().corners("h1");
        app.perform(Gesture::new().click((x + right, y + down)));
        app.expect_selected(None);
    }
}

fn assert_board_fits(app: &App) {
    let window = app.state().window;
    let board = &window.board;
    assert_eq!(board.size, window.width.min(window.height) / 8 * 8);
    assert!(board.x + board.size <= window.width, "{window:?}");
    assert!(board.y + board.size <= window.height, "{window:?}");
}

fn assert_corners_select(app: &App) {
    let board = app.board();
    // A different square each time, since a second click on a piece lets go of it.
    for corner in 0..4 {
        for square in OCCUPIED {
            app.perform(Gesture::new().click(board.corners(square)[corner]));
            app.expect_selected(Some(square));
        }
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn the_last_move_stays_in_sight_when_the_result_takes_room_from_the_list() {
    const CURRENT_MOVE: [u8; 3] = [0x30, 0x48, 0x46];
    let app = App::with_size((700, 1000));
    for line in "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 resign start end".split(' ')
    {
        app.command(line);
    }
    app.expect_screen(|screen| {
        let lit = screen
            .pixels()
            .filter(|pixel| pixel.0 == CURRENT_MOVE)
            .count();
        (lit > 1000)
            .then_some(())
            .ok_or(format!("only {lit} pixels of the current move show"))
    });
}
