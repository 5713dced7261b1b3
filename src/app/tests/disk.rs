//! Disk jobs that are run on the spot.

use std::fs;

use tempfile::TempDir;

use crate::app::disk::{perform, run_to_end};
use crate::coach::service::News;
use crate::controller::command::Command;
use crate::controller::files::{FileCommand, Place, Purpose};
use crate::controller::job::{Done, Job};
use crate::controller::session::Session;
use crate::storage::appearance::BoardTheme;
use crate::view::palette;

fn typed(line: &str) -> Command {
    Command::Typed(line.to_owned())
}

#[test]
fn a_file_that_fails_to_open_leaves_the_computer_thinking() {
    let (mut session, folder) = (Session::default(), TempDir::new().unwrap());
    session.run(typed("new black")).unwrap();
    let missing = Place::File(folder.path().join("missing.pgn"));
    run_to_end(&mut session, FileCommand::Open(missing, None)).unwrap_err();
    assert!(
        session
            .take_jobs()
            .iter()
            .any(|job| matches!(job, Job::Think(_)))
    );
}

#[test]
fn a_review_is_saved_unasked_only_for_a_whole_game() {
    for (moves, saves) in [("1. e4 e5 1-0", 1), ("1. e4 e5 2. Ke5 1-0", 0)] {
        let (mut session, folder) = (Session::default(), TempDir::new().unwrap());
        let my_games = folder.path().join("My games.pgn");
        fs::write(&my_games, moves).unwrap();
        session.restore(None, Some(my_games.clone()));
        run_to_end(&mut session, FileCommand::Open(Place::File(my_games), None)).unwrap();
        session.run(typed("review")).unwrap();
        let ticket = session.take_jobs().into_iter().find_map(|job| match job {
            Job::Coach(ticket, ..) => Some(ticket),
            _ => None,
        });
        session
            .finish(Done::Coached(ticket.unwrap(), News::Reviewed))
            .unwrap();
        assert_eq!(session.take_disk_jobs().len(), saves, "{moves}");
    }
}

#[test]
fn a_picture_has_the_chosen_board() {
    let (mut session, folder) = (Session::default(), TempDir::new().unwrap());
    let path = folder.path().join("board.png");
    session.run(typed("set board brown")).unwrap();
    session
        .finish(Done::Picked(Purpose::Png, path.clone()))
        .unwrap();
    let done = perform(session.take_disk_jobs().remove(0));
    session.finish(done).unwrap();
    let on_e4 = image::open(path).unwrap().to_rgba8().get_pixel(450, 450).0;
    assert_eq!(on_e4, palette::squares(BoardTheme::Brown)[0].to_array());
}
