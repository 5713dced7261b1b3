use std::fs;

use tempfile::TempDir;

use super::*;
use crate::engine::levels::Level;
use crate::engine::uci::client::Spec;
use crate::model::clock::TimeControl;
use crate::settings::{NewGame, OwnSide};
use crate::storage::refuge::Refuge;

fn file_with(text: &str) -> (TempDir, SettingsFile) {
    let folder = TempDir::new().unwrap();
    let file = SettingsFile::in_folder(folder.path());
    fs::write(&file.0.path, text).unwrap();
    (folder, file)
}

fn named(name: &str) -> Settings {
    Settings {
        own_names: vec![name.to_owned()],
        ..Settings::default()
    }
}

#[test]
fn the_first_format_reads_whole_and_is_written_back_the_same() {
    let (_folder, file) = file_with(include_str!("../../../tests/data/settings-version-1.toml"));
    let (settings, fault) = file.read();
    assert!(fault.is_none());
    let expected = NewGame {
        computer: false,
        side: OwnSide::Random,
        level: Level::new(7).unwrap(),
        match_me: true,
        engine: Some("Fish".to_owned()),
        chess960: true,
        time: TimeControl::read("5+3"),
        maia: None,
        odds: None,
    };
    assert_eq!(settings.new_game, expected);
    assert!(settings.muted);
    assert_eq!(settings.engines[0].options["Skill Level"], "5");

    fs::remove_file(&file.0.path).unwrap();
    file.change(&Settings::default(), &settings).unwrap();
    assert_eq!(file.read().0, settings);
}

#[test]
fn a_damaged_or_newer_file_is_named_and_left_as_it_is() {
    for (text, expected) in [("version = 2", "newer version"), ("[[[", "damaged")] {
        let (_folder, file) = file_with(text);
        assert!(file.read().1.unwrap().to_string().contains(expected));
        assert!(file.change(&Settings::default(), &named("Ada")).is_err());
        assert_eq!(fs::read_to_string(&file.0.path).unwrap(), text);
    }
}

#[test]
fn one_slip_costs_one_setting() {
    for slip in ["muted = yes", "muted = 'yes'", "muted = "] {
        let (_folder, file) = file_with(&format!(
            "\u{feff}version = 1\r\n{slip}\r\nown_names = ['Ada']"
        ));
        let (settings, fault) = file.read();
        assert_eq!(settings, named("Ada"));
        assert!(
            fault.unwrap().to_string().contains("a slip in muted"),
            "{slip}"
        );
    }
}

#[test]
fn a_line_that_is_not_toml_outlasts_the_next_change_in_a_copy() {
    let text = "version = 1\ncollections = [\"C:\\games\\a.pgn\"]\n";
    let (folder, file) = file_with(text);
    file.change(&Settings::default(), &named("Ada")).unwrap();
    assert_eq!(
        fs::read_to_string(folder.path().join("settings.toml.original")).unwrap(),
        text
    );
    assert!(matches!(file.read(), (settings, None) if settings == named("Ada")));
}

#[test]
fn each_window_changes_only_what_it_has_changed() {
    let (_folder, file) = file_with("version = 1");
    let at_launch = Settings::default();
    let first = Settings {
        collections: vec!["club.pgn".into()],
        ..named("Ada")
    };
    let second = Settings {
        muted: true,
        ..named("Bo")
    };
    file.change(&at_launch, &first).unwrap();
    file.change(&at_launch, &second).unwrap();
    let own_names = vec!["Ada".to_owned(), "Bo".to_owned()];
    assert_eq!(
        file.read().0,
        Settings {
            muted: true,
            own_names,
            ..first
        }
    );
}

#[test]
fn a_change_in_the_refuge_counts_at_once_and_moves_into_the_file() {
    let (folder, file) = file_with("version = 1\nmuted = true");
    let file = SettingsFile(
        file.0
            .with_refuge(Refuge(vec![folder.path().join("refuge")])),
    );
    file.shelter(&Settings::default(), &named("Ada")).unwrap();
    let expected = Settings {
        muted: true,
        ..named("Ada")
    };
    assert!(file.is_behind() && file.read().0 == expected);

    file.change(&expected, &expected).unwrap();
    assert!(!file.is_behind() && file.read().0 == expected);
}

#[test]
fn two_windows_keep_each_others_options_of_one_engine() {
    let (_folder, file) = file_with("version = 1");
    let with = |options: &[(&str, &str)]| {
        let mut engine = Spec::at("stockfish".as_ref());
        engine.options = (options.iter())
            .map(|&(name, value)| (name.to_owned(), value.to_owned()))
            .collect();
        Settings {
            engines: vec![engine],
            ..Settings::default()
        }
    };
    let (hash, skill) = (("Hash", "64"), ("Skill Level", "3"));
    file.change(&Settings::default(), &with(&[skill])).unwrap();
    file.change(&Settings::default(), &with(&[hash])).unwrap();
    assert_eq!(file.read().0, with(&[hash, skill]));
    file.change(&with(&[hash]), &with(&[])).unwrap();
    assert_eq!(file.read().0, with(&[skill]));
}
