//! Starting, refusing to start, and ending.

use std::io;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::pixels::{check_marked, check_plain, check_squares};
use crate::support::desktop::{Process, Screen, Xvfb, wait_for};
use crate::support::{App, Gesture, TABIYA};

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn the_window_opens_on_the_start_position() {
    let app = App::start();
    let state = app.state();
    assert_eq!(
        state.fen,
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
    );
    assert_eq!(state.status, "ongoing");
    let board = app.board();
    app.expect_screen(|screen| check_squares(screen, board));
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn the_window_outlives_the_end_of_input() {
    let mut app = App::start();
    let board = app.board();
    app.end_input();
    for (from, to) in [("e2", "e4"), ("e7", "e5")] {
        app.perform(
            Gesture::new()
                .click(board.centre(from))
                .click(board.centre(to)),
        );
        app.expect_screen(|screen| {
            check_marked(screen, to, board.top_left(to))?;
            // A window that had closed would leave a black screen, on which any square looks marked.
            check_plain(screen, "a5", board.centre("a5"))
        });
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn quit_ends_the_program_with_success() {
    assert_eq!(App::start().quit().code(), Some(0));
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_is_explained() {
    let message = refusal(
        Command::new(TABIYA)
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY"),
    );
    assert!(message.contains("display"), "{message}");
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn no_opengl_is_explained() {
    let xvfb = Xvfb::start(Screen {
        has_glx: false,
        ..Screen::default()
    });
    // An empty list of drivers rules out EGL, which needs no help from the X server.
    let message = refusal(
        xvfb.command(TABIYA)
            .env("__EGL_VENDOR_LIBRARY_FILENAMES", ""),
    );
    assert!(message.contains("opengl"), "{message}");
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn a_bad_fen_is_refused_with_its_fault() {
    let xvfb = Xvfb::start(Screen::default());
    for (fen, fault) in [
        ("8/8/8/8/8/8/8/4K3 w - - 0 1", "king"),
        ("P3k3/8/8/8/8/8/8/4K3 w - - 0 1", "pawn"),
        ("4k3/8/8/8/8/8/8/4RK2 w - - 0 1", "check"),
    ] {
        let message = refusal(xvfb.command(TABIYA).args(["--fen", fen]));
        assert!(message.contains(fault), "{fen}: {message}");
    }
}

/// Runs a call that must end with status 1 and no panic. Returns its message, in lower case.
#[track_caller]
fn refusal(command: &mut Command) -> String {
    let data_dir = TempDir::new().expect("a temporary folder");
    command.arg("--data-dir").arg(data_dir.path());
    let mut process = Process::spawn(command.stderr(Stdio::piped()));
    let status = wait_for(|| {
        let status = process.try_wait().expect("the process is ours");
        status.ok_or_else(|| "the call was not refused".to_owned())
    });
    let stderr = process.stderr.take().expect("stderr is piped");
    let message = io::read_to_string(stderr).expect("the message is text");
    assert_eq!(status.code(), Some(1), "{message}");
    assert!(!message.contains("panicked"), "{message}");
    message.to_lowercase()
}
