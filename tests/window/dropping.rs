//! Files dropped on the window.

use std::fs;

use tempfile::TempDir;

use crate::support::App;

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn a_file_from_a_file_manager_opens_and_so_does_a_bare_path() {
    let (app, folder) = (App::start(), TempDir::new().unwrap());
    fs::write(folder.path().join("José 1.pgn"), "1. d4 d5 *").unwrap();
    fs::write(folder.path().join("b.pgn"), "1. c4 *").unwrap();
    let folder = folder.path().display();
    app.drop_on_window(
        "text/uri-list",
        &format!("file://{folder}/Jos%C3%A9%201.pgn\r\n"),
    );
    app.expect_in_pgn("1. d4 d5");
    app.drop_on_window("UTF8_STRING", &format!("{folder}/b.pgn"));
    app.expect_in_pgn("1. c4");
}
