//! Every version has to open all of the data folder that 0.1 left. A released folder is never changed.

use std::fs;
use std::path::Path;

use shakmaty::Color;
use tempfile::TempDir;
use toml::{Table, Value};

use super::{launch, warning};
use crate::app::driver::Driver;
use crate::coach::review::Review;
use crate::coach::train::Puzzles;
use crate::model::game::Game;
use crate::model::game::tests::outline;
use crate::pgn;
use crate::storage::{game_file, training};

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/folder-0.1");
/// Where the sample's paths say that it is. The engine and the pieces that they name are left out.
const PLACE: &str = "/sample";

#[test]
fn every_setting_is_read() {
    let (folder, driver) = open();
    let mut stored: Table = fs::read_to_string(folder.path().join("settings.toml"))
        .unwrap()
        .parse()
        .unwrap();
    stored.remove("version");
    let read = Value::try_from(driver.session.settings()).unwrap();
    assert!(holds(&read, &stored.into()), "{read}");
}

#[test]
fn the_open_game_comes_back_with_its_notes_clock_and_opponent() {
    let (_folder, driver) = open();
    let (game, terms) = (driver.session.game(), &driver.session.boards().open.terms);
    assert_eq!(outline(game), "e4 e5 Nf3 ( Bc4 ) Nc6");
    assert!(game.is_live() && driver.session.boards().current().flipped);
    assert!(game.notes().after.concat().contains("Ход конём"));
    assert_eq!(game.tags().known("White"), Some("Ada"));
    assert_eq!(terms.time.map(|time| time.increment), Some(10));
    assert_eq!(terms.computer(), Some(Color::Black));
    assert_eq!(driver.session.files().recent().len(), 1);
}

#[test]
fn my_games_deleted_games_and_the_added_collection_read_whole() {
    let (folder, driver) = open();
    let collections: Vec<_> = driver
        .session
        .context()
        .collections()
        .map(|path| games_in(path))
        .collect();
    let [my_games, added] = collections.as_slice() else {
        panic!("{} collections", collections.len());
    };
    let deleted = games_in(&folder.path().join("Deleted games.pgn"));
    assert_eq!([my_games, added, &deleted].map(Vec::len), [1, 2, 1]);
    let review = Review::stored_in(&my_games[0])
        .filter(Review::is_complete)
        .unwrap();
    let blunder = review.verdicts[5].as_ref().unwrap();
    assert_eq!(blunder.class.key(), "blunder");
    assert!(blunder.explanation.text.contains("Qxf7#"));
}

#[test]
fn the_rating_the_cards_and_the_imported_puzzles_are_there() {
    let (folder, _driver) = open();
    let loaded = training::load(folder.path());
    assert!(loaded.warnings.is_empty());
    let progress = loaded.progress;
    assert_eq!((progress.attempted(), progress.cards().count()), (3, 1));
    assert!(progress.rating() < 1000);
    assert_eq!(
        loaded.puzzles.count(None),
        Puzzles::default().count(None) + 2
    );
}

#[test]
fn a_launch_warns_of_nothing_and_harms_no_game() {
    let (folder, mut driver) = open();
    let my_games = || fs::read(folder.path().join("My games.pgn")).unwrap();
    let before = my_games();
    driver.dispatch();
    assert_eq!(warning(&mut driver), None);
    drop(driver);
    assert_eq!(my_games(), before);
    // An autosave that cannot be used is left, and another number taken.
    assert!(!folder.path().join("autosave/2.toml").exists());
}

fn open() -> (TempDir, Driver) {
    let folder = TempDir::new().unwrap();
    let place = folder.path().display().to_string().replace('\\', "/");
    copy(Path::new(SAMPLE), folder.path(), &place);
    let driver = launch(folder.path());
    (folder, driver)
}

fn copy(from: &Path, to: &Path, place: &str) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy(&from, &to, place);
        } else {
            fs::write(to, fs::read_to_string(from).unwrap().replace(PLACE, place)).unwrap();
        }
    }
}

/// Later versions may add fields, and a launch adds Stockfish to the engines if it is installed.
fn holds(whole: &Value, part: &Value) -> bool {
    match (whole, part) {
        (Value::Table(whole), Value::Table(part)) => part
            .iter()
            .all(|(key, part)| whole.get(key).is_some_and(|whole| holds(whole, part))),
        (Value::Array(whole), Value::Array(part)) => {
            whole.len() >= part.len()
                && whole
                    .iter()
                    .zip(part)
                    .all(|(whole, part)| holds(whole, part))
        }
        _ => whole == part,
    }
}

fn games_in(path: &Path) -> Vec<Game> {
    let count = pgn::Reader::new(&fs::read(path).unwrap()[..]).count();
    let load = |number| {
        let loaded = game_file::load(path, number).unwrap();
        assert!(loaded.error.is_none(), "game {number} of {path:?}");
        loaded.game
    };
    (1..=count).map(load).collect()
}
