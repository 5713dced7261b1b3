//! The crate's files, and what each of them names.

use std::fs;
use std::path::Path;

/// Such as `["view", "panel"]`.
pub type ModulePath = Vec<String>;

pub struct File {
    pub module: ModulePath,
    /// Without its comment lines.
    pub code: String,
    pub lines: usize,
}

pub fn files() -> Vec<File> {
    let mut files = Vec::new();
    read(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        &[],
        &mut files,
    );
    files
}

fn read(folder: &Path, parent: &[String], files: &mut Vec<File>) {
    for path in fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let module = [parent, &[name][..usize::from(!path.ends_with("mod.rs"))]].concat();
        if path.is_dir() {
            read(&path, &module, files);
        } else if !parent.is_empty() {
            files.push(File::new(module, &fs::read_to_string(path).unwrap()));
        }
    }
}

impl File {
    pub fn new(module: ModulePath, text: &str) -> Self {
        let code = text.lines().filter(|it| !it.trim_start().starts_with("//"));
        Self {
            module,
            code: code.collect::<Vec<_>>().join("\n"),
            lines: text.lines().count(),
        }
    }

    pub fn name(&self) -> String {
        self.module.join("::")
    }

    pub fn is_test(&self) -> bool {
        self.module
            .iter()
            .any(|it| it == "tests" || it == "testing")
    }

    /// All but a module of tests at its end.
    pub fn product(&self) -> &str {
        self.code.split("#[cfg(test)]\nmod tests {").next().unwrap()
    }

    /// Every path of the crate that its product names, in a `use` or anywhere else.
    pub fn paths(&self) -> Vec<ModulePath> {
        let spaced = ["::", "{", "}", ","]
            .iter()
            .fold(self.product().to_owned(), |code, sign| {
                code.replace(sign, &format!(" {sign} "))
            });
        let is_in_token = |it: char| it.is_alphanumeric() || "_:{},".contains(it);
        let tokens: Vec<&str> = spaced
            .split(|it| !is_in_token(it))
            .filter(|it| !it.is_empty())
            .collect();
        let (mut rest, mut paths) = (&tokens[..], Vec::new());
        let children = tokens.windows(2).filter(|it| it[0] == "mod");
        let children: Vec<&str> = children.map(|it| it[1]).collect();
        while let [first, after @ ..] = rest {
            let is_own = ["crate", "super", "self"].contains(first) || children.contains(first);
            let imported = paths.iter().filter_map(|it: &ModulePath| it.split_last());
            let mut homes = imported.filter(|it| it.0 == first).map(|it| it.1.to_vec());
            let home = is_own.then(|| self.module.clone()).or_else(|| homes.next());
            match (home, after.first()) {
                (Some(home), Some(&"::")) => expand(&mut rest, home, &mut paths),
                _ => rest = after,
            }
        }
        paths
    }
}

/// Takes a path off `tokens`, with any groups in it.
fn expand(tokens: &mut &[&str], mut path: ModulePath, paths: &mut Vec<ModulePath>) {
    while let Some(&token) = tokens.split_off_first() {
        match token {
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            "self" => {}
            "{" => {
                while let Some(&token) = tokens.first().filter(|it| **it != "}") {
                    match token {
                        "," => *tokens = &tokens[1..],
                        "as" => *tokens = &tokens[2..],
                        _ => expand(tokens, path.clone(), paths),
                    }
                }
                tokens.split_off_first();
                return;
            }
            name => path.push(name.to_owned()),
        }
        match tokens {
            ["::", rest @ ..] => *tokens = rest,
            _ => break,
        }
    }
    paths.push(path);
}

#[test]
fn groups_and_relative_paths_are_seen() {
    let code = "use crate::{app::{self, crash as log}, cli::main};\nuse super::super::view::keys;\nfn f() { self::g(crate::pgn::write) }";
    let file = File::new(vec!["model".into(), "game".into()], code);
    let paths: Vec<String> = file.paths().iter().map(|it| it.join("::")).collect();
    assert_eq!(
        paths,
        [
            "app",
            "app::crash",
            "cli::main",
            "view::keys",
            "model::game::g",
            "pgn::write"
        ]
    );
}

#[test]
fn paths_through_a_child_or_an_imported_module_are_seen() {
    let code = "mod start;\nuse crate::view::board;\nfn f() { start::game(board::words::HELP) }";
    let paths = File::new(vec!["play".into()], code).paths();
    let paths: Vec<String> = paths.iter().map(|it| it.join("::")).collect();
    assert_eq!(
        paths[1..],
        ["play::start::game", "view::board::words::HELP"]
    );
}
