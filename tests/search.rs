//! `tabiya search`, as a script would use it.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use tempfile::TempDir;

const GAMES: &str = "[White \"Réti, Richard\"]\n\n1. Nf3 d5 2. d4 1-0\n
[Black \"Reti\"]\n\n1. d4 d5 2. Nf3 {Transposes} c5 0-1\n\n1. e4 *\n";
const AFTER_TWO: &str = "rnbqkbnr/ppp1pppp/8/3p4/3P4/5N2/PPP1PPPP/RNBQKB1R b KQkq - 9 9";

struct Folder(TempDir);

impl Folder {
    /// The games are in `a.pgn`, and on standard input.
    fn with(games: impl AsRef<[u8]>) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("a.pgn"), games).unwrap();
        Self(folder)
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tabiya"));
        command
            .current_dir(&self.0)
            .args(arguments)
            .args(["--data-dir", "data"]);
        command.stdin(File::open(self.0.path().join("a.pgn")).unwrap());
        command
    }

    /// The exit status, standard output and standard error.
    fn run(&self, arguments: &[&str]) -> (i32, String, String) {
        let run = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (
            run.status.code().unwrap(),
            text(run.stdout),
            text(run.stderr),
        )
    }
}

#[test]
fn counts_add_up_over_files_and_standard_input() {
    let folder = Folder::with(GAMES);
    for (conditions, count) in [
        (&[][..], "6\n"),
        (&["--fen", AFTER_TWO], "4\n"),
        (&["--player", "reti", "--color", "black"], "2\n"),
        (&["--text", "richard", "--result", "0-1"], "0\n"),
    ] {
        let run = folder.run(&[&["search", "a.pgn", "-", "--count"], conditions].concat());
        assert_eq!(run, (0, count.to_owned(), String::new()));
    }
    assert_eq!(
        fs::read_dir(folder.0.path().join("data/cache"))
            .unwrap()
            .count(),
        1
    );
}

#[test]
fn games_are_printed_as_convert_writes_them_from_a_compressed_file_too() {
    let converted = Folder::with(GAMES).run(&["convert", "a.pgn"]);
    let folder = Folder::with(zstd::encode_all(GAMES.as_bytes(), 1).unwrap());
    for call in [
        ["search", "a.pgn"],
        ["search", "-"],
        ["convert", "a.pgn"],
        ["convert", "-"],
    ] {
        assert_eq!(folder.run(&call), converted);
    }
}

#[test]
fn faults_are_reported_and_the_rest_is_searched() {
    let folder = Folder::with(format!("{GAMES}\n1. e4 Ke7 *\n"));
    let (status, out, err) = folder.run(&["search", "gone.pgn", "a.pgn", "--count"]);
    assert_eq!((status, &*out), (1, "4\n"));
    assert!(
        err.contains("gone.pgn") && err.contains("a.pgn, game 4, line 11"),
        "{err}"
    );
    assert_eq!(folder.run(&["search", "a.pgn", "--fen", "8/8"]).0, 2);
}

#[cfg(unix)]
#[test]
fn a_named_pipe_is_read_like_standard_input() {
    let folder = Folder::with(GAMES);
    let pipe = folder.0.path().join("pipe");
    assert!(
        Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    for call in [&["search", "pipe", "--count"][..], &["check", "pipe"]] {
        let pipe = pipe.clone();
        let writer = std::thread::spawn(move || std::fs::write(pipe, "1. e4 e5 *"));
        let (status, out, err) = folder.run(call);
        assert!(status == 0 && out.contains('1'), "{out}{err}");
        writer.join().unwrap().unwrap();
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let folder = Folder::with(GAMES.repeat(1_000));
    let mut command = folder.command(&["search", "a.pgn"]);
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let run = child.wait_with_output().unwrap();
    assert_eq!((run.status.code(), run.stderr), (Some(0), Vec::new()));
}
