use std::fs;
use std::path::Path;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::model::game::GameId;
use crate::model::game::tests::{game_of, outline, play};
use crate::model::tree::Tree;
use crate::pgn;
use crate::storage::game_file::OpenGame;
use crate::storage::testing::{opened, outlines_in};
use crate::storage::{game_file, my_games};

const MATE: &str = "f3 e5 g4 Qh4#";

fn workspace(id: u64, moves: &str) -> Workspace {
    let open = OpenGame {
        id: GameId(id),
        game: game_of(moves),
        home: None,
    };
    Workspace {
        open,
        is_unsaved: !moves.is_empty(),
        ..Workspace::default()
    }
}

fn start(folder: impl AsRef<Path>) -> (Autosave, Option<Workspace>) {
    Autosave::with_refuge(folder.as_ref(), Refuge::default())
}

/// Launches, keeps each workspace and closes. Returns the workspace that the launch came back to.
fn run(folder: impl AsRef<Path>, workspaces: &[Workspace]) -> Option<Workspace> {
    let (autosave, restored) = start(folder);
    for workspace in workspaces {
        autosave.keep(workspace.clone());
    }
    restored
}

fn restored_moves(folder: impl AsRef<Path>) -> String {
    outline(&run(folder, &[]).unwrap().open.game)
}

fn filed(folder: impl AsRef<Path>) -> Vec<String> {
    outlines_in(&my_games(folder.as_ref()))
}

fn warnings(autosave: &mut Autosave) -> Receiver<Option<String>> {
    let (sender, receiver) = mpsc::channel();
    autosave.report_to(move |news| match news {
        News::Notice(text) => drop(sender.send(Some(text.to_string()))),
        News::Trouble(trouble) => drop(sender.send(trouble.map(|it| it.to_string()))),
        News::Rewritten { .. } | News::Sheltered(_) => {}
    });
    receiver
}

fn next(warnings: &Receiver<Option<String>>) -> Option<String> {
    warnings.recv_timeout(Duration::from_secs(30)).unwrap()
}

#[test]
fn a_workspace_comes_back_whole() {
    let folder = TempDir::new().unwrap();
    let surroundings = Surroundings {
        setup: Some("8/8/8/8/8/8/8/8 w - - 0 1".to_owned()),
        flipped: true,
        size: Some((900, 700)),
        recent: vec!["a.pgn".into()],
        ..Surroundings::default()
    };
    let mut left = Workspace {
        surroundings,
        ..workspace(7, "e4 e5")
    };
    let side_line = left.open.game.cursor();
    left.open.game.go_to(Tree::ROOT);
    play(&mut left.open.game, "d4 d5");
    left.open.game.go_to(side_line);
    assert!(run(&folder, &[left.clone()]).is_none());

    let back = run(&folder, &[]).unwrap();
    assert_eq!(pgn::write(&back.open.game), pgn::write(&left.open.game));
    assert_eq!(back.open.game.position(), left.open.game.position());
    assert!(back.is_unsaved && !back.open.game.is_opened());
    assert_eq!(
        (back.open.id, back.surroundings),
        (GameId(7), left.surroundings)
    );
    assert!(filed(&folder).is_empty());
}

#[test]
fn only_unsaved_games_go_to_my_games_when_replaced() {
    let folder = TempDir::new().unwrap();
    let saved = Workspace {
        is_unsaved: false,
        ..workspace(3, "c4")
    };
    let (first, twin) = (workspace(1, "e4 e5"), workspace(4, "e4 e5"));
    let workspaces = [
        workspace(1, "e4"),
        first,
        workspace(2, ""),
        saved,
        twin,
        workspace(5, "d4"),
    ];
    run(&folder, &workspaces);
    assert_eq!(filed(&folder), ["e4 e5", "e4 e5"]);
}

#[test]
fn a_finished_game_has_one_entry_which_taking_it_back_does_not_replace() {
    let folder = TempDir::new().unwrap();
    run(&folder, &[workspace(1, MATE)]);
    assert_eq!(filed(&folder), [MATE]);

    let mut back = run(&folder, &[]).unwrap();
    assert!(back.open.game.is_opened());
    back.open.game.set_comment("  Too   quick }\n");
    run(&folder, &[back]);
    let text = fs::read_to_string(my_games(folder.path())).unwrap();
    assert!(text.contains("quick"), "{text}");

    run(&folder, &[workspace(1, "f3 e5 Kf2"), workspace(2, "")]);
    assert_eq!(filed(&folder), ["f3 e5 g4 Qh4#", "f3 e5 Kf2"]);
}

#[test]
fn a_kill_just_after_filing_makes_no_duplicate() {
    let folder = TempDir::new().unwrap();
    let slot = folder.path().join("autosave/1.toml");
    run(&folder, &[workspace(1, MATE)]);
    let text = fs::read_to_string(&slot).unwrap();
    let (before_filing, _) = text.split_once("[game.filed]").unwrap();
    fs::write(&slot, before_filing).unwrap();
    run(&folder, &[workspace(2, "")]);
    assert_eq!(filed(&folder), [MATE]);
}

