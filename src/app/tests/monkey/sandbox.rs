//! The only folder that the monkey may write to, and the files that it finds there.

use std::fs;
use std::path::{Path, PathBuf};

use fastrand::Rng;
use tempfile::TempDir;

use crate::storage::my_games;

pub const GAMES: &str = r#"[White "Ada"]
[Black "Björn"]
[WhiteElo "2100"]
[Result "1-0"]

1. e4 e5 2. Bc4 {Aiming at f7} Nc6 (2... Nf6 3. d3 -- 4. f4) 3. Qh5 Nf6 4. Qxf7# 1-0

[White "陈"]
[Black "Ada"]

1. d4 d5 2. c4 e6 3. Nc3 Nf6 *

[White "Broken"]

1. e4 e5 2. Ke3 *

[FEN "4k3/P7/8/8/8/8/7p/4K3 b - - 0 40"]

40... h1=Q+ 41. Kd2 *

[White "No moves"]
[Result "0-1"]

0-1
"#;

const PUZZLES: &str = "PuzzleId,FEN,Moves,Rating,Themes
own1,6k1/p4ppp/8/8/8/8/8/R3K3 b - - 0 1,a7a6 a1d1 a6a5 d1d8,900,fork
";

/// Those with no text are not there at the start.
const FILES: [(&str, Option<&str>); 7] = [
    ("club.pgn", Some(GAMES)),
    ("My games.pgn", Some(GAMES)),
    ("one.pgn", Some("1. f3 e5 2. g4 *\n")),
    ("empty.pgn", Some("")),
    ("puzzles to add.csv", Some(PUZZLES)),
    ("new.pgn", None),
    ("no folder/new.pgn", None),
];

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in FILES {
            if let Some(text) = text {
                fs::write(folder.path().join(name), text).unwrap();
            }
        }
        Self(folder)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn my_games(&self) -> PathBuf {
        my_games(self.path())
    }

    /// The first two, which are collections, come up most.
    pub fn any_file(&self, luck: &mut Rng) -> PathBuf {
        let among = if luck.bool() { 2 } else { FILES.len() };
        self.path().join(FILES[luck.usize(..among)].0)
    }

    pub fn holds(&self, path: &Path) -> bool {
        path.starts_with(self.path())
    }
}
