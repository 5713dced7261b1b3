mod adding;
mod deleting;
mod export;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use encoding_rs::WINDOWS_1252;
use tempfile::TempDir;

use super::adding::Added;
use super::*;
use crate::model::game::tests::game_of;
use crate::pgn;
use crate::storage::collection::{self, Collection};
use crate::storage::game_file::{self, Kept, OpenGame};
use crate::storage::testing::{FORMATS, opened, outlines_in, utf16};

const ANN: &str = "[White \"Ann\"]\n\n1.e4   e5 {as written} 1-0\n\n";
const BOB: &str = "[White \"Hübner, Jürgen\"]\n\n1. d4 d5 0-1\n\n";
const FAULTY: &str = "[White \"Cy\"]\n\n1. c4 Ke3 2. g3 0-1\n\n";
const TITLE: &str = "Round two\n\n";

/// A folder for files, with a data folder that is yet to be made.
struct Site {
    folder: TempDir,
    data: PathBuf,
}

impl Site {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let data = folder.path().join("data");
        Self { folder, data }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn file(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        fs::write(self.path(name), bytes).unwrap();
        self.path(name)
    }

    fn open(&self, path: &Path) -> Collection {
        collection::open(path, None, &AtomicBool::new(false), &mut |_, _| ()).unwrap()
    }

    fn import(&self, into: &Path, text: impl AsRef<[u8]>) -> Result<Added, ChangeError> {
        let from = self.file("source.pgn", text);
        import(Some(&self.data), into, &from, &AtomicBool::new(false))
    }

    fn delete(&self, path: &Path, games: &[u32]) -> Deletion {
        delete(&self.data, &self.open(path), games).unwrap()
    }
}

fn text(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

/// `parts` as a file ends that they were appended to.
fn appended(parts: &[&str]) -> String {
    parts.concat().trim_end().to_owned() + "\n"
}

#[track_caller]
fn assert_refused(result: Result<impl std::fmt::Debug, impl ToString>, reason: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(reason), "{message}");
}
