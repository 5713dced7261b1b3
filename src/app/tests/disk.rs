//! Disk jobs that are run on the spot.

use std::fs;

use tempfile::TempDir;

use crate::app::disk::{perform, run_to_end};
use crate::coach::review::{Review, Subject};
use crate::coach::service::News;
use crate::controller::command::Command;
use crate::controller::files::{FileCommand, Place, Purpose};
use crate::controller::job::{Done, Job};
use crate::controller::library::LibraryDone;
use crate::controller::reply::{Refusal, Reply};
use crate::controller::session::Session;
use crate::settings::appearance::BoardTheme;

use crate::storage::game_file::{self, Loaded};
use crate::storage::my_games;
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
fn saving_asks_only_if_the_entry_itself_has_changed() {
    let opened = "1. e4 e5 1-0\n\n";
    for (name, on_disk, asks) in [
        ("My games.pgn", "1. e4 e5 1-0\n\n1. d4 *\n", false),
        ("cache/../My games.pgn", "1. d4 *\n\n1. e4 e5 1-0\n", false),
        ("My games.pgn", "1. e4 c5 1-0\n\n1. d4 *\n", true),
        ("club.pgn", "1. e4 e5 1-0\n\n1. d4 *\n", false),
        ("club.pgn", "1. e4 c5 1-0\n\n1. d4 *\n", true),
    ] {
        let (mut session, folder) = (Session::default(), TempDir::new().unwrap());
        let path = folder.path().join(name);
        fs::create_dir(folder.path().join("cache")).unwrap();
        fs::write(&path, opened).unwrap();
        session.restore(None, Some(folder.path().join("My games.pgn")));
        run_to_end(
            &mut session,
            FileCommand::Open(Place::File(path.clone()), None),
        )
        .unwrap();
        session.run(typed("comment Well played")).unwrap();
        fs::write(&path, on_disk).unwrap();
        let answer = run_to_end(&mut session, FileCommand::Save);
        let saved = fs::read_to_string(&path).unwrap();
        if asks {
            assert!(matches!(answer, Err(Refusal::NeedsConsent(_))), "{on_disk}");
            assert_eq!(saved, on_disk);
        } else {
            assert!(
                saved.contains("Well played") && saved.contains("1. d4 *"),
                "{saved}"
            );
            assert_eq!(saved.matches("1. e4 e5").count(), 1, "{saved}");
        }
    }
}

#[test]
fn a_background_review_of_the_open_game_is_no_change_on_disk() {
    let (mut session, folder) = (Session::default(), TempDir::new().unwrap());
    let path = my_games(folder.path());
    fs::write(&path, "1. e4 e5 1-0").unwrap();
    session.restore(None, Some(path.clone()));
    run_to_end(
        &mut session,
        FileCommand::Open(Place::File(path.clone()), None),
    )
    .unwrap();
    let Loaded {
        mut game,
        home: old,
        ..
    } = game_file::load(&path, 1).unwrap();
    let review = Review::new(Subject::of(&game), "Tabiya").into();
    game.set_comment("Reviewed");
    let new = game_file::rewrite(&old, &game).unwrap();
    session
        .finish(LibraryDone::ReviewKept { review, old, new }.into())
        .unwrap();
    session.run(typed("comment Well played")).unwrap();
    let answer = run_to_end(&mut session, FileCommand::Save);
    assert!(
        matches!(answer, Ok(Reply::Saved { number: 1, .. })),
        "{answer:?}"
    );
}

#[test]
fn writing_what_a_game_already_says_is_no_edit() {
    let (mut session, folder) = (Session::default(), TempDir::new().unwrap());
    let path = folder.path().join("club.pgn");
    fs::write(&path, "[White \"Ada\"]\n\n1. e4 {Best by test} *").unwrap();
    run_to_end(&mut session, FileCommand::Open(Place::File(path), None)).unwrap();
    for line in ["end", "comment Best  by test", "tag White Ada"] {
        session.run(typed(line)).unwrap();
        assert!(!session.is_edited(), "{line}");
    }
    session.run(typed("comment Best")).unwrap();
    assert!(session.is_edited());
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
