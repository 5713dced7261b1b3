//! The subcommands that need no display, run as a script would run them.

mod abuse;
mod coach;
mod console;
mod keeping;
mod library;
mod opponent;
mod pictures;
mod replay;
mod study;
mod writers;

use std::io::Write;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

const TWO_GAMES: &str =
    "[White \"Ann\"]\n\n1. e4 e5 *\n\n[White \"Bo\"]\n\n1. f3 e5 2. g4?? {Oh no} Qh4# 0-1\n";

/// A folder to run in.
struct Scratch(TempDir);

struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Scratch {
    /// Holds [`TWO_GAMES`] as `two games.pgn`.
    fn new() -> Self {
        let scratch = Self(TempDir::new().unwrap());
        scratch.write("two games.pgn", TWO_GAMES.as_bytes());
        scratch
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        std::fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }

    fn start(&self, arguments: &[&str]) -> Child {
        Command::new(env!("CARGO_BIN_EXE_tabiya"))
            .args(arguments)
            .args(["--data-dir", "data"])
            .current_dir(self.0.path())
            .env_remove("DISPLAY")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    }

    fn run(&self, arguments: &[&str], input: &str) -> Run {
        let mut child = self.start(arguments);
        child
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// The console's answers to commands that are separated by `;`, without the boards.
    fn answers(&self, commands: &str) -> Vec<String> {
        let run = self.run(&["console"], &commands.replace(';', "\n"));
        assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
        let is_board = |line: &&str| line.starts_with("   ") || line.get(1..3) == Some("  ");
        run.out
            .lines()
            .filter(|line| !is_board(line))
            .map(str::to_owned)
            .collect()
    }
}
