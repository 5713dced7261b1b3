//! Disk jobs that are run on the spot.

use std::fs;

use tempfile::TempDir;

use super::{hear, with_my_games};
use crate::app::workers::run_to_end;
use crate::controller::command::Command;
use crate::controller::files::messages::{
    FileCommand, FileDone, FileJob, FileRefusal, Picked, Place,
};
use crate::controller::job::Job;
use crate::controller::play::messages::PlayJob;
use crate::controller::reply::Refusal;
use crate::controller::review::messages::ReviewDone;
use crate::controller::session::Session;
use crate::controller::shared::purpose::Purpose;
use crate::settings::appearance::BoardTheme;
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
        !session
            .take_jobs(|job| matches!(job, Job::Play(PlayJob::Think(_))))
            .is_empty()
    );
}

#[test]
fn a_review_is_saved_unasked_only_for_a_whole_game() {
    for (moves, saves) in [("1. e4 e5 1-0", 1), ("1. e4 e5 2. Ke5 1-0", 0)] {
        let folder = TempDir::new().unwrap();
        let my_games = folder.path().join("My games.pgn");
        fs::write(&my_games, moves).unwrap();
        let mut session = with_my_games(my_games.clone());
        run_to_end(&mut session, FileCommand::Open(Place::File(my_games), None)).unwrap();
        session.run(typed("review")).unwrap();
        let (ticket, _) = session
            .take_jobs(|job| matches!(job, Job::Review(_)))
            .remove(0);
        session.finish(&ticket, ReviewDone::Ended(Ok(()))).unwrap();
        assert_eq!(
            session.take_jobs(|job| matches!(job, Job::Files(_))).len(),
            saves,
            "{moves}"
        );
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
        let folder = TempDir::new().unwrap();
        let path = folder.path().join(name);
        fs::create_dir(folder.path().join("cache")).unwrap();
        fs::write(&path, opened).unwrap();
        let mut session = with_my_games(folder.path().join("My games.pgn"));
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
            assert!(
                matches!(answer, Err(Refusal::Files(FileRefusal::NeedsConsent(..)))),
                "{on_disk}"
            );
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
fn writing_what_a_game_already_says_is_no_edit() {
    let (mut session, folder) = (Session::default(), TempDir::new().unwrap());
    let path = folder.path().join("club.pgn");
    fs::write(&path, "[White \"Ada\"]\n\n1. e4 {Best by test} *").unwrap();
    run_to_end(&mut session, FileCommand::Open(Place::File(path), None)).unwrap();
    for line in ["end", "comment Best  by test", "tag White Ada"] {
        session.run(typed(line)).unwrap();
        assert!(!session.boards().open.is_edited(), "{line}");
    }
    session.run(typed("comment Best")).unwrap();
    assert!(session.boards().open.is_edited());
}

#[test]
fn a_picture_has_the_chosen_board() {
    let (mut session, folder) = (Session::default(), TempDir::new().unwrap());
    let path = folder.path().join("board.png");
    session.run(typed("set board brown")).unwrap();
    hear(
        &mut session,
        FileDone::Picked(Ok(Picked::File(Purpose::Png, path.clone()))),
    )
    .unwrap();
    let on_e4 = image::open(path).unwrap().to_rgba8().get_pixel(450, 450).0;
    assert_eq!(on_e4, palette::squares(BoardTheme::Brown)[0].to_array());
}

#[test]
fn saving_a_game_from_a_compressed_file_asks_where() {
    let (mut session, folder) = (Session::default(), TempDir::new().unwrap());
    let path = folder.path().join("club.pgn.zst");
    fs::write(&path, zstd::encode_all(&b"1. e4 *"[..], 1).unwrap()).unwrap();
    run_to_end(&mut session, FileCommand::Open(Place::File(path), None)).unwrap();
    session.run(FileCommand::Save).unwrap();
    let jobs = session.take_jobs(|job| matches!(job, Job::Files(_)));
    assert!(matches!(
        jobs[..],
        [(_, Job::Files(FileJob::Pick(Purpose::Save, _)))]
    ));
}
