//! Saving into the user's own files, where it takes a real system to show.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::support::DataFolder;

const OTHER_GAME: &str = "[White \"Ann\"]\r\n\r\n1.d4   Ke3 1-0\r\n\r\n";

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn after_a_kill_a_game_still_saves_to_its_place_through_a_link() {
    let folder = DataFolder::empty();
    let [file, link] = ["games.pgn", "link.pgn"].map(|name| folder.path().join(name));
    fs::write(&file, [OTHER_GAME, "1. e4 *\r\n\r\n", OTHER_GAME].concat()).unwrap();
    fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
    symlink("games.pgn", &link).unwrap();

    let app = folder.launch();
    app.command(&format!("load \"{}\" 2", link.display()));
    app.send("end e5");
    folder.expect_autosaved(1, "e4 e5");
    app.kill();

    let app = folder.launch();
    app.command(&format!("save \"{}\"", link.display()));
    app.send("new");
    assert!(app.quit().success());

    let text = fs::read_to_string(&file).unwrap();
    assert!(text.starts_with(OTHER_GAME), "{text}");
    assert!(text.ends_with(&format!("1. e4 e5 *\r\n\r\n{OTHER_GAME}")));
    assert_eq!(text.matches("e4").count(), 1);
    assert!(link.is_symlink());
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert!(folder.my_games().is_empty());
}
