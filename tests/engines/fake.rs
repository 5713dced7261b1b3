//! Faulty engines for tests, both these and the library's own.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{env, thread};

use tempfile::TempDir;

/// Built here, because a target of cargo's would be installed with Tabiya, or not be built for
/// the library's tests.
static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/engines/fake_engine.rs");
    let program = env::current_exe().unwrap().with_extension("fake-engine");
    let mut rustc = Command::new("rustc");
    rustc
        .args(["--edition=2024", "-Dwarnings", "-o"])
        .args([&program, &source]);
    assert!(rustc.status().unwrap().success());
    program
});

pub struct Fake {
    pub path: PathBuf,
    folder: TempDir,
}

impl Fake {
    /// `fake_engine.rs` lists the faults. Any other name gives a sound engine.
    pub fn new(fault: &str) -> Self {
        let folder = TempDir::new_in(PROGRAM.parent().unwrap()).unwrap();
        let path = folder
            .path()
            .join(fault)
            .with_extension(env::consts::EXE_EXTENSION);
        fs::hard_link(&*PROGRAM, &path).unwrap();
        Self { path, folder }
    }

    /// Each line that it was sent, after `started` for each of its processes.
    pub fn log(&self) -> Vec<String> {
        let log = fs::read_to_string(self.folder.path().join("log")).unwrap_or_default();
        log.lines().map(str::to_owned).collect()
    }

    pub fn count(&self, prefix: &str) -> usize {
        self.log()
            .iter()
            .filter(|line| line.starts_with(prefix))
            .count()
    }

    /// It holds a lock for as long as it lives.
    pub fn is_running(&self) -> bool {
        let lock = File::open(self.folder.path().join("lock")).unwrap();
        lock.try_lock().is_err() || lock.unlock().is_err()
    }
}

#[track_caller]
pub fn wait_until(condition: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !condition() {
        assert!(Instant::now() < deadline, "waited in vain");
        thread::sleep(Duration::from_millis(5));
    }
}