#[test]
fn an_entry_that_was_edited_elsewhere_is_not_replaced() {
    let folder = TempDir::new().unwrap();
    run(&folder, &[workspace(1, MATE)]);
    let path = my_games(folder.path());
    let edited = fs::read_to_string(&path).unwrap().replace("g4", "g4 {Oh}");
    fs::write(&path, &edited).unwrap();
    run(&folder, &[workspace(1, "f3 d5"), workspace(2, "")]);
    assert!(fs::read_to_string(&path).unwrap().starts_with(&edited));
    assert_eq!(filed(&folder), [MATE, "f3 d5"]);
}

#[test]
fn a_note_on_a_finished_game_from_a_file_becomes_a_draft_only_when_replaced() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("theirs.pgn");
    fs::write(&path, "1. e4 1-0").unwrap();
    let open = opened(game_file::load(&path, 1).unwrap());
    let home = open.home.clone();
    run(
        &folder,
        &[Workspace {
            open,
            ..workspace(1, "e4")
        }],
    );
    assert_eq!(run(&folder, &[]).unwrap().open.home, home);
    let drafts = crate::storage::drafts(folder.path());
    assert!(!drafts.exists());

    run(&folder, &[workspace(1, "")]);
    assert!(filed(&folder).is_empty());
    assert!(fs::read_to_string(drafts).unwrap().contains("1. e4 1-0"));
}

#[test]
fn two_windows_lose_nothing() {
    let folder = TempDir::new().unwrap();
    let windows = [start(&folder).0, start(&folder).0];
    for id in 0..10 {
        windows[0].keep(workspace(id, "e4"));
        windows[1].keep(workspace(10 + id, "d4"));
    }
    drop(windows);
    assert_eq!(filed(&folder).len(), 18);

    let mut games = vec![restored_moves(&folder)];
    games.extend(filed(&folder));
    games.sort();
    assert_eq!(games, [["d4"; 10], ["e4"; 10]].concat());
    run(&folder, &[]);
    assert_eq!(filed(&folder).len(), 19);
}

#[test]
fn a_launch_comes_back_to_the_window_that_was_closed_last() {
    let folder = TempDir::new().unwrap();
    run(&folder, &[workspace(1, "e4")]);
    let (first, back) = start(&folder);
    first.keep(back.unwrap());
    run(&folder, &[workspace(2, "")]);
    // A file's time of change can be too coarse to tell the two apart.
    let second = fs::File::open(folder.path().join("autosave/2.toml")).unwrap();
    let between = second.metadata().unwrap().modified().unwrap() - Duration::from_secs(60);
    second.set_modified(between).unwrap();
    let slot = fs::File::open(folder.path().join("autosave/1.toml")).unwrap();
    slot.set_modified(between - Duration::from_secs(60))
        .unwrap();
    drop(first);
    assert_eq!(restored_moves(&folder), "e4");
}

#[test]
fn an_unusable_file_is_left_alone_and_reported_once() {
    let illegal = "version = 1\n[game]\nid = 'a'\nunsaved = true\npgn = '1. e5 *'";
    for (contents, expected) in [
        (&b""[..], "is damaged"),
        (b"\xff\0\0", "is damaged"),
        (b"version = 1\n[desk]\n", "is damaged"),
        (illegal.as_bytes(), "is damaged"),
        (b"version = 3\ngame = 3", "is from a newer version"),
    ] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("autosave/1.toml");
        fs::create_dir(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();

        let (mut autosave, restored) = start(&folder);
        assert!(restored.is_none());
        assert!(next(&warnings(&mut autosave)).unwrap().contains(expected));
        autosave.keep(workspace(1, "e4"));
        drop(autosave);

        let (mut autosave, restored) = start(&folder);
        let heard = warnings(&mut autosave);
        drop(autosave);
        assert_eq!(heard.iter().count(), 0);
        assert_eq!(outline(&restored.unwrap().open.game), "e4");
        assert_eq!(fs::read(&path).unwrap(), contents);
    }
}

#[test]
fn failed_writes_are_retried_and_nothing_is_dropped() {
    let folder = TempDir::new().unwrap();
    let obstacle = folder.path().join("file");
    fs::write(&obstacle, "").unwrap();
    let data_dir = obstacle.join("data");
    let (mut autosave, _) = start(&data_dir);
    let heard = warnings(&mut autosave);
    autosave.keep(workspace(1, "e4"));
    autosave.keep(workspace(2, "d4"));
    assert!(next(&heard).unwrap().contains("not being kept"));
    fs::remove_file(&obstacle).unwrap();
    assert_eq!(next(&heard), None);
    drop(autosave);
    assert_eq!(filed(&data_dir), ["e4"]);
    assert_eq!(restored_moves(&data_dir), "d4");
}

