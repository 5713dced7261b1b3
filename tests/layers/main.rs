//! Holds the code to the rules in `docs/architecture.md`.

mod source;

use std::collections::{BTreeMap, BTreeSet};

use self::source::{File, ModulePath, files};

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
    ("online", "model engine storage platform"),
    (
        "controller",
        "model pgn engine coach index settings storage online",
    ),
    (
        "view",
        "model pgn engine coach index settings storage online controller",
    ),
    (
        "app",
        "model pgn engine coach index settings storage online controller view platform",
    ),
    (
        "cli",
        "model pgn engine coach index settings storage online controller view platform app",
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
    ("ureq", &["online"]),
    ("Client::new", &["app", "cli"]),
    ("Autosave", &["storage", "app"]),
    ("target_os", &["platform"]),
    ("cfg(windows)", &["platform"]),
    ("cfg(unix)", &["platform"]),
    ("macroquad::", &["platform", "view"]),
    ("egui::", &["platform", "view", "app"]),
    (
        "thread::",
        &[
            "engine", "coach", "storage", "online", "platform", "app", "cli",
        ],
    ),
    ("fs::", &["engine", "storage", "platform", "app", "cli"]),
    (
        "Instant::now",
        &[
            "engine", "storage", "online", "platform", "view", "app", "cli",
        ],
    ),
];

/// The folders of the controller that are not features.
const NOT_FEATURES: [&str; 2] = ["shared", "tests"];

const LONGEST_SESSION: usize = 400;

fn features(files: &[File]) -> BTreeSet<&str> {
    let in_folder = files.iter().filter_map(|file| match &file.module[..] {
        [layer, folder, _, ..] if layer == "controller" => Some(folder.as_str()),
        _ => None,
    });
    in_folder.filter(|it| !NOT_FEATURES.contains(it)).collect()
}

#[test]
fn imports_run_one_way() {
    for file in files() {
        let row = LAYERS.iter().find(|(name, _)| *name == file.module[0]);
        let (layer, allowed) = row.unwrap_or_else(|| panic!("{} is in no layer", file.name()));
        for path in file.paths() {
            let is_allowed = path[0] == *layer || allowed.split(' ').any(|it| it == path[0]);
            assert!(is_allowed, "{} imports {}", file.name(), path.join("::"));
        }
    }
}

#[test]
fn toolkits_and_side_effects_stay_in_their_layers() {
    for file in files() {
        for (word, allowed) in RESERVED {
            let is_test_of_files = *word == "fs::" && file.module.iter().any(|it| it == "tests");
            assert!(
                is_test_of_files
                    || allowed.contains(&&*file.module[0])
                    || !file.product().contains(word),
                "{} uses {word}",
                file.name()
            );
        }
    }
}

#[test]
fn every_control_is_made_in_the_one_place_that_names_it() {
    let makers = files()
        .into_iter()
        .filter(|it| it.product().contains(".interact("));
    let makers = Vec::from_iter(makers.map(|it| it.module.join("/")));
    assert_eq!(makers, ["view/widgets/control"]);
}

#[test]
fn no_feature_imports_another_and_each_has_a_twin_in_the_view() {
    let files = files();
    let features = features(&files);
    let feature_of = |path: &ModulePath| {
        path.get(1)
            .filter(|it| features.contains(it.as_str()))
            .cloned()
    };
    for file in files
        .iter()
        .filter(|it| !it.is_test() && ["controller", "view"].contains(&&*it.module[0]))
    {
        let Some(own) = feature_of(&file.module) else {
            continue;
        };
        for path in file.paths().iter().filter(|path| path[0] == file.module[0]) {
            let is_foreign = feature_of(path).is_some_and(|it| it != own) || path[1] == "session";
            assert!(!is_foreign, "{} imports {}", file.name(), path.join("::"));
        }
    }
    for feature in features {
        assert!(
            files.iter().any(|it| it.module == ["view", feature]),
            "{feature} has no view"
        );
    }
}

#[test]
fn no_files_above_storage_import_each_other_in_a_circle() {
    let mut files = files();
    files.retain(|it| !it.is_test() && ["controller", "view", "app"].contains(&&*it.module[0]));
    let file_of = |path: ModulePath| {
        let holders = files.iter().filter(|file| path.starts_with(&file.module));
        holders.max_by_key(|file| file.module.len()).map(File::name)
    };
    let imports = |file: &File| {
        let others = file.paths().into_iter().filter_map(file_of);
        (
            file.name(),
            others
                .filter(|it| *it != file.name())
                .collect::<BTreeSet<_>>(),
        )
    };
    let mut left: BTreeMap<_, _> = files.iter().map(imports).collect();
    // A file that imports none of those left, or that none of them imports, is in no circle.
    while let Some(free) = left.keys().find(|&name| {
        !left[name].iter().any(|it| left.contains_key(it))
            || !left.values().any(|it| it.contains(name))
    }) {
        left.remove(&free.clone());
    }
    assert!(left.is_empty(), "{:?}", left.keys());
}

#[test]
fn the_session_is_one_short_file() {
    let mut files = files();
    files.retain(|file| file.code.contains("impl Session "));
    assert_eq!(
        Vec::from_iter(files.iter().map(File::name)),
        ["controller::session"]
    );
    assert!(files[0].lines <= LONGEST_SESSION, "{}", files[0].lines);
}

#[test]
fn only_the_command_line_has_errors_that_are_mere_text() {
    for file in files()
        .iter()
        .filter(|it| !it.is_test() && it.module[0] != "cli")
    {
        for line in file.product().lines().filter(|it| it.contains("Result<")) {
            assert!(
                !line.contains(", String>") && !line.contains(", &'static str>"),
                "{}: {line}",
                file.name()
            );
        }
    }
}
