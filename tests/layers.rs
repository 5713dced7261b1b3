//! Holds the imports to the table in `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

/// Each folder of `src`, with the others that it may name.
const LAYERS: &[(&str, &str)] = &[
    ("model", ""),
    ("pgn", "model"),
    ("platform", ""),
    ("engine", "model pgn platform"),
    ("coach", "model pgn engine"),
    ("index", "model pgn engine"),
    ("settings", "model engine coach index"),
    ("storage", "model pgn engine coach index settings platform"),
    (
        "controller",
        "model pgn engine coach index settings storage",
    ),
    (
        "view",
        "model pgn engine coach index settings storage controller",
    ),
    (
        "app",
        "model pgn engine coach index settings storage controller view platform",
    ),
    (
        "cli",
        "model pgn engine coach index settings storage controller view platform app",
    ),
    ("api", "model pgn view"),
];

/// Words that only some folders may use.
const RESERVED: &[(&str, &[&str])] = &[
    ("unsafe", &["platform"]),
    // The controller and the view hold storage's data, but never call on the disk.
    ("game_file::load", &["storage", "app", "cli"]),
    ("game_file::save", &["storage", "app", "cli"]),
    ("game_file::change", &["storage", "app", "cli"]),
    ("collection::open", &["storage", "app", "cli"]),
    ("Autosave", &["storage", "app"]),
    ("target_os", &["platform"]),
    ("cfg(windows)", &["platform"]),
    ("cfg(unix)", &["platform"]),
    ("macroquad::", &["platform", "view"]),
    ("egui::", &["platform", "view", "app"]),
    (
        "thread::",
        &["engine", "coach", "storage", "platform", "app", "cli"],
    ),
    ("fs::", &["storage", "platform", "app", "cli"]),
    (
        "Instant::now",
        &["engine", "storage", "platform", "view", "app", "cli"],
    ),
];

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
}

/// Every file under `folder`, without its comment lines.
fn code_in(folder: &Path) -> Vec<(PathBuf, String)> {
    let read = |path: PathBuf| {
        if path.is_dir() {
            return code_in(&path);
        }
        let text = fs::read_to_string(&path).unwrap();
        let code = text
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        vec![(path, code.collect())]
    };
    entries(folder).flat_map(read).collect()
}

#[test]
fn every_folder_has_a_place_in_the_table() {
    for folder in entries(&source()).filter(|path| path.is_dir()) {
        assert!(
            LAYERS.iter().any(|(name, _)| folder.ends_with(name)),
            "{folder:?}"
        );
    }
}

#[test]
fn imports_run_one_way() {
    for (layer, allowed) in LAYERS {
        for (path, code) in code_in(&source().join(layer)) {
            for import in code.split("crate::").skip(1) {
                let name = import.split(|c: char| !c.is_alphanumeric()).next().unwrap();
                assert!(
                    name == *layer || allowed.split(' ').any(|it| it == name),
                    "{path:?} imports crate::{name}"
                );
            }
        }
    }
}

#[test]
fn toolkits_and_side_effects_stay_in_their_layers() {
    for (layer, _) in LAYERS {
        for (path, code) in code_in(&source().join(layer)) {
            for (word, allowed) in RESERVED {
                assert!(
                    allowed.contains(layer) || !code.contains(word),
                    "{path:?} uses {word}"
                );
            }
        }
    }
}