#[test]
fn a_game_waits_through_a_restart_until_my_games_takes_it() {
    let folder = TempDir::new().unwrap();
    let obstacle = my_games(folder.path());
    fs::create_dir(&obstacle).unwrap();
    let (mut autosave, _) = start(&folder);
    autosave.keep(workspace(1, "e4"));
    autosave.keep(workspace(2, "d4"));
    assert!(next(&warnings(&mut autosave)).unwrap().contains("My games"));
    drop(autosave);
    fs::remove_dir(&obstacle).unwrap();
    assert_eq!(restored_moves(&folder), "d4");
    assert_eq!(filed(&folder), ["e4"]);
}

#[test]
fn with_no_autosave_the_open_game_goes_to_my_games_at_the_end() {
    let folder = TempDir::new().unwrap();
    fs::write(slot::folder(folder.path()), "").unwrap();
    run(&folder, &[workspace(1, "e4")]);
    assert_eq!(filed(&folder), ["e4"]);
}

#[test]
fn a_damaged_waiting_game_is_kept_and_holds_up_no_other() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("autosave/1.toml");
    let game = |id, moves| format!("id = '{id}'\nunsaved = true\npgn = '1. {moves} *'\n");
    let [open, damaged, sound] = [game("a", "e4"), game("b", "d4 Ke3"), game("c", "c4")];
    let text = format!("version = 1\n[game]\n{open}[[waiting]]\n{damaged}[[waiting]]\n{sound}");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();

    for expected_warnings in [1, 0] {
        let (mut autosave, restored) = start(&folder);
        let heard = warnings(&mut autosave);
        drop(autosave);
        assert_eq!(heard.iter().count(), expected_warnings);
        assert_eq!(outline(&restored.unwrap().open.game), "e4");
    }
    assert_eq!(filed(&folder), ["c4"]);
    assert!(fs::read_to_string(&path).unwrap().contains("1. d4 Ke3 *"));
}

#[test]
fn a_workspace_that_the_data_folder_does_not_take_is_found_in_the_refuge() {
    let folder = TempDir::new().unwrap();
    let [obstacle, refuge] = ["file", "refuge"].map(|name| folder.path().join(name));
    fs::write(&obstacle, "").unwrap();
    let (data_dir, refuge) = (
        obstacle.join("data"),
        Refuge(vec![obstacle.join("refuge"), refuge]),
    );
    let (autosave, _) = Autosave::with_refuge(&data_dir, refuge.clone());
    autosave.keep(workspace(1, "e4"));
    autosave.keep(workspace(2, "d4"));
    drop(autosave);

    fs::remove_file(&obstacle).unwrap();
    let (_, back) = Autosave::with_refuge(&data_dir, refuge.clone());
    assert_eq!(outline(&back.unwrap().open.game), "d4");
    assert_eq!(filed(&data_dir), ["e4"]);
    assert!(refuge.files(slot::KIND).is_empty());
    assert_eq!(restored_moves(&data_dir), "d4");
}

#[test]
fn a_game_whose_stored_copy_has_gone_is_stored_again_when_it_leaves_the_board() {
    let folder = TempDir::new().unwrap();
    run(&folder, &[workspace(1, MATE)]);
    fs::write(my_games(folder.path()), "1. h4 *\n").unwrap();
    let path = folder.path().join("theirs.pgn");
    fs::write(&path, "1. e4 *").unwrap();
    let open = opened(game_file::load(&path, 1).unwrap());
    run(
        &folder,
        &[Workspace {
            open,
            ..Workspace::default()
        }],
    );
    fs::write(&path, "1. a3 *").unwrap();
    run(&folder, &[workspace(2, "")]);
    assert_eq!(filed(&folder), ["h4", MATE, "e4"]);
}

#[test]
fn an_autosave_of_version_1_still_knows_the_entry_of_its_game() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("club.pgn");
    fs::write(&path, "1. d4 *\n\n1. e4 *\n").unwrap();
    let hash = version_1::fnv1a(&pgn::write(&game_file::load(&path, 2).unwrap().game));
    let game = "id = 'a'\nunsaved = true\nopened = true\npgn = '1. e4 e5 *'\nfiled = 'b'";
    let source = format!(
        "path = '{}'\nnumber = 2\ngame = '{hash}'\nfile = 'c'",
        path.display()
    );
    fs::create_dir(slot::folder(folder.path())).unwrap();
    let text = format!("version = 1\n[game]\n{game}\n[game.source]\n{source}");
    fs::write(folder.path().join("autosave/1.toml"), text).unwrap();

    let back = run(&folder, &[]).unwrap();
    game_file::save(&path, &back.open, game_file::Consent::default()).unwrap();
    assert_eq!(outlines_in(&path), ["d4", "e4 e5"]);
}
